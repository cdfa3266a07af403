"""Finds the modules that some code needs, by reading its imports."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name

Sources = Mapping[str, bytes]

# What Pyodide imports to start, and what the standard library imports from C or inside a function that we call.
UNSEEN = (
    "encodings.utf_8",
    "encodings.utf_8_sig",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.cp437",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide.webloop",
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "_ast_unparse",
    "_py_warnings",
    "_pylong",
    "annotationlib",
    "importlib.abc",
    "asyncio",
    "traceback",
)
# Imported only on Windows or in place of a C module, or frozen into the interpreter.
NEVER_RUN = {
    "_pydatetime",
    "asyncio.windows_events",
    "asyncio.windows_utils",
    *("abc", "codecs", "genericpath", "io", "ntpath", "os", "posixpath", "site", "stat", "zipimport"),
    *("_collections_abc", "importlib._bootstrap", "importlib._bootstrap_external"),
}
# Pyodide starts an event loop and a package installer, which between them import half of what it loads. The book has
# no use for either, so these take their places. A book that imports asyncio gets the real ones.
# They import the same JavaScript objects as those do, because a memory snapshot expects exactly these.
STAND_INS = {
    "asyncio/__init__.py": b"class InvalidStateError(Exception): pass\ndef get_event_loop(): raise RuntimeError",
    "pyodide/webloop.py": b"from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        b"from collections import UserString\nSITE_PACKAGES = DSO_DIR = UserString('/lib')\n"
        b"from pyodide_js import loadedPackages\ndef init_loaded_packages(): pass"
    ),
}


def imports(path: str, source: bytes, *, in_functions: bool) -> Iterator[str]:
    """Every name in a module's import statements that may be a module."""
    package = path.rpartition("/")[0].replace("/", ".")
    waiting: list[ast.AST] = [ast.parse(source)]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
        elif isinstance(node, ast.If) and any(word in ast.unparse(node.test) for word in ("__main__", "TYPE_CHECKING")):
            waiting += node.orelse
        elif in_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            waiting += (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr))


def needed(library: Sources, names: Iterable[str]) -> dict[str, bytes]:
    """The files of a library that importing these modules would run."""
    kept: dict[str, bytes] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name in NEVER_RUN:
            continue
        stem = name.replace(".", "/")
        for path in {f"{stem}.py", f"{stem}/__init__.py"} & library.keys() - kept.keys():
            kept[path] = library[path]
            waiting += (name.rpartition(".")[0], *imports(path, library[path], in_functions=False))
    return kept
