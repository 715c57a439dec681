"""The forking interpreter for Python and PyPy. The protocol is in src/run/warm.rs.

The server compiles the program and imports its modules once. Each run is a child that executes
it as `__main__` and ends as the interpreter would.
"""

from __future__ import annotations

import _thread
import atexit
import gc
import os
import struct
import sys
from collections.abc import Callable
from types import CodeType, ModuleType

REUSABLE, SPENT = 0, 1
REQUEST_SIZE = 4096
CPYTHON = sys.implementation.name == "cpython"

# Importing these neither reads input nor fixes anything that should differ between runs.
# `random` reseeds itself after a fork.
PRELOADED = frozenset(
    {"array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "enum"}
    | {"fractions", "functools", "heapq", "itertools", "json", "math", "operator", "pathlib"}
    | {"pprint", "queue", "random", "re", "statistics", "string", "threading", "typing"}
    | {"unittest", "argparse", "inspect", "traceback"}
)


# A program that mentions none of these has nothing that acts as it is freed.
FINALIZED = frozenset({"__del__", "buffer", "codecs", "fdopen", "io", "open", "weakref"})


def names_in(code: CodeType) -> set[str]:
    """Every global, attribute and module name that `code` mentions."""
    nested = (names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType))
    return set(code.co_names).union(*nested)


def choose_fork(names: set[str]) -> Callable[[], int]:
    """The C library's own fork where that will do. It skips handlers that copy many pages."""
    if not CPYTHON or names & {"random", "threading"} or _thread._count():
        return os.fork
    try:
        import ctypes
    except ImportError:
        return os.fork
    fork: Callable[[], int] = ctypes.PyDLL(None).fork
    return fork


def serve(fork: Callable[[], int]) -> list[str]:
    """Fork for each request. Only the child returns, with its arguments."""
    requests, replies = map(int, os.environ.pop("GRIDFUZZ_CHANNEL").split())
    reply = (REUSABLE, 0, 0, 0)
    while True:
        os.write(replies, struct.pack("<4q", *reply))
        request = os.read(requests, REQUEST_SIZE)
        if not request:
            os._exit(0)
        child = fork()
        if child == 0:
            return request.decode().split("\0")[1:-1]
        _, status, usage = os.wait4(child, 0)
        try:
            # Orphans are handed to this process, so any child left now is a stray.
            os.waitpid(-1, os.WNOHANG)
            state = SPENT
        except ChildProcessError:
            state = REUSABLE
        reply = (state, status, int((usage.ru_utime + usage.ru_stime) * 1e6), usage.ru_maxrss)


def leave_quickly(program: ModuleType, finalize: bool) -> None:
    """End a successful run without the interpreter's slow teardown, unless threads need it."""
    if not CPYTHON or _thread._count():
        return
    atexit._run_exitfuncs()
    try:
        sys.stdout.flush()
        if finalize:
            # Files that the program opened itself are flushed as they are freed.
            program.__dict__.clear()
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            if stream is not None:
                stream.flush()
    except (AttributeError, OSError, ValueError):
        return
    os._exit(0)


def main() -> None:
    """Prepare the program, then run it in each child."""
    path = sys.argv[1]
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    names = names_in(code)
    for name in PRELOADED & names:
        __import__(name)
    fork, finalize = choose_fork(names), bool(names & FINALIZED)
    program = ModuleType("__main__")
    program.__dict__.update(__file__=path, __builtins__=sys.modules["builtins"])
    sys.path[0] = os.path.dirname(path)
    if CPYTHON:
        # Give back the depth that this module, this function and, before 3.12, `exec` take.
        sys.setrecursionlimit(sys.getrecursionlimit() + 2 + (sys.version_info < (3, 12)))
        # A collection in a child would otherwise touch, and so copy, every page.
        gc.freeze()
        atexit._clear()
    server, sys.modules["__main__"] = sys.modules["__main__"], program
    sys.modules["gridfuzz_server"] = server
    sys.argv = [path, *serve(fork)]
    try:
        exec(code, program.__dict__)
    except SystemExit as leaving:
        if leaving.code is not None and not (isinstance(leaving.code, int) and leaving.code == 0):
            raise
    leave_quickly(program, finalize)


main()
