"""`pocketdeck build`: a folder that is the root of the board's filesystem."""

import argparse
from pathlib import Path

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.build import BOARD_FILE, MAIN_MARK, Files, build, write_tree
from pocketdeck_host.commands.arguments import add_board
from pocketdeck_host.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder to fill")


def run(arguments: argparse.Namespace) -> None:
    board, out = load_board(arguments.board), arguments.out
    _check_that_nothing_is_lost(out)
    files = build(board)
    _remove_stale_files(out, files)
    write_tree(files, out)
    size = sum(map(len, files.values()))
    print(f"Built {len(files)} files, {size // 1024} KB, for {board.title} in {out}")


def _check_that_nothing_is_lost(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file; name a folder for --out")
    main = out / "main.py"
    if main.exists() and not main.read_bytes().startswith(MAIN_MARK):
        raise UserError(f"{main} is not Pocketdeck's; move it, or name another folder for --out")
    if (out / "pocketdeck").exists() and not (out / BOARD_FILE).exists():
        raise UserError(f"{out / 'pocketdeck'} is not from a build; name another folder for --out")


def _remove_stale_files(out: Path, files: Files) -> None:
    for path in (out / "pocketdeck").rglob("*"):
        if path.suffix in (".mpy", ".bin") and path.relative_to(out).as_posix() not in files:
            path.unlink()
