"""Flags that several commands share."""

import argparse

from pocketdeck_host.boards.board import DEFAULT
from pocketdeck_host.boards.files import board_names


def add_board(parser: argparse.ArgumentParser) -> None:
    choices = ", ".join(board_names())
    summary = f"{choices}, or the path of your own board file (default: {DEFAULT})"
    parser.add_argument("--board", metavar="B", default=DEFAULT, help=summary)


def add_port(parser: argparse.ArgumentParser) -> None:
    summary = "the board's serial port, such as COM3 (default: the only board plugged in)"
    parser.add_argument("--port", metavar="P", help=summary)


def add_micropython(parser: argparse.ArgumentParser) -> None:
    summary = "MicroPython's UF2 for RPI_PICO or RPI_PICO_W, from micropython.org/download"
    parser.add_argument("--micropython", metavar="FILE", required=True, help=summary)
