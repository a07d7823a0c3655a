"""`pocketdeck play`: the handheld in a window."""

import argparse
from pathlib import Path

from platformdirs import user_data_path

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.arguments import (
    add_board,
    add_games,
    add_language,
    games_to_play,
    words_to_play,
)
from pocketdeck_host.commands.console import ctrl_c_held
from pocketdeck_host.files.saves_folder import open_saves
from pocketdeck_host.replaying.watchdog import loops_ended
from pocketdeck_host.window.app import Window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    add_games(parser)
    add_language(parser, "the language for this run")
    usual = user_data_path("pocketdeck", appauthor=False) / "saves"
    summary = "where the saves are kept (default: %(default)s)"
    parser.add_argument("--saves", metavar="DIR", type=Path, default=usual, help=summary)


@loops_ended()
def run(arguments: argparse.Namespace) -> None:
    board = load_board(arguments.board)
    games = games_to_play(arguments)
    package, language = words_to_play(arguments, games)
    with open_saves(arguments.saves) as storage:
        with ctrl_c_held():  # pygame drops exceptions while it opens a window.
            window = Window(board, storage, games, package, language)
        window.run()
