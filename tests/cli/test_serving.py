"""`minesweeper` and `minesweeper site`, from the checkout and installed."""

import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from minesweeper.web import SITE
from minesweeper.web.build.steps import digest

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "minesweeper"]


@contextmanager
def running(command, **options):
    arguments = [*command, "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def run(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True)


def test_files_are_compressed_and_cached_and_a_second_start_finds_the_first():
    with running(COMMAND) as url:
        page = urlopen(url)
        script = re.search(r'src="(.+?)"', page.read().decode())[1]
        headers = urlopen(Request(url + script, headers={"Accept-Encoding": "gzip"})).headers
        assert headers["Content-Encoding"] == "gzip"
        assert "immutable" in headers["Cache-Control"]
        with pytest.raises(HTTPError, match="304"):
            urlopen(Request(url, headers={"If-None-Match": page.headers["ETag"]}))
        second = run("--port", url.split(":")[2].strip("/"), "--no-browser")
        assert (second.returncode, second.stdout) == (
            0,
            f"Minesweeper is already running at {url}\n",
        )


def test_a_port_held_by_another_program_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = run("play", "--port", other.getsockname()[1], "--no-browser")
    assert result.returncode == 1
    assert "--port N" in result.stderr


def test_the_site_does_not_overwrite_someone_elses_page(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "not ours" in run("site", tmp_path).stderr
    assert (tmp_path / "index.html").read_text() == "mine"


def test_it_installs_from_a_git_url_through_a_wheel_and_serves_without_node(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("site"))
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, source)
    # Compressing the large files again would take over a minute. The cache goes by content.
    for path in *SITE.rglob("*.wasm"), *SITE.rglob("*.asm.js"):
        compressed = f"build/brotli-{digest({'': path.read_bytes()})}"
        shutil.copytree(ROOT / compressed, source / compressed)
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in ["init", "-q"], ["add", "."], ["add", "-f", "build"], ["commit", "-qm", "test"]:
        subprocess.run([*git, *step], check=True)
    pip = [sys.executable, "-m", "pip", "-q"]
    url = f"git+{source.as_uri()}"
    subprocess.run(
        [*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, url], check=True
    )
    shutil.rmtree(source)
    installed = tmp_path / "installed"
    subprocess.run(
        [*pip, "install", "--no-deps", "-t", installed, *tmp_path.glob("*.whl")], check=True
    )

    environment = {"PYTHONPATH": str(installed), "PATH": ""}
    wasm = next(installed.rglob("*.wasm"))
    (wasm.parent / "proof.txt").write_text("installed")
    with running([installed / "bin" / "minesweeper"], env=environment, cwd=tmp_path) as url:
        assert urlopen(f"{url}{wasm.parent.name}/proof.txt").read() == b"installed"
        assert b"<mine-sweeper>" in urlopen(url).read()
        assert b"Mozilla Public License" in urlopen(url + "NOTICES.txt").read()
