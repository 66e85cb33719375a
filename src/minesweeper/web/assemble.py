"""Builds the site from a checkout: `python -m minesweeper.web.assemble`. It needs Node.

Folders are named after their contents, so browsers may keep them for ever and two releases
never mix. An installed wheel holds the result and never runs this.
"""

import base64
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from string import Template

from minesweeper.app.files import REPLAY_LIMIT
from minesweeper.app.settings import DEFAULTS
from minesweeper.core.record import POINTER_SCALE
from minesweeper.core.rules import LEVELS, MAX_SIDE
from minesweeper.web import SITE, icon, markup

WEB = Path(__file__).parent
PACKAGE = WEB.parent
CHECKOUT = PACKAGE.parent.parent
CACHE = CHECKOUT / "build"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{}'; style-src '{}' '{}'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)

Files = dict[str, bytes]


def build(out: Path = SITE) -> None:
    pyodide = _fetch_pyodide()
    archives = _precompile(pyodide)
    runtime = {
        # Some static hosts do not know that `.mjs` is JavaScript.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "library.zip": (archives / "library.zip").read_bytes(),
    }
    runtime_folder = f"runtime-{_digest(runtime)}"
    shell = {path.name: path.read_bytes() for path in (WEB / "shell").glob("*.js")}
    shell["engine.zip"] = (archives / "engine.zip").read_bytes()
    shell |= {f"icon-{size}.png": icon.png(size) for size in (192, 512)}
    downloads = runtime["pyodide.asm.wasm"], runtime["library.zip"], shell["engine.zip"]
    lock = json.loads((pyodide / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    constants = {
        "css": markup.window_css(),
        "html": markup.window_html(),
        "defaults": DEFAULTS,
        "levels": LEVELS,
        "dropLimit": REPLAY_LIMIT,
        "pointerScale": POINTER_SCALE,
        "maxSide": MAX_SIDE,
        "runtime": {
            "folder": f"../{runtime_folder}/",
            "bytes": sum(map(len, downloads)),
            "lock": lock,
        },
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    shell["built.js"] = "".join(lines).encode()
    shell_folder = f"shell-{_digest(shell)}"

    files = {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
    files |= {f"{shell_folder}/{name}": data for name, data in shell.items()}
    files |= _root_files(shell_folder, shell)
    files["sw.js"] = _service_worker(files, shell_folder)
    shutil.rmtree(out, ignore_errors=True)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


def _root_files(shell_folder: str, shell: Files) -> Files:
    root = WEB / "root"
    preloads = (
        f'<link rel="modulepreload" href="{shell_folder}/{name}">'
        for name in _imports("page.js", shell)
    )
    inline = {
        "early_js": (root / "early.js").read_text("utf-8"),
        "page_css": markup.css(root / "page.css"),
        "window_css": markup.window_css() + markup.css(root / "early.css"),
    }
    values = inline | {
        "shell": shell_folder,
        "policy": POLICY.format(*(_integrity(text.encode()) for text in inline.values())),
        "preloads": "\n".join(preloads),
        "window_html": markup.window_html(),
    }
    return {
        name: Template((root / name).read_text("utf-8")).substitute(values).encode()
        for name in ("index.html", "mine-sweeper.js", "manifest.webmanifest", "NOTICES.txt")
    }


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _service_worker(files: Files, shell_folder: str) -> bytes:
    """It names every file with its digest, so it can refuse one from another release."""
    digests = {
        name: _integrity(data)
        for name, data in files.items()
        if name.startswith(("shell-", "runtime-"))
    }
    kept = {"index.html": "", "mine-sweeper.js": "", "manifest.webmanifest": ""} | digests
    release = {"name": _digest(files), "files": kept, "shell": shell_folder}
    source = (WEB / "service" / "sw.js").read_text("utf-8")
    return f"const RELEASE = {json.dumps(release)};\n{source}".encode()


def _imports(entry: str, shell: Files) -> list[str]:
    """Every module that `entry` needs in order to run, so that all can be fetched at once."""
    found = [entry]
    for name in found:
        needed = re.findall(r'^import .*"\./(.+)";$', shell[name].decode(), re.MULTILINE)
        found += [module for module in needed if module not in found]
    return found[1:]


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    return digest.hexdigest()[:10]


def _fetch_pyodide() -> Path:
    # In a folder of its own, since `npm ci --omit=dev` would remove a checkout's linters.
    pins = {n: (CHECKOUT / n).read_bytes() for n in ("package.json", "package-lock.json", ".npmrc")}
    folder = CACHE / f"pyodide-{_digest(pins)}"
    if not folder.exists():
        work = _scratch()
        for name, data in pins.items():
            (work / name).write_bytes(data)
        _run("npm", "ci", "--omit=dev", "--ignore-scripts", cwd=work)
        _publish(work, folder)
    return folder / "node_modules" / "pyodide"


def _precompile(pyodide: Path) -> Path:
    sources = {str(path): path.read_bytes() for path in PACKAGE.rglob("*.py")}
    folder = CACHE / f"bytecode-{_digest(sources | {str(pyodide): b''})}"
    if not folder.exists():
        work = _scratch()
        _run("node", str(WEB / "precompile.mjs"), str(pyodide), str(PACKAGE), str(work), cwd=work)
        _publish(work, folder)
    return folder


def _scratch() -> Path:
    CACHE.mkdir(exist_ok=True)
    return Path(tempfile.mkdtemp(dir=CACHE))


def _publish(work: Path, folder: Path) -> None:
    """Name a finished folder, so that an interrupted step is never taken for a done one."""
    try:
        work.rename(folder)
    except OSError:
        if not folder.exists():
            raise
        shutil.rmtree(work)


def _run(program: str, *arguments: str, cwd: Path) -> None:
    path = shutil.which(program)
    if not path:
        raise SystemExit(f"Building the site needs Node.js, but `{program}` is not on the PATH.")
    subprocess.run([path, *arguments], cwd=cwd, check=True)


if __name__ == "__main__":
    build()
