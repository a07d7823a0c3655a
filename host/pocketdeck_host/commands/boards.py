"""`pocketdeck boards`: the boards and their wiring."""

import argparse
import textwrap

from pocketdeck_host.boards.board import DEFAULT, Board
from pocketdeck_host.boards.buying import for_buyers
from pocketdeck_host.boards.files import load_board, shipped_boards
from pocketdeck_host.boards.wiring import advice, cautions, wiring

_COLUMNS = 78


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "show only this board, or check and show your own board file"
    parser.add_argument("--board", metavar="B", help=summary)


def run(arguments: argparse.Namespace) -> None:
    boards = [load_board(arguments.board)] if arguments.board else shipped_boards()
    print("\n\n".join(map(_describe, boards)))


def _describe(board: Board) -> str:
    lines = textwrap.wrap(" ".join([advice(board), *cautions(board)]).strip(), _COLUMNS)
    lines += [f"{label:15}{value}" for label, value in (for_buyers(board) | wiring(board)).items()]
    heading = f"{board.name}{' (the default)' * (board.name == DEFAULT)}: {board.title}"
    return "\n  ".join([heading, *lines])
