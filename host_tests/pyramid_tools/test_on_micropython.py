"""The bank, the coach and the notation give the same answers on the real interpreter."""

import os
import subprocess
from pathlib import Path

import pocketdeck

PROGRAM = r"""
from pocketdeck.games.pyramid import bank, coach
from pocketdeck.games.pyramid.laptop.notation import format_move
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.solitaire.bank import GRADES
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.laptop import notation

for grade in GRADES:
    deal = bank.deal_at(grade, bank.BANK.size() - 1)
    print(deal, list(bank.winning_line(deal, False)), bank.winning_line(999999, True))
    typed = notation.format_deck(deck_for(deal)).replace("T", "10").replace("h", "\u2665,")
    game = Pyramid(notation.parse_deck(typed), True)
    game.play(1023)
    for turn in range(6):
        *_, (move, wins) = coach.advise(game, bank.winning_line(deal, True) if turn else None)
        print(format_move(game, move), wins, game.play(move))
"""


def test_micropython_agrees_with_cpython(capsys, unix_port):
    firmware = Path(pocketdeck.__file__).parents[1]
    result = subprocess.run(
        [unix_port, "-c", PROGRAM],
        env={**os.environ, "MICROPYPATH": str(firmware)},
        capture_output=True,
        text=True,
        check=False,
    )
    exec(PROGRAM, {})
    assert (result.stderr, result.stdout) == ("", capsys.readouterr().out)
