"""The warm interpreter for Python and PyPy. The protocol is in src/run/warm.rs.

The server compiles the program once. Each run executes it as `__main__` with new globals and new
standard streams, and ends as the interpreter would. reach.py decides whether that is sound.
"""

from __future__ import annotations

import _ast
import atexit
import builtins
import gc
import io
import os
import struct
import sys
from types import CodeType, FunctionType

from reach import Reach, UnsuitableError
from sitecustomize import real_open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO, Any

REUSABLE, UNSUITABLE, THREADED = 0, 2, 3
REQUEST_SIZE = 512
CPYTHON = sys.implementation.name == "cpython"
NEWLINE = None if os.name == "nt" else "\n"
# The frames below the program's own: this module, `serve`, `Program.run` and `Program.execute`.
DEPTH = 4 if CPYTHON else 0


class LeftoverThreadError(Exception):
    """A thread outlived the run, and would reach into the next."""


class Streams:
    """The files that stand in for descriptors 0, 1 and 2, which at first hold the channel."""

    def __init__(self) -> None:
        names = ("GRIDFUZZ_STDIN", "GRIDFUZZ_STDOUT", "GRIDFUZZ_STDERR")
        self.files = [real_open(os.environ.pop(name), "r+b", 0) for name in names]
        self.requests, self.replies = os.dup(0), os.dup(1)
        self.errors = [stream.errors for stream in (sys.stdin, sys.stdout, sys.stderr)]

    def renew(self) -> None:
        """Make the standard streams as a new process has them, even if the last run closed them."""
        for number, file in enumerate(self.files):
            file.seek(0)
            os.dup2(file.fileno(), number)
        system: Any = sys
        system.stdin = system.__stdin__ = self.wrap(0, "rb")
        system.stdout = system.__stdout__ = self.wrap(1, "wb")
        system.stderr = system.__stderr__ = self.wrap(2, "wb")

    def wrap(self, number: int, mode: str) -> IO[str]:
        """One text stream. Naming the buffer's size saves asking whether this is a terminal."""
        buffer: Any = real_open(number, mode, io.DEFAULT_BUFFER_SIZE, closefd=False)
        return io.TextIOWrapper(buffer, "utf-8", self.errors[number], NEWLINE, number == 2)

    def reply(self, state: int, status: int = 0) -> None:
        """End a run."""
        was_read = self.files[0].tell() > 0
        os.write(self.replies, struct.pack("<5q", state, (status & 255) << 8, 0, 0, was_read))


class Program:
    """The compiled source, and what has to be put back for each of its runs."""

    def __init__(self, path: str) -> None:
        with real_open(path, "rb") as file:
            source = file.read()
        self.path = path
        self.code: CodeType = compile(source, path, "exec", dont_inherit=True)
        sys.path[0] = os.path.dirname(path)
        # Like a module beside the source, this is no business of the program's.
        del sys.modules["reach"]
        self.resets = resets()
        self.opened: list[IO[Any]] = []
        if not CPYTHON:
            self.remember_files()
        self.reach = Reach(compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True))
        self.resets += resets_of_modules(self.reach.modules)

    def remember_files(self) -> None:
        """PyPy would otherwise flush and close them during some later run."""
        redirected: Any = builtins.open

        def remembering(*args: Any, **options: Any) -> IO[Any]:
            self.opened.append(real_open(*args, **options))
            return self.opened[-1]

        redirected.real = remembering

    def run(self, arguments: list[str]) -> int:
        """Run once, and give the exit status."""
        sys.argv = [self.path, *arguments]
        for reset in self.resets:
            reset()
        module = sys.modules["__main__"] = type(sys)("__main__")
        # PyPy's compiled code depends on the contents of a module's dictionary, but not of others.
        names = vars(module) if CPYTHON else dict(vars(module))
        names.update(__file__=self.path, __cached__=None, __builtins__=builtins, __annotations__={})
        own = (sys.stdout, sys.stderr)
        status = self.execute(names)
        if "threading" in self.reach.modules:
            await_threads()
        atexit._run_exitfuncs()
        atexit._clear()
        flushed = flush(sys.stdout, sys.stderr)
        # Files that the program opened itself are flushed as they are freed.
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, *own
        names.clear()
        if CPYTHON:
            gc.collect()
        flush(*own)
        while self.opened:
            attempt(self.opened.pop().close)
        self.reach.check()
        return status if flushed else 120

    def execute(self, names: dict[str, Any]) -> int:
        """Run the program's own code. Unlike `exec`, a call always takes one level of recursion."""
        try:
            FunctionType(self.code, names)()
        except SystemExit as leaving:
            if leaving.code is None or isinstance(leaving.code, int):
                return leaving.code or 0
            attempt(lambda code=leaving.code: print(code, file=sys.stderr))  # type: ignore[misc]
            return 1
        except BaseException as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return 1
        return 0


def resets() -> list[Callable[[], object]]:
    """What undoes a program's settings of the interpreter. Its recursion limit skips our frames."""
    system: Any = sys
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    usual, most = get_limit(), 2**31 - 1
    system.getrecursionlimit = lambda: get_limit() - DEPTH
    system.setrecursionlimit = lambda limit: set_limit(
        limit + DEPTH if 0 < limit <= most - DEPTH else limit
    )
    found: list[Callable[[], object]] = [gc.enable, lambda: set_limit(usual + DEPTH)]
    if hasattr(sys, "get_int_max_str_digits"):
        digits = system.get_int_max_str_digits()
        found.append(lambda: system.set_int_max_str_digits(digits))
    return found


def resets_of_modules(imported: set[str]) -> list[Callable[[], object]]:
    """The same for the modules that have a state."""
    modules = sys.modules
    known: dict[str, Callable[[], object]] = {
        "decimal": lambda: modules["decimal"].setcontext(modules["decimal"].Context()),
        "random": lambda: modules["random"].seed(),
        "threading": lambda: modules["threading"].stack_size(0),
    }
    return [reset for name, reset in known.items() if name in imported]


def await_threads() -> None:
    """Wait as the interpreter does at its end."""
    threading = sys.modules["threading"]
    while threading.active_count() > 1:
        others = [thread for thread in threading.enumerate() if thread != threading.main_thread()]
        if others and all(thread.daemon for thread in others):
            raise LeftoverThreadError
        for thread in others:
            if not thread.daemon:
                thread.join()


def attempt(action: Callable[[], object]) -> bool:
    """Whether `action` worked, on a stream that the program may have broken."""
    try:
        action()
    except Exception:
        return False
    return True


def flush(*streams: IO[str] | None) -> bool:
    """Whether all of them could be flushed that are still open."""
    flushed = True
    for stream in streams:
        try:
            is_open = stream is not None and not stream.closed
        except (AttributeError, ValueError):
            is_open = True
        if is_open:
            flushed &= attempt(lambda stream=stream: stream.flush())  # type: ignore[misc]
    return flushed


def serve(streams: Streams) -> None:
    """Answer requests until there are no more."""
    program = Program(sys.argv[1])
    if CPYTHON:
        # The collection after each run then looks only at what the run made.
        gc.freeze()
    streams.reply(REUSABLE)
    for request in iter(lambda: os.read(streams.requests, REQUEST_SIZE), b""):
        streams.renew()
        streams.reply(REUSABLE, program.run(request.decode().split("\0")[1:-1]))


# Each run replaces this module, whose globals must outlive it.
server, channel = sys.modules["__main__"], Streams()
try:
    serve(channel)
except UnsuitableError as unsuitable:
    channel.files[2].write(f"\n{unsuitable}".encode())
    channel.reply(UNSUITABLE)
except LeftoverThreadError:
    channel.reply(THREADED)
os._exit(0)
