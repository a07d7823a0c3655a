"""Takes the saves off a board, and puts them back. Paths are from `/saves`, such as `part/a`."""

import re

from pocketdeck.saving import save_format
from pocketdeck.saving.saves import COPIES
from pocketdeck_host.build import Files
from pocketdeck_host.install.link import Link

_FOLDER = "saves"
_COPY = re.compile(rf"[A-Za-z0-9_-]+({'|'.join(COPIES)})")


def read_saves(link: Link) -> Files:
    prefix = _FOLDER + "/"
    return {
        path.removeprefix(prefix): link.read(path)
        for path, size in link.list_files(_FOLDER).items()
        if path.startswith(prefix) and size is not None and not path.endswith(".new")
    }


def is_copy(path: str) -> bool:
    return _COPY.fullmatch(path) is not None


def sequence(file: bytes) -> int | None:
    """The higher of a part's two numbers marks the copy in use. A damaged copy has none."""
    try:
        return save_format.unpack(file)[1]
    except ValueError:
        return None


def parts(files: Files) -> list[str]:
    return sorted({path.partition("/")[0] for path in files if is_copy(path)})


def differing_parts(saves: Files, on_board: Files) -> list[str]:
    return [
        part
        for part in parts(saves)
        if any(saves.get(part + copy) != on_board.get(part + copy) for copy in COPIES)
    ]


def put_back(link: Link, saves: Files, on_board: Files) -> None:
    """At every step, each part loads either as it was on the board or as it is in `saves`."""
    for part in differing_parts(saves, on_board):
        board_spare, board_newest = _oldest_first(part, on_board)
        spare, newest = _oldest_first(part, saves)
        # The board's older copy goes first, or it could outrank the one that replaces its newest.
        if board_spare in on_board:
            link.remove(f"{_FOLDER}/{board_spare}")
        link.write(f"{_FOLDER}/{newest}", saves[newest])
        if spare in saves:
            link.write(f"{_FOLDER}/{spare}", saves[spare])
        elif spare == board_newest and spare in on_board:
            link.remove(f"{_FOLDER}/{spare}")


def _oldest_first(part: str, files: Files) -> list[str]:
    def rank(path: str) -> tuple[bool, int]:
        number = sequence(files.get(path, b""))
        return number is not None, number or 0

    return sorted((part + copy for copy in COPIES), key=rank)
