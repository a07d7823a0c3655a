"""Flags that several commands share."""

import argparse
import sys

from pocketdeck_host.boards.board import DEFAULT, Board
from pocketdeck_host.boards.files import board_names
from pocketdeck_host.boards.wiring import cautions


def add_board(parser: argparse.ArgumentParser, default: str | None = DEFAULT) -> None:
    choices = ", ".join(board_names())
    usual = default or f"the wiring that is on the board, or {DEFAULT} for a new one"
    summary = f"{choices}, or the path of your own board file (default: {usual})"
    parser.add_argument("--board", metavar="B", default=default, help=summary)


def print_cautions(board: Board) -> None:
    for caution in cautions(board):
        print(f"Note: {caution}", file=sys.stderr)


def add_port(parser: argparse.ArgumentParser) -> None:
    summary = "the board's serial port, such as COM3 (default: the only board plugged in)"
    parser.add_argument("--port", metavar="P", help=summary)


def add_micropython(parser: argparse.ArgumentParser) -> None:
    summary = "MicroPython's UF2 for your Pico, from micropython.org/download"
    parser.add_argument("--micropython", metavar="FILE", required=True, help=summary)
