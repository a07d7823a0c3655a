"""`pocketdeck solve`: which Pyramid decks can be won, and how."""

import argparse
import sys
import time

from pocketdeck.games.pyramid.notation import format_move
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck_host.files.textfiles import STANDARD_INPUT, read_standard_input, read_text
from pocketdeck_host.portable.errors import warn
from pocketdeck_host.pyramid.deck_files import LARGEST_FILE_BYTES, parse_decks
from pocketdeck_host.pyramid.solver import solve

PROGRESS_SECONDS = 2.0
_REDEALS = {
    "shuffled": "the redeal is shuffled, in Pocketdeck's own way; "
    "for a deck from another program, try --redeal in-order",
    "in-order": "the redeal is in-order: the waste is turned over as it lies",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="decks, one a line; - reads standard input")
    parser.add_argument(
        "--redeal",
        choices=tuple(_REDEALS),
        default="shuffled",
        help="how the waste becomes the second stock (default: shuffled)",
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.file == "-":
        decks = parse_decks(read_standard_input(LARGEST_FILE_BYTES), STANDARD_INPUT, warn)
    else:
        decks = parse_decks(read_text(arguments.file, LARGEST_FILE_BYTES), arguments.file, warn)
    warn(_REDEALS[arguments.redeal])
    progress = _Progress(len(decks))
    for deck in decks:
        progress.next_deck()
        print(_verdict(Pyramid(deck, arguments.redeal == "shuffled"), progress), flush=True)


def _verdict(game: Pyramid, progress: "_Progress") -> str:
    moves = solve(game, progress.report)
    if moves is None:
        return "lost"
    words = ["win"]
    for move in moves:
        words.append(format_move(game, move))
        game.play(move)
    return " ".join(words)


class _Progress:
    """A line on standard error every few seconds, so a short run reports no progress."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._number = 0
        self._last_report = time.monotonic()

    def next_deck(self) -> None:
        self._number += 1
        self.report(0)

    def report(self, positions: int) -> None:
        now = time.monotonic()
        if now - self._last_report >= PROGRESS_SECONDS:
            self._last_report = now
            searched = f", {positions:,} positions searched" if positions else ""
            print(f"solving deck {self._number} of {self._total}{searched}", file=sys.stderr)
