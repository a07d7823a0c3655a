"""`pocketdeck deal`: Pyramid deals by number, in the form that `pocketdeck solve` reads."""

import argparse
import re

from pocketdeck.games.pyramid import bank
from pocketdeck.rng import LAST_DEAL
from pocketdeck.solitaire.bank import GRADES
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.laptop.notation import format_deck
from pocketdeck_host.portable.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("numbers", metavar="N", nargs="*", help=f"a deal, from 0 to {LAST_DEAL}")
    parser.add_argument(
        "--bank", action="store_true", help="every banked deal: the easy, the medium, then the hard"
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.bank == bool(arguments.numbers):
        cause = "both deal numbers and --bank were given" if arguments.bank else "no deal is named"
        raise UserError(f"{cause}; write either `pocketdeck deal 7 8` or `pocketdeck deal --bank`")
    deals = _banked() if arguments.bank else [_number(word) for word in arguments.numbers]
    for deal in deals:
        print(format_deck(deck_for(deal)))


def _banked() -> list[int]:
    return [bank.deal_at(grade, index) for grade in GRADES for index in range(bank.BANK.size())]


def _number(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", word) or int(word) > LAST_DEAL:
        word = word if len(word) <= 30 else word[:30] + "..."
        raise UserError(f"{word!r} is not a deal; give a whole number from 0 to {LAST_DEAL}")
    return int(word)
