"""The steps of the build that run in Node. Slow ones are kept in `build/`, by their inputs."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
_CHECKOUT = _PACKAGE.parents[1]
_CACHE = _CHECKOUT / "build"

Files = dict[str, bytes]


def digest(files: Files) -> str:
    total = hashlib.sha256()
    for name, data in sorted(files.items()):
        total.update(name.encode() + hashlib.sha256(data).digest())
    return total.hexdigest()[:10]


def source_bytes(path: Path) -> bytes:
    """A text file, the same whichever line ends the checkout has."""
    return path.read_text("utf-8").encode()


def fetch_packages() -> Path:
    """A folder with Pyodide and the bundler in its `node_modules`."""
    names = "package-lock.json", ".npmrc"
    pins = {name: source_bytes(_CHECKOUT / name) for name in names}
    tools = json.loads(source_bytes(_CHECKOUT / "package.json"))["devDependencies"]
    needed = {name: tools[name] for name in ("esbuild", "pyodide")}
    pins["package.json"] = json.dumps({"dependencies": needed}).encode()

    # In a folder of its own, so that building a wheel does not fetch the linters.
    def install(work: Path) -> None:
        for name, data in pins.items():
            (work / name).write_bytes(data)
        # `npm pack --dry-run` would pass its option on, and leave the folder empty.
        _run("npm", "ci", "--dry-run=false", "--include=dev", "--ignore-scripts", cwd=work)

    return _cached("packages", pins, install)


def precompile(pyodide: Path) -> Path:
    """A folder with `engine.zip` and `library.zip`."""
    sources = {str(path): path.read_bytes() for path in _PACKAGE.rglob("*.py")}
    command = "node", _HERE / "precompile.mjs", pyodide, _PACKAGE
    return _cached("bytecode", sources | {str(pyodide): b""}, lambda work: _run(*command, work))


def bundle(packages: Path, constants: dict[str, object]) -> Files:
    with tempfile.TemporaryDirectory() as out:
        _run("node", _HERE / "bundle.mjs", packages, out, given=json.dumps(constants).encode())
        return {path.name: path.read_bytes() for path in Path(out).iterdir()}


def brotli(data: bytes) -> bytes:
    def compress(work: Path) -> None:
        (work / "data").write_bytes(_run("node", _HERE / "compress.mjs", given=data))

    return (_cached("brotli", {"": data}, compress) / "data").read_bytes()


def _cached(name: str, inputs: Files, step: Callable[[Path], object]) -> Path:
    folder = _CACHE / f"{name}-{digest(inputs)}"
    if folder.exists():
        return folder
    _CACHE.mkdir(exist_ok=True)
    # It gets its name last, so that an interrupted step is never taken for a done one.
    work = Path(tempfile.mkdtemp(dir=_CACHE))
    step(work)
    try:
        work.rename(folder)
    except OSError:
        if not folder.exists():
            raise
        shutil.rmtree(work)
    return folder


def _run(program: str, *arguments: str | Path, cwd: Path = _HERE, given: bytes = b"") -> bytes:
    path = shutil.which(program)
    if not path:
        raise SystemExit(f"Building the site needs Node.js, but `{program}` is not on the PATH.")
    command = [path, *arguments]
    return subprocess.run(command, cwd=cwd, input=given, stdout=subprocess.PIPE, check=True).stdout
