"""Turns the firmware and a board into the files of the board's filesystem."""

from pathlib import Path

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.firmware import firmware_module
from pocketdeck_host.compiler import Files as Files
from pocketdeck_host.compiler import compiled_package
from pocketdeck_host.sources import START_UP

MAIN_MARK = b"# Pocketdeck's main.py."
# These stay as source, so that they can speak up on a MicroPython that cannot load the rest.
START_UP_FILES = ("main.py", "pocketdeck_rescue.py")
BOARD_FILE = "pocketdeck_board.py"


def build(board: Board) -> Files:
    files = {name: (START_UP / name).read_bytes() for name in START_UP_FILES}
    return files | {BOARD_FILE: firmware_module(board).encode()} | compiled_package("armv6m")


def is_ours(path: str) -> bool:
    """Whether a path on the board is one that an install may replace or remove, `main.py` apart."""
    return path.startswith("pocketdeck/") or path in (BOARD_FILE, *START_UP_FILES[1:])


def write_tree(files: Files, root: Path) -> None:
    for name, data in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
