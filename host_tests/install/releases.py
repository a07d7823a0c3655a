"""Releases small enough to install again at every step, and the real ones from history."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import pytest

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.boards.firmware import firmware_module
from pocketdeck_host.portable.file_names import BOARD_FILE, INSTALLED, MAIN, MAIN_MARK, PACK
from pocketdeck_host.portable.seal import sealed

COMMITS = {1: "1fc8d89", 2: "693e781", 3: "b6d3465"}
_PACK_START = b"PDK1\x06\x03"  # Its modules are of format 6.3.
_WIRING = firmware_module(load_board("waveshare_lcd_1_3")).encode()


def release(tag):
    """Its main.py prints its tag."""
    return {name: f"{name} {tag}".encode() for name in INSTALLED} | {
        MAIN: sealed(MAIN_MARK + f"\nprint('{tag}')\n".encode()),
        PACK: _PACK_START + tag.encode() + bytes(7000),
        BOARD_FILE: _WIRING + f"# {tag}\n".encode(),
    }


def differing_in(*names, tag="old"):
    return NEW | {name: release(tag)[name] for name in names}


OLD, NEW = release("old"), release("new")
RELEASE_1 = {name: release("1")[name] for name in INSTALLED if name.endswith(".py")} | {
    f"pocketdeck/{path}": b"1" for path in ("start.mpy", "shell/home.bin", "games/set/rules.mpy")
}


def source_of(number, folder):
    words = ["git", "-C", Path(__file__).parents[2], "archive", "--format=zip", COMMITS[number]]
    try:
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(words))).extractall(folder)
    except (OSError, subprocess.CalledProcessError):
        reason = f"git cannot find release {number}, which is commit {COMMITS[number]}"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return folder


@cache
def built_by(number, board="waveshare_lcd_1_3"):
    """What that release's own `build` makes."""
    with tempfile.TemporaryDirectory() as name:
        source, root = source_of(number, Path(name, "source")), Path(name, "root")
        path = os.pathsep.join(str(source / top) for top in ("firmware", "host"))
        words = [sys.executable, "-m", "pocketdeck_host", "build", "--board", board, "--out", root]
        subprocess.run(words, env=os.environ | {"PYTHONPATH": path}, check=True)
        files = (path for path in root.rglob("*") if path.is_file())
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}
