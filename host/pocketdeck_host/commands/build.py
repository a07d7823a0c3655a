"""`pocketdeck build`: a folder that is the root of the board's filesystem."""

import argparse
from pathlib import Path

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.arguments import (
    add_board,
    add_games,
    add_language,
    package_to_build,
    print_cautions,
)
from pocketdeck_host.files.writing import alone_in
from pocketdeck_host.install.build_folder import fill_folder
from pocketdeck_host.toolchain.build import build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    add_games(parser)
    add_language(parser, "a new board's language")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder to fill")


def run(arguments: argparse.Namespace) -> None:
    board, out = load_board(arguments.board), arguments.out
    with alone_in(out):
        files = build(board, package=package_to_build(arguments))
        fill_folder(out, files)
    size = sum(map(len, files.values()))
    print(f"Built {len(files)} files, {size // 1024} KB, for {board.title} in {out}")
    print_cautions(board)
