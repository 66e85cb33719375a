"""Release 1.0, built from the repository's history and kept in `build/`."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

COMMIT = "1d27ca0"
ROOT = Path(__file__).parents[1]


def source() -> Path:
    """Its `src` folder, with the site built. A clone that lacks the commit skips the test."""
    folder = ROOT / "build" / f"release-{COMMIT}"
    if not folder.exists():
        _build(folder)
    return folder / "src"


def site() -> Path:
    return source() / "minesweeper" / "web" / "site"


def _build(folder: Path) -> None:
    found = subprocess.run(["git", "cat-file", "-e", COMMIT], cwd=ROOT, capture_output=True)
    if found.returncode:
        pytest.skip(f"this clone lacks commit {COMMIT}: run git fetch --unshallow")
    archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=ROOT)
    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        work = Path(scratch, "release")
        with ZipFile(BytesIO(archive)) as files:
            files.extractall(work)
        command = [sys.executable, "-m", "minesweeper.web.assemble"]
        subprocess.run(command, cwd=work / "src", check=True)
        # It gets its name last, unless another process has been quicker.
        with suppress(OSError):
            work.rename(folder)
