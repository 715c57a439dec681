"""Decides whether a program can be run again and again in one interpreter.

That is sound only if it changes nothing outside its own globals, or only what server.py puts back.
So it may import only known modules, and must name in its source whatever it takes from them. The
few library objects that those names lead to are then watched for changes.
"""

from __future__ import annotations

import _ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def words(text: str) -> set[str]:
    """A short way to write a long set."""
    return set(text.split())


# No function of these leaves anything behind, but for those in REFUSED.
WHOLE_MODULES = words("""
    __future__ _bisect _collections _heapq abc argparse array atexit bisect cmath collections
    collections.abc copy dataclasses datetime decimal enum fractions functools heapq io itertools
    json math ntpath numbers operator os.path pathlib posixpath pprint queue random re statistics
    string textwrap threading time typing
""")
PARTS_OF_MODULES = {
    "gc": words("collect disable enable"),
    "os": words("""
        PathLike close environ fdopen fstat getcwd getenv linesep listdir mkdir name path read
        remove sep stat write
    """),
    "sys": words("""
        __stderr__ __stdin__ __stdout__ argv byteorder exc_info exit flags float_info
        getrecursionlimit getsizeof implementation intern maxsize path platform
        set_int_max_str_digits setrecursionlimit stderr stdin stdout version version_info
    """),
}
# These reach what the source does not name, last beyond a run, or tell the age of the process.
REFUSED_BUILTINS = words("""
    __builtins__ __del__ __import__ __loader__ __spec__ breakpoint delattr eval exec getattr help
    setattr vars
""")
REFUSED = words("""
    BasicContext DefaultContext ExtendedContext attrgetter clock_settime cr_frame get_type_hints
    gi_frame main_thread methodcaller process_time process_time_ns setprofile settrace tb_frame
    thread_time thread_time_ns tzset
""")
if sys.implementation.name != "cpython":
    # Without reference counts these would be flushed and closed during some later run.
    REFUSED |= words("BufferedRandom BufferedReader BufferedWriter FileIO TextIOWrapper")
HARMLESS_SPECIALS = words("""
    __add__ __class__ __contains__ __eq__ __future__ __getitem__ __init__ __iter__ __len__ __lt__
    __name__ __next__ __repr__ __setitem__ __stderr__ __stdin__ __stdout__ __str__
""")
# Each run gets new ones.
RENEWED = words("__stderr__ __stdin__ __stdout__ argv stderr stdin stdout")
ABSENT = object()


class UnsuitableError(Exception):
    """Holds the name of what needs a process of its own."""


def nodes(tree: _ast.AST) -> Iterator[Any]:
    """As `ast.walk`, whose module is slow to import."""
    pending: list[object] = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += node
        elif isinstance(node, _ast.AST):
            yield node
            pending += vars(node).values()


class Reach:
    """What a program can touch outside its globals. Its modules are imported on the way."""

    def __init__(self, tree: _ast.AST) -> None:
        self.modules: set[str] = set()
        self.attributes: set[str] = set()
        self.assigned: set[str] = set()
        self.read_names(tree)
        for name in sorted(self.attributes):
            special = name.startswith("__") and name.endswith("__")
            if name in REFUSED or (special and name not in HARMLESS_SPECIALS):
                raise UnsuitableError(name)
        self.seen: set[int] = set()
        self.bindings: list[tuple[str, Any, str, object]] = []
        self.containers: list[tuple[str, Any, object]] = []
        for name in sorted(self.modules):
            if name not in WHOLE_MODULES and name not in PARTS_OF_MODULES:
                raise UnsuitableError(name)
            __import__(name)
        for name in sorted(self.modules):
            self.follow(name.split(".")[0], sys.modules[name.split(".")[0]])
            self.follow(name, sys.modules[name])

    def read_names(self, tree: _ast.AST) -> None:
        """Collect the modules and attributes that the source mentions."""
        names = set()
        for node in nodes(tree):
            if isinstance(node, _ast.Name):
                names.add(node.id)
            elif isinstance(node, _ast.FunctionDef) and node.name == "__del__":
                names.add(node.name)
            elif isinstance(node, _ast.Attribute):
                self.attributes.add(node.attr)
                if not isinstance(node.ctx, _ast.Load):
                    self.assigned.add(node.attr)
            elif isinstance(node, _ast.Import):
                self.modules.update(alias.name for alias in node.names)
            elif isinstance(node, _ast.ImportFrom):
                self.modules.add("." * node.level + (node.module or ""))
                self.attributes.update(alias.name for alias in node.names)
        if names & REFUSED_BUILTINS:
            raise UnsuitableError(min(names & REFUSED_BUILTINS))
        if "*" in self.attributes:
            self.attributes |= {name for name in names if not name.startswith("_")}

    def follow(self, path: str, thing: Any) -> None:
        """Watch `thing`, and all that the program's attribute names lead to from there."""
        if id(thing) in self.seen or isinstance(thing, (int, float, complex, str, bytes)):
            return
        self.seen.add(id(thing))
        is_module = isinstance(thing, type(sys))
        name = thing.__name__ if is_module else ""
        if is_module and name not in WHOLE_MODULES and name not in PARTS_OF_MODULES:
            raise UnsuitableError(path)
        renewed = RENEWED if thing is sys else set()
        # `os.environ` keeps its contents in `_data`.
        contents = getattr(thing, "_data", thing)
        if isinstance(contents, (dict, list, set)):
            self.containers.append((path, contents, contents.copy()))
        # What is built in has no attribute that could be changed, nor one that leads anywhere.
        if not hasattr(thing, "__dict__"):
            return
        for attribute in sorted(self.attributes - renewed - HARMLESS_SPECIALS):
            if hasattr(thing, attribute):
                parts = PARTS_OF_MODULES.get(name)
                if attribute.startswith("_") or (parts and attribute not in parts):
                    raise UnsuitableError(f"{path}.{attribute}")
                self.follow(f"{path}.{attribute}", vars(thing).get(attribute))
        for attribute in self.assigned - renewed:
            self.bindings.append((path, vars(thing), attribute, vars(thing).get(attribute, ABSENT)))

    def check(self) -> None:
        """Make sure that the last run changed nothing."""
        for path, namespace, attribute, value in self.bindings:
            if namespace.get(attribute, ABSENT) is not value:
                raise UnsuitableError(f"{path}.{attribute}")
        for path, container, contents in self.containers:
            if container != contents:
                raise UnsuitableError(path)
