"""Works out what an install must do, and whether the board can take it. It changes nothing."""

import itertools
import math
from dataclasses import dataclass
from pathlib import PurePosixPath

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.checks import check_for_pico_w
from pocketdeck_host.build import MAIN_MARK, Files, is_ours
from pocketdeck_host.errors import UserError
from pocketdeck_host.install.link import DRAFT, FREE_SOME_SPACE, Interpreter, Link, Listing
from pocketdeck_host.install.ports import GET_MICROPYTHON
from pocketdeck_host.install.uf2 import OLDEST_MICROPYTHON

MAIN = "main.py"
INCOMPLETE = "pocketdeck_installing"  # While this file exists, main.py says so and stops.

_PACKAGE = "pocketdeck"
_BLOCKS_A_FOLDER = 2
_POINTER_BYTES = 8  # On average, of each block of a littlefs file.
_SPARE_BLOCKS = 12  # For folders that outgrow their blocks, and for the next saves.


@dataclass(frozen=True)
class Plan:
    changed: Files
    stale: list[str]  # Each folder comes after what was in it.
    set_aside: Files  # A main.py that is not ours, under its new name.
    was_cut_short: bool

    @property
    def is_empty(self) -> bool:
        return not (self.changed or self.stale or self.was_cut_short)


def check_interpreter(interpreter: Interpreter, board: Board, files: Files) -> None:
    version = ".".join(map(str, interpreter.version))
    if interpreter.version < OLDEST_MICROPYTHON:
        oldest = ".".join(map(str, OLDEST_MICROPYTHON))
        raise UserError(
            f"MicroPython {version} is too old, as the game needs {oldest}; {GET_MICROPYTHON}"
        )
    if not all(_loads(interpreter, data) for path, data in files.items() if path.endswith(".mpy")):
        raise UserError(
            f"MicroPython {version} cannot load this release's compiled files; upgrade pocketdeck, "
            "or install an earlier MicroPython from micropython.org/download"
        )
    if "Pico W" in interpreter.machine:
        check_for_pico_w(board)


def make_plan(link: Link, files: Files) -> Plan:
    listing = link.list_files(_PACKAGE)
    changed = {path: data for path, data in files.items() if not _has(link, listing, path, data)}
    folders = _folders(files)
    stale = [
        path
        for path, size in sorted(listing.items(), reverse=True)
        if (is_ours(path) or path == DRAFT) and path not in (folders if size is None else files)
    ]
    set_aside = _foreign_main(link, listing) if MAIN in changed else {}
    plan = Plan(changed, stale, set_aside, INCOMPLETE in listing)
    if changed:
        _check_space(plan, listing, *link.space())
    return plan


def _loads(interpreter: Interpreter, module: bytes) -> bool:
    """The minor version matters only to a module with machine code, which names its chip."""
    major, minor, chip = module[1], module[2] & 3, module[2] >> 2
    return major == interpreter.mpy & 0xFF and (not chip or minor == interpreter.mpy >> 8 & 3)


def _has(link: Link, listing: Listing, path: str, data: bytes) -> bool:
    return listing.get(path) == len(data) and link.holds(path, data)


def _folders(files: Files) -> set[str]:
    return {str(folder) for path in files for folder in PurePosixPath(path).parents} - {"."}


def _foreign_main(link: Link, listing: Listing) -> Files:
    if not listing.get(MAIN):
        return {}
    main = link.read(MAIN)
    if main.startswith(MAIN_MARK):
        return {}
    names = (f"main_before_pocketdeck{f'_{n}' if n > 1 else ''}.py" for n in itertools.count(1))
    # An install that was cut short may have made the copy already.
    name = next(name for name in names if name not in listing or _has(link, listing, name, main))
    return {name: main}


def _check_space(plan: Plan, listing: Listing, block_size: int, free_blocks: int) -> None:
    def blocks(size: int | None) -> int:
        return math.ceil((size or 0) / (block_size - _POINTER_BYTES))

    def sure_blocks(path: str) -> int:
        size = listing.get(path) or 0
        return blocks(size) if size > block_size // 8 else 0  # Small files lie in their folder.

    writes = plan.changed | plan.set_aside
    growth = sum(max(0, blocks(len(data)) - sure_blocks(path)) for path, data in writes.items())
    growth += _BLOCKS_A_FOLDER * len(_folders(writes) - listing.keys())
    draft = max(map(sure_blocks, writes))  # A file stays until its successor is whole.
    needed = growth + draft + _SPARE_BLOCKS - sum(map(sure_blocks, plan.stale))
    if needed > free_blocks:
        raise UserError(
            f"there is no space on the board: the install needs {needed * block_size // 1024} KB "
            f"and {free_blocks * block_size // 1024} KB is free; {FREE_SOME_SPACE}"
        )
