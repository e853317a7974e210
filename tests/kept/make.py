"""Writes this release's files: `.venv/bin/python -m tests.kept.make`."""

import tempfile
import tomllib
from pathlib import Path

from tests.support.launcher import Installation
from tests.support.server import ROOT


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    folder = Path(__file__).parent / version
    folder.mkdir()  # A release's files are written once.
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        site = Installation(Path(scratch) / "data")
        site.run("demo")
        site.run("shell", "--no-imports", "-c", f"from tests.kept import files; files.write({str(folder)!r})")
        site.run("backup", folder / "backup.zip")


if __name__ == "__main__":
    main()
