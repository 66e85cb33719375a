"""`minesweeper site --url`, and the picture on shared links."""

import re

import pytest
from PIL import Image
from typer.testing import CliRunner

from minesweeper.cli import app
from minesweeper.web import SITE


def write(folder, url):
    return CliRunner().invoke(app, ["site", str(folder), "--url", url])


def test_a_shared_link_has_a_title_a_description_and_a_picture(tmp_path):
    for url, folder in [
        ("https://example.org", "https://example.org"),
        ("https://example.org/mines/", "https://example.org/mines"),
        ("https://example.org/mines/index.html", "https://example.org/mines"),
        ('http://example.org/"&', "http://example.org/&quot;&amp;"),
    ]:
        assert write(tmp_path, url).exit_code == 0
        page = (tmp_path / "index.html").read_text("utf-8")
        tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page))
        assert tags["image"] == f"{folder}/preview.png"
    assert tags["title"] == "Minesweeper"
    assert tags["description"].startswith("The classic")
    with Image.open(tmp_path / "preview.png") as picture:
        assert picture.size == (1200, 630)


def test_the_picture_is_not_stored_for_offline_play():
    assert "preview" not in (SITE / "sw.js").read_text("utf-8")


@pytest.mark.parametrize("url", ["", "example.org", "/mines", "https://", "https://a.example/#b"])
def test_a_partial_address_is_refused_before_anything_is_written(tmp_path, url):
    result = write(tmp_path, url)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "whole address" in result.stderr
