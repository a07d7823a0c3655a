"""The top level stays short enough to take in at a glance."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = {"boards", "docs", "firmware", "host", "host_tests"}
FILES = {"CHANGELOG.md", "LICENSE", "Makefile", "README.md", "pyproject.toml"}


def test_only_these_names_and_dot_files_are_tracked_at_the_top_level():
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("only git, in a checkout, can tell the project's files from others")
    paths = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    names = {path.partition("/")[0] for path in paths.split("\0") if path}
    assert {name for name in names if not name.startswith(".")} == FOLDERS | FILES
