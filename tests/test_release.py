"""Preparing a release, and building the site from another kind of checkout."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from minesweeper.web import SITE

ROOT = Path(__file__).parents[1]
REPOSITORY = "https://example.org/owner/mines"
TAG = "v" + tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


@pytest.fixture
def checkout(tmp_path):
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, tmp_path)
    return tmp_path


def prepare(checkout):
    command = [sys.executable, ROOT / "scripts" / "prepare_release.py", TAG, REPOSITORY]
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True)


def test_both_packages_get_the_repositorys_address(checkout):
    assert prepare(checkout).stderr == ""
    package = json.loads((checkout / "package.json").read_text("utf-8"))
    assert package["repository"]["url"] == f"git+{REPOSITORY}.git"
    assert not package.get("private")
    project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["urls"]["Source"] == REPOSITORY
    links = re.findall(r"\]\((.+?)\)", (checkout / "README.md").read_text("utf-8"))
    assert f"{REPOSITORY}/raw/{TAG}/docs/screenshot.png" in links
    assert f"{REPOSITORY}/blob/{TAG}/docs/playing.md" in links


@pytest.mark.parametrize("name", ["pyproject.toml", "package.json", "CHANGELOG.md"])
def test_a_version_that_is_not_the_tags_stops_the_release(checkout, name):
    path = checkout / name
    path.write_text(path.read_text("utf-8").replace(TAG[1:], "0.9.0"), "utf-8")
    result = prepare(checkout)
    assert result.returncode == 1
    assert f"{name} has 0.9.0" in result.stderr


def test_a_checkout_with_crlf_builds_the_same_site(checkout):
    shutil.copytree(ROOT / "src", checkout / "src", ignore=shutil.ignore_patterns("site", "*.pyc"))
    for path in checkout.rglob("*"):
        if path.is_file() and path.suffix != ".png":
            path.write_bytes(re.sub(rb"\r?\n", b"\r\n", path.read_bytes()))
    # Packages and compressed copies are kept by their content. The bytecode is compiled afresh.
    (checkout / "build").mkdir()
    for kept in (ROOT / "build").iterdir():
        if kept.name.startswith(("packages-", "brotli-")):
            (checkout / "build" / kept.name).symlink_to(kept)
    command = [sys.executable, "-m", "minesweeper.web.build.assemble"]
    subprocess.run(command, cwd=checkout / "src", check=True)

    def files(site):
        return {it.relative_to(site): hash(it.read_bytes()) for it in site.rglob("*.*")}

    assert files(checkout / "src" / "minesweeper" / "web" / "site") == files(SITE)
