"""`pocketdeck replay`: a script with no window, on fresh saves and simulated time."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.arguments import add_board
from pocketdeck_host.replay import check, new_player, replay, screenshot
from pocketdeck_host.textfiles import decode_text, read_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", metavar="SCRIPT", help="a file, or - to answer line by line")
    add_board(parser)
    parser.add_argument(
        "--shots", metavar="DIR", type=Path, default=Path(), help="for pictures (default: here)"
    )


def run(arguments: argparse.Namespace) -> None:
    player = new_player(load_board(arguments.board).width)
    source = arguments.script
    lines: Iterable[str]
    if source == "-":
        source = "standard input"
        lines = (decode_text(line, source) for line in iter(sys.stdin.buffer.readline, b""))
    else:
        lines = read_text(source).split("\n")
        check(lines, source)

    def shoot(name: str) -> None:
        arguments.shots.mkdir(parents=True, exist_ok=True)
        screenshot(player).save(arguments.shots / f"{name}.png")

    replay(lines, source, player, lambda state: print(json.dumps(state), flush=True), shoot)
