"""`pocketdeck uf2`: MicroPython and the game in one drag-and-drop file."""

import argparse
import sys
from pathlib import Path

from pocketdeck_host.boards.checks import check_for_pico_w
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.build import build
from pocketdeck_host.commands.arguments import add_board, add_micropython
from pocketdeck_host.errors import UserError
from pocketdeck_host.install.filesystem import make_image
from pocketdeck_host.install.laptop_files import write_whole
from pocketdeck_host.install.uf2 import join, read_micropython


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    add_micropython(parser)
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="the UF2 to write")


def run(arguments: argparse.Namespace) -> None:
    board, source, out = load_board(arguments.board), Path(arguments.micropython), arguments.out
    micropython = read_micropython(source)
    _check_that_nothing_is_lost(out, source)
    if micropython.is_pico_w:
        check_for_pico_w(board)
    image = make_image(build(board), micropython.filesystem_size)
    write_whole(out, join(micropython, image))
    drive = micropython.chip.boot_drive
    print(
        f"Wrote {out} for {board.title}. Hold BOOTSEL, plug in, and drop it on the {drive} drive."
    )
    print(
        "Warning: this way of installing erases every save and file on the board. "
        "To keep them, use `pocketdeck flash`.",
        file=sys.stderr,
    )


def _check_that_nothing_is_lost(out: Path, source: Path) -> None:
    if out.is_dir():
        raise UserError(f"{out} is a folder; name a file for --out, such as pocketdeck.uf2")
    if out.exists() and out.samefile(source):
        raise UserError(f"--out would overwrite {source}; give the new file another name")
    if out.exists() and out.read_bytes()[:4] not in (b"", b"UF2\n"):
        raise UserError(f"{out} exists and is not a UF2; give the new file another name")
