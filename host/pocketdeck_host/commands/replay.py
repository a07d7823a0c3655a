"""`pocketdeck replay`: a script with no window, in simulated time."""

import argparse
import json
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.arguments import (
    add_board,
    add_games,
    add_language,
    games_to_play,
    words_to_play,
)
from pocketdeck_host.files.saves_folder import open_saves
from pocketdeck_host.files.textfiles import STANDARD_INPUT, read_text, standard_input_lines
from pocketdeck_host.game_folders.folder import listed
from pocketdeck_host.replaying.replay import (
    LARGEST_SCRIPT_BYTES,
    check,
    checked,
    new_player,
    replay,
    screenshot,
)
from pocketdeck_host.replaying.watchdog import loops_ended


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", metavar="SCRIPT", help="a file, or - to answer line by line")
    add_board(parser)
    add_games(parser)
    add_language(parser, "the language for this run")
    parser.add_argument(
        "--shots", metavar="DIR", type=Path, default=Path(), help="for pictures (default: here)"
    )
    summary = "a saves folder to play on, as `play` does (default: fresh saves, not kept)"
    parser.add_argument("--saves", metavar="DIR", type=Path, help=summary)


@loops_ended()
def run(arguments: argparse.Namespace) -> None:
    board = load_board(arguments.board)
    makers = games_to_play(arguments)
    source, games = arguments.script, listed(makers)
    package, language = words_to_play(arguments, makers)
    lines: Iterable[str]
    if source == "-":
        source = STANDARD_INPUT
        lines = checked(standard_input_lines(LARGEST_SCRIPT_BYTES), source, games)
    else:
        lines = read_text(source, LARGEST_SCRIPT_BYTES).split("\n")
        check(lines, source, games)

    def shoot(name: str) -> None:
        arguments.shots.mkdir(parents=True, exist_ok=True)
        screenshot(player).save(arguments.shots / f"{name}.png")

    with open_saves(arguments.saves) if arguments.saves else nullcontext() as storage:
        player = new_player(board, storage, games, package, language)
        try:
            replay(lines, source, player, lambda state: print(json.dumps(state), flush=True), shoot)
        finally:
            player.shell.saves.write_all()
