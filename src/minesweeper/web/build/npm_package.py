"""Writes `element/`, the contents of the npm package. `npm pack` runs it.

The script finds the rest in one folder beside itself, so a bundle of it needs only a copy of that.
"""

import re

from minesweeper.web.build import assemble, steps

OUT = assemble.WEB.parents[2] / "element"
FOLDER = "mine-sweeper-files"
_OF_THE_SHELL = "worker.js", "job-worker.js", "engine.zip.wasm"
_CATALOGUE = re.compile(r"/(text|engine)\.[\w-]+\.json$")


def build() -> None:
    parts = assemble.parts()
    wanted = {f"{parts.shell_folder}/{name}" for name in _OF_THE_SHELL}
    files = {
        f"{FOLDER}/{name}": data
        for name, data in parts.folders.items()
        if name in wanted or name.startswith("runtime-") or _CATALOGUE.search(name)
    }
    # Not a literal inside `new URL`, which bundlers take for a file to include.
    address = (
        f'const scriptFolder="{FOLDER}/{parts.shell_folder}/",'
        "scriptAddress=new URL(scriptFolder,import.meta.url).href;"
    )
    files["mine-sweeper.js"] = address.encode() + parts.packaged_script
    files["mine-sweeper.d.ts"] = steps.source_bytes(assemble.WEB / "root" / "mine-sweeper.d.ts")
    files[f"{FOLDER}/NOTICES.txt"] = steps.source_bytes(assemble.WEB / "root" / "NOTICES.txt")
    assemble.write(files, OUT)


if __name__ == "__main__":
    build()
