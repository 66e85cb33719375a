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
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from minesweeper.app.storage import keys, pending, settings
from minesweeper.core.record import POINTER_SCALE, RECORD
from minesweeper.core.rules import LEVELS, MAX_SIDE
from minesweeper.formats.files import MAX_BYTES
from minesweeper.text.language import speaking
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
    head_script: bytes
    packaged_script: bytes


def build(out: Path = SITE, languages: Sequence[Translation] | None = None) -> None:
    if languages is None:
        languages = catalogue_files.translations()
        catalogue_files.write_for_host(languages)
    built = parts(languages)
    files = built.folders | _root_files(built, languages)
    tags = [language.shell.tag for language in languages]
    files["sw.js"] = _service_worker(files, built.shell_folder, tags)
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
        "languageTags": list(catalogue_files.names(languages)),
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
    shell |= catalogue_files.site_files(map(_with_notice, languages))
    page_css, packaged_script = shell.pop("page.css"), shell.pop("packaged.js")
    head_script = shell.pop("head.js").strip()
    shell_folder = f"shell-{digest(shell)}"

    files = {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
    files |= {f"{shell_folder}/{name}": data for name, data in shell.items()}
    return Parts(files, shell_folder, page_css, head_script, packaged_script)


def _with_notice(language: Translation) -> Translation:
    """A browser that is too old can only look up the whole notice, with its fields filled."""
    shell, english = language.shell, old_browsers.notice()
    with speaking(shell):
        messages = {**shell.messages, english: old_browsers.notice()}
    return language._replace(shell=replace(shell, messages=messages))


def write(files: Files, out: Path) -> None:
    shutil.rmtree(out, ignore_errors=True)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


def _root_files(built: Parts, languages: Sequence[Translation]) -> Files:
    scripts = f"{old_browsers.SOURCE} '{_integrity(built.head_script)}'"
    values = {
        "shell": built.shell_folder,
        "page_css": built.page_css.decode(),
        "head_script": built.head_script.decode(),
        "policy": POLICY.format(scripts, _integrity(built.page_css)),
        "lang": "en",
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
    manifest = (WEB / "root" / "manifest.webmanifest").read_text("utf-8")
    for language in languages:
        with speaking(language.shell):
            text = templates.filled(manifest, values | {"lang": language.shell.tag}, _in_quotes)
        files[f"manifest.{language.shell.tag}.webmanifest"] = text.encode()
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


def _service_worker(files: Files, shell_folder: str, tags: list[str]) -> bytes:
    """It names every file with its digest, so it can refuse one from another release."""
    digests = {
        name: _integrity(data)
        for name, data in files.items()
        if name.startswith(("shell-", "runtime-")) and "/room." not in name
    }
    # A visitor stores only the languages that they use.
    languages = {
        tag: {name: digests.pop(name) for name in list(digests) if name.endswith(f".{tag}.json")}
        | {f"manifest.{tag}.webmanifest": ""}
        for tag in tags
    }
    kept = {"index.html": "", "mine-sweeper.js": "", "manifest.webmanifest": ""} | digests
    release = {"name": digest(files), "files": kept, "languages": languages, "shell": shell_folder}
    source = (WEB / "service" / "sw.js").read_text("utf-8")
    return f"const RELEASE = {json.dumps(release)};\n{source}".encode()


if __name__ == "__main__":
    build()
