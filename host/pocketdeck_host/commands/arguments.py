"""Flags that several commands share."""

import argparse
import sys
from pathlib import Path

from pocketdeck_host.boards.board import DEFAULT, Board
from pocketdeck_host.boards.files import board_names
from pocketdeck_host.boards.wiring import cautions
from pocketdeck_host.gallery.misfits import misfits
from pocketdeck_host.game_folders.folder import Game, read_games
from pocketdeck_host.game_folders.importing import mount
from pocketdeck_host.game_folders.packaging import checked_package, package_with, what_is_left_out
from pocketdeck_host.languages.choosing import chosen, with_language
from pocketdeck_host.sources.package import Files, package_files


def add_board(parser: argparse.ArgumentParser, default: str | None = DEFAULT) -> None:
    choices = ", ".join(board_names())
    usual = default or f"the wiring that is on the board, or {DEFAULT} for a new one"
    summary = f"{choices}, or the path of your own board file (default: {usual})"
    parser.add_argument("--board", metavar="B", default=default, help=summary)


def print_cautions(board: Board) -> None:
    for caution in cautions(board):
        print(f"Note: {caution}", file=sys.stderr)


def add_games(parser: argparse.ArgumentParser) -> None:
    summary = "add the game in this folder; it may be given more than once"
    parser.add_argument(
        "--game", metavar="DIR", type=Path, action="append", default=[], help=summary
    )


def games_to_play(arguments: argparse.Namespace) -> list[Game]:
    games = read_games(arguments.game)
    mount(games)
    return games


def add_language(parser: argparse.ArgumentParser, purpose: str) -> None:
    summary = f"{purpose}: en, de, es, fr or uk, or a .po file of your own"
    parser.add_argument("--language", metavar="L", help=summary)


def words_to_play(arguments: argparse.Namespace, games: list[Game]) -> tuple[Files | None, str]:
    """The sources from which languages are made, if they are not just ours, and the one chosen."""
    code, files = chosen(arguments.language)
    _print_the_misfits(arguments.language)
    return package_with(games) | files if games or files else None, code


def package_to_build(arguments: argparse.Namespace) -> Files | None:
    games = read_games(arguments.game)
    package = with_language(checked_package(games), arguments.language)
    for note in filter(None, map(what_is_left_out, games)):
        print(note, file=sys.stderr)
    _print_the_misfits(arguments.language)
    return package


def _print_the_misfits(language: str | None) -> None:
    """Of a translator's own file. The tests see to ours."""
    code, files = chosen(language)
    for misfit in misfits(package_files() | files, code) if files else ():
        print(f"Note: in {language}, {misfit}", file=sys.stderr)


def add_port(parser: argparse.ArgumentParser) -> None:
    summary = "the board's serial port, such as COM3 (default: the only board plugged in)"
    parser.add_argument("--port", metavar="P", help=summary)


def add_micropython(parser: argparse.ArgumentParser) -> None:
    summary = "MicroPython's UF2 for your Pico, from micropython.org/download"
    parser.add_argument("--micropython", metavar="FILE", required=True, help=summary)
