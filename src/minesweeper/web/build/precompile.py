"""Writes the page's two archives of bytecode. It runs inside Pyodide; see precompile.mjs.

`engine.zip` is our code, and `library.zip` the part of the standard library that it needs.
Compiling at every start instead would take three times as long as starting does. They are not
deflated, since compressing each as a whole on its way saves much more.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

SOURCE = Path("/source")
NOT_IN_THE_PAGE = {"cli", "gym", "host", "library", "web", "__main__.py"}
# Loaded by name at run time, so no import statement shows them.
CODECS = """ascii cp437 latin_1 utf_8_sig utf_16 utf_16_be utf_16_le unicode_escape
cp1250 cp1251 cp1252 gb18030 gbk gb2312 big5 shift_jis cp932 euc_kr cp949"""


def trimmed(source: bytes, *, ours: bool) -> ast.Module:
    """Without columns, which only underline a traceback, or our functions' annotations."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if place := vars(node).get("lineno"):
            vars(node).update(end_lineno=place, col_offset=-1, end_col_offset=-1)
        if ours and isinstance(node, ast.arg):
            node.annotation = None
        elif ours and isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def write(archive: str, sources: Iterable[tuple[str, bytes]]) -> None:
    with zipfile.ZipFile(archive, "w") as out:
        for name, source in sorted(sources):
            # Pyodide's own modules read their docstrings.
            level = 0 if "pyodide" in name else 2
            tree = trimmed(source, ours=name.startswith("minesweeper/"))
            code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
            # Flag 1 is a hash that is never checked, as there is no source to check it against.
            header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + importlib.util.source_hash(source)
            entry = zipfile.ZipInfo(name + "c")
            out.writestr(entry, header + marshal.dumps(code))


def imported_by(source: bytes) -> Iterable[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def main() -> None:
    ours = {
        path.relative_to(SOURCE).as_posix(): path.read_text("utf-8").encode()
        for path in SOURCE.rglob("*.py")
        if path.parts[3] not in NOT_IN_THE_PAGE
    }
    ours["minesweeper/__init__.py"] = b""  # The page uses none of the public names.
    write("/out/engine.zip", ours.items())

    wanted = {name for source in ours.values() for name in imported_by(source)}
    for name in sorted(wanted | {f"encodings.{codec}" for codec in CODECS.split()}):
        if not name.startswith("minesweeper"):
            importlib.import_module(name)
    # Frozen modules are inside the interpreter already.
    needed = {
        name
        for name, module in sys.modules.items()
        if getattr(getattr(module, "__spec__", None), "origin", None) != "frozen"
    }
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        files = (
            name
            for name in library.namelist()
            if name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in needed
        )
        write("/out/library.zip", ((name, library.read(name)) for name in files))


if __name__ == "__main__":
    main()
