"""Checks a tag, and writes the repository's address into the checkout in the current folder.

The address is not committed, so that a fork publishes under its own.
"""

import argparse
import json
import re
import tomllib
from pathlib import Path

PYPROJECT, PACKAGE = Path("pyproject.toml"), Path("package.json")
CHANGELOG, README = Path("CHANGELOG.md"), Path("README.md")


def check(tag: str) -> None:
    headings = re.findall(r"^## (\S+)", CHANGELOG.read_text("utf-8"), re.MULTILINE)
    versions = {
        PYPROJECT: tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]["version"],
        PACKAGE: json.loads(PACKAGE.read_text("utf-8")).get("version", "no version"),
        CHANGELOG: headings[0] if headings else "no version",
    }
    wrong = [f"{path} has {version}" for path, version in versions.items() if tag != f"v{version}"]
    if wrong:
        raise SystemExit(f"The tag must be v and the version. It is {tag}; {', '.join(wrong)}.")


def write_address(repository: str, tag: str) -> None:
    # npm refuses a trusted publisher's package unless it names that repository.
    package = json.loads(PACKAGE.read_text("utf-8"))
    package["repository"] = {"type": "git", "url": f"git+{repository}.git"}
    PACKAGE.write_text(json.dumps(package, indent=2) + "\n", "utf-8")

    links = {
        "Source": repository,
        "Documentation": f"{repository}/tree/{tag}/docs",
        "Changelog": f"{repository}/blob/{tag}/{CHANGELOG}",
        "Issues": f"{repository}/issues",
    }
    table = "".join(f"{name} = {json.dumps(link)}\n" for name, link in links.items())
    project = PYPROJECT.read_text("utf-8").partition("\n[project.urls]\n")[0]
    PYPROJECT.write_text(f"{project}\n[project.urls]\n{table}", "utf-8")

    # The registries show the README away from the files that it links to.
    def whole(link: re.Match[str]) -> str:
        kind = "raw" if link[1].endswith(".png") else "blob"
        return f"]({repository}/{kind}/{tag}/{link[1]})"

    README.write_text(re.sub(r"\]\((?!\w+:|#)(.+?)\)", whole, README.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tag")
    parser.add_argument("repository", help="its address on GitHub")
    arguments = parser.parse_args()
    check(arguments.tag)
    write_address(arguments.repository.rstrip("/"), arguments.tag)
