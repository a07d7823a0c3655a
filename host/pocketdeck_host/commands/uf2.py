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
from pocketdeck_host.install.uf2 import join, read_micropython


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    add_micropython(parser)
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="the UF2 to write")


def run(arguments: argparse.Namespace) -> None:
    board, source, out = load_board(arguments.board), Path(arguments.micropython), arguments.out
    micropython = read_micropython(source)
    if out.exists() and out.samefile(source):
        raise UserError(f"--out would overwrite {source}; give the new file another name")
    if micropython.is_pico_w:
        check_for_pico_w(board)
    image = make_image(build(board), micropython.filesystem_size)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(join(micropython, image))
    print(
        f"Wrote {out} for {board.title}. Hold BOOTSEL, plug in, and drop it on the RPI-RP2 drive."
    )
    print(
        "Warning: this way of installing erases every save and file on the board. "
        "To keep them, use `pocketdeck flash`.",
        file=sys.stderr,
    )
