"""Finds Chromium for the tests and benchmarks. Run as a module, it fails if there is none."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

ARGUMENTS = ["--disable-quic", "--disable-gpu"]


def find(playwright: Playwright) -> str | None:
    names = os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"
    paths = [shutil.which(name) for name in names if name]
    paths.append(playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        raise SystemExit(find(playwright) is None)
