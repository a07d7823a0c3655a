"""`pocketdeck uf2`: MicroPython and the game in one drag-and-drop file."""

import argparse
import os
import re
import sys
from pathlib import Path

from pocketdeck_host.boards.checks import check_for_pico_w
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.arguments import (
    add_board,
    add_games,
    add_language,
    add_micropython,
    package_to_build,
    print_cautions,
)
from pocketdeck_host.files.writing import start_of, write_whole
from pocketdeck_host.install.filesystem import make_image
from pocketdeck_host.install.shared.advice import BACK_UP, ENTER_BOOTSEL
from pocketdeck_host.install.uf2 import LARGEST_BYTES, flash_contents, join, read_micropython
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import MAIN_MARK
from pocketdeck_host.toolchain.build import build

_SAVE = re.compile(rb"pocketdeck \d+ \d+ [0-9a-f]{8}\n")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    add_games(parser)
    add_language(parser, "the board's language")
    add_micropython(parser)
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="the UF2 to write")


def run(arguments: argparse.Namespace) -> None:
    board, source, out = load_board(arguments.board), Path(arguments.micropython), arguments.out
    micropython = read_micropython(source)
    _check_that_nothing_is_lost(out, source)
    if micropython.is_pico_w:
        check_for_pico_w(board)
    files = build(board, package=package_to_build(arguments))
    image = make_image(files, micropython.filesystem_size)
    write_whole(out, join(micropython, image))
    print(f"Wrote {out} for {board.title} on {micropython.image_name}.")
    print(f"To install it, {ENTER_BOOTSEL}; drop it on the {micropython.chip.boot_drive} drive.")
    print_cautions(board)
    print(
        "Warning: this way of installing erases every save and file on the board. "
        f"To keep them, use `pocketdeck flash`, or {BACK_UP}.",
        file=sys.stderr,
    )


def _check_that_nothing_is_lost(out: Path, source: Path) -> None:
    if out.is_dir():
        raise UserError(f"{out} is a folder; name a file for --out, such as pocketdeck.uf2")
    if out.exists() and out.samefile(source):
        raise UserError(f"--out would overwrite {source}; give the new file another name")
    if os.path.lexists(out) and not _is_ours(start_of(out, LARGEST_BYTES + 1)):
        raise UserError(
            f"{out} exists and is not a UF2 that this command made; give the new file another name"
        )


def _is_ours(uf2: bytes | None) -> bool:
    """A copy of a played handheld's flash has the game in it too, but also saves."""
    if not uf2:
        return uf2 is not None
    try:
        flash = flash_contents(uf2)
    except ValueError:
        return False
    return MAIN_MARK in flash and not _SAVE.search(flash)
