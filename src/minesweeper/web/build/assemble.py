"""Builds the site from a checkout: `python -m minesweeper.web.build.assemble`. It needs Node.

Folders are named after their contents, so browsers may keep them for ever and two releases
never mix.
"""

import base64
import hashlib
import html
import json
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from minesweeper.app.storage import keys, pending, settings
from minesweeper.core.record import POINTER_SCALE, RECORD
from minesweeper.core.rules import LEVELS, MAX_SIDE
from minesweeper.formats.files import MAX_BYTES
from minesweeper.ui import links
from minesweeper.web import SITE, old_browsers, preview, templates
from minesweeper.web.build import catalogue_files, icon, markup, steps
from minesweeper.web.build.catalogue_files import Translation
from minesweeper.web.build.steps import Files, digest

WEB = Path(__file__).parents[1]
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {}; style-src '{}'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)


class Parts(NamedTuple):
    """What the site and the npm package are made from."""

    folders: Files
    shell_folder: str
    page_css: bytes
    packaged_script: bytes


def build(out: Path = SITE, languages: Sequence[Translation] | None = None) -> None:
    if languages is None:
        languages = catalogue_files.translations()
        catalogue_files.write_for_host(languages)
    files, shell_folder, page_css, _ = parts(languages)
    files |= _root_files(shell_folder, page_css)
    files["sw.js"] = _service_worker(files, shell_folder)
    write(files | _compressed(files), out)


def parts(languages: Sequence[Translation] | None = None) -> Parts:
    languages = catalogue_files.translations() if languages is None else languages
    packages = steps.fetch_packages()
    pyodide = packages / "node_modules" / "pyodide"
    archives = steps.precompile(pyodide)
    # Static hosts go by a file's ending. Some do not know that `.mjs` is JavaScript, and none
    # would compress a `.zip`.
    runtime = {
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "library.zip.wasm": (archives / "library.zip").read_bytes(),
    }
    runtime_folder = f"runtime-{digest(runtime)}"
    engine = (archives / "engine.zip").read_bytes()
    downloads = runtime["pyodide.asm.wasm"], runtime["library.zip.wasm"], engine
    lock = json.loads((pyodide / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    constants = {
        "html": markup.window_html(),
        "defaults": settings.DEFAULTS,
        "formats": {
            "record": RECORD.version,
            "pending": pending.FORM.version,
            "setting": settings.FORM.version,
        },
        "languages": catalogue_files.names(languages),
        "levels": LEVELS,
        "usualKeys": keys.USUAL,
        "dropLimit": MAX_BYTES,
        "pointerScale": POINTER_SCALE,
        "linkKinds": [*links.KINDS, "position"],
        "maxSide": MAX_SIDE,
        "runtime": {
            "folder": f"../{runtime_folder}/",
            "bytes": sum(map(len, downloads)),
            "lock": lock,
        },
    }
    shell = steps.bundle(packages, constants) | {"engine.zip.wasm": engine}
    shell |= {f"icon-{size}.png": icon.png(size) for size in (192, 512)}
    shell |= catalogue_files.site_files(languages)
    page_css, packaged_script = shell.pop("page.css"), shell.pop("packaged.js")
    shell_folder = f"shell-{digest(shell)}"

    files = {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
    files |= {f"{shell_folder}/{name}": data for name, data in shell.items()}
    return Parts(files, shell_folder, page_css, packaged_script)


def write(files: Files, out: Path) -> None:
    shutil.rmtree(out, ignore_errors=True)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


def _root_files(shell_folder: str, page_css: bytes) -> Files:
    values = {
        "shell": shell_folder,
        "page_css": page_css.decode(),
        "policy": POLICY.format(old_browsers.SOURCE, _integrity(page_css)),
        "too_old": old_browsers.markup(),
    }
    files = {
        it: steps.source_bytes(WEB / "root" / it) for it in ("NOTICES.txt", "mine-sweeper.d.ts")
    }
    files[preview.IMAGE] = (WEB / "root" / preview.IMAGE).read_bytes()
    for name in "index.html", "mine-sweeper.js", "manifest.webmanifest":
        escape = html.escape if name.endswith(".html") else _in_quotes
        source = (WEB / "root" / name).read_text("utf-8")
        files[name] = templates.filled(source, values, escape).encode()
    return files


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def _compressed(files: Files) -> Files:
    """Brotli copies of the files that never change. It is too slow to do while serving."""
    names = [name for name in files if "/" in name and not name.endswith(".png")]
    with ThreadPoolExecutor() as pool:
        copies = pool.map(steps.brotli, (files[name] for name in names))
        return {f"{name}.br": data for name, data in zip(names, copies, strict=True)}


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _service_worker(files: Files, shell_folder: str) -> bytes:
    """It names every file with its digest, so it can refuse one from another release."""
    digests = {
        name: _integrity(data)
        for name, data in files.items()
        if name.startswith(("shell-", "runtime-")) and "/room." not in name
    }
    kept = {"index.html": "", "mine-sweeper.js": "", "manifest.webmanifest": ""} | digests
    release = {"name": digest(files), "files": kept, "shell": shell_folder}
    source = (WEB / "service" / "sw.js").read_text("utf-8")
    return f"const RELEASE = {json.dumps(release)};\n{source}".encode()


if __name__ == "__main__":
    build()
