"""Klondike's simulated player makes the simple player's first choice, but now and then another."""

from functools import partial
from random import Random

from pocketdeck.games.klondike.rules import Klondike
from pocketdeck.games.klondike.session import BANKS
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.workshop.grading import Grader

_SLIPS = 0.1


def _dealt(draw: int, deal: int) -> Klondike:
    return Klondike(deck_for(deal), draw)


def _choose(game: Klondike, chance: Random) -> int | None:
    moves = game.choices()
    return chance.choice(moves) if moves and chance.random() < _SLIPS else next(iter(moves), None)


def _position(game: Klondike) -> tuple[bytes, ...]:
    return tuple(map(bytes, game.piles[:9]))


GRADERS = {
    bank: Grader(partial(_dealt, draw), _choose, _position, 2, 2500) for draw, bank in BANKS.items()
}
