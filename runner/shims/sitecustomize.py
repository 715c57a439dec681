"""Keeps a program away from the user's own files, and finds the modules beside its source.

It also says where the program is when its time is up.

Python imports this as it starts. The rules are in src/run/local_files.rs.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` would import `enum` at each start.
import builtins
import io
import os
import stat
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import FrameType
    from typing import Any

LONGEST_NAME = 100
MOST_FRAMES = 32
FOLDER = os.path.join(os.path.realpath(os.environ["GRIDFUZZ_FOLDER"]), "")
BESIDE = os.environ["GRIDFUZZ_SOURCE_FOLDER"]
SYSTEM: tuple[str, ...] = ("/dev/", "/proc/", "/sys/", "/etc/", "/usr/lib/", "/usr/share/")
SYSTEM += (sys.executable, *filter(None, sys.path))
real_open, real_stat = io.open, os.stat


def log(kind: str, name: str, path: str) -> None:
    """Tell gridfuzz what the program reached for."""
    with real_open(FOLDER + ".gridfuzz-log", "a", encoding="utf-8", errors="replace") as file:
        file.write(f"{kind}\t{name}\t{path}\n")


def is_folder(path: str) -> bool:
    """As `os.path.isdir`, which would come back here."""
    return os.access(path, os.F_OK) and stat.S_ISDIR(real_stat(path).st_mode)


def stand_in(path: str) -> str | None:
    """The scratch file that takes the place of `path`, unless it is a system's file or code."""
    whole = os.path.abspath(path)
    inner = whole.startswith(FOLDER)
    if inner and os.access(os.path.dirname(whole), os.F_OK) and whole.isascii():
        return whole
    if not inner and (whole.startswith(SYSTEM) or whole.endswith((".py", ".pyc"))):
        return None
    name = (whole[len(FOLDER) :] if inner else path)[-LONGEST_NAME:]
    return FOLDER + "".join(c if c.isalnum() and c.isascii() else "_" for c in name)


class Redirected:
    """A function of a path. Like a built-in one, it does not become a method in a class."""

    def __init__(self, real: Callable[..., Any], keyword: str, opens: bool) -> None:
        self.real, self.keyword, self.opens = real, keyword, opens

    def __call__(self, *args: Any, **options: Any) -> Any:
        if self.keyword in options:
            args = (options.pop(self.keyword), *args)
        named = args and isinstance(args[0], (str, bytes, os.PathLike))
        if named and options.get("dir_fd") is None:
            path = os.fsdecode(args[0])
            place = None if is_folder(path) else stand_in(path)
            if place is not None:
                if self.opens and not os.access(place, os.F_OK):
                    log("file", place[len(FOLDER) :], path)
                args = (place, *args[1:])
        return self.real(*args, **options)


class Beside:
    """Finds a module beside the source, where nothing installed has its name."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """The hook of `sys.meta_path`."""
        stem = os.path.join(BESIDE, name)
        if path is not None or not (os.access(stem + ".py", os.F_OK) or os.access(stem, os.F_OK)):
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, [BESIDE])
        if spec is not None:
            log("module", name, name)
        return spec


def tell_place(number: int, interrupted: FrameType | None) -> None:
    """Print each stack, and that of the main thread last, since it may only be waiting."""
    here = sys._getframe()
    others = [frame for frame in sys._current_frames().values() if frame is not here]
    for frame in (*others, interrupted):
        for _ in range(MOST_FRAMES):
            if frame is not None:
                os.write(2, f"{frame.f_code.co_filename}:{line_of(frame)}\n".encode())
                frame = frame.f_back
    os._exit(1)


def line_of(frame: FrameType) -> int | None:
    """The jump that ends a loop may have no line, so this is the last one before it."""
    if frame.f_lineno:
        return frame.f_lineno
    spans = frame.f_code.co_lines()
    return [line for start, _, line in spans if line and start <= frame.f_lasti][-1]


_signal.signal(getattr(_signal, "SIGQUIT", None) or _signal.SIGBREAK, tell_place)
builtins.open = io.open = Redirected(real_open, "file", opens=True)
os.open = Redirected(os.open, "path", opens=True)
os.stat = Redirected(real_stat, "path", opens=False)
sys.meta_path.append(Beside())
