"""Finds Chromium for the tests and benchmarks. Run as a module, it fails if there is none."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

ARGUMENTS = ["--disable-quic", "--disable-gpu"]
# Optimising Python's WebAssembly doubles the cost of a start, which a short visit never wins back.
TEST_ARGUMENTS = [*ARGUMENTS, "--js-flags=--liftoff-only"]


def find(playwright: Playwright, *preferred: str) -> str | None:
    names = os.environ.get("CHROMIUM"), *preferred, "chromium", "chromium-browser", "google-chrome"
    paths = [shutil.which(name) for name in names if name]
    paths.append(playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


def find_for_tests(playwright: Playwright) -> str | None:
    """The headless shell if it is there, since it builds no browser window for each visitor."""
    return find(playwright, "chromium-headless-shell")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        raise SystemExit(find(playwright) is None)
