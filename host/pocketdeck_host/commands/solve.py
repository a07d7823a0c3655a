"""`pocketdeck solve`: which Pyramid decks can be won, and how."""

import argparse
import sys

from tqdm import tqdm

from pocketdeck.games.pyramid.laptop.notation import format_move
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck_host.files.textfiles import STANDARD_INPUT, read_standard_input, read_text
from pocketdeck_host.portable.errors import warn
from pocketdeck_host.pyramid.deck_files import LARGEST_FILE_BYTES, parse_decks
from pocketdeck_host.pyramid.solver import Progress, solve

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
    with tqdm(
        desc="solving",
        total=len(decks),
        unit="deck",
        delay=PROGRESS_SECONDS,  # A short run shows no bar.
        mininterval=PROGRESS_SECONDS,
        miniters=0,  # The bar is redrawn during a long search too.
        smoothing=0,
    ) as bar:

        def report(positions: int) -> None:
            bar.set_postfix_str(f"{positions:,} positions searched", refresh=False)
            bar.update(0)

        for deck in decks:
            verdict = _verdict(Pyramid(deck, arguments.redeal == "shuffled"), report)
            if sys.stdout.isatty() and sys.stderr.isatty():
                bar.clear()  # The verdict takes the bar's line.
            print(verdict, flush=True)
            bar.set_postfix_str("", refresh=False)
            bar.update()


def _verdict(game: Pyramid, progress: Progress) -> str:
    moves = solve(game, progress)
    if moves is None:
        return "lost"
    words = ["win"]
    for move in moves:
        words.append(format_move(game, move))
        game.play(move)
    return " ".join(words)
