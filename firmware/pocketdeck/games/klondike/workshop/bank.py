"""Klondike's simulated player makes the simple player's first choice, but now and then another."""

from functools import partial
from random import Random

from pocketdeck.games.klondike.rules import Klondike
from pocketdeck.games.klondike.session import BANKS
from pocketdeck.piles.outlook import within_reach
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.rules import DEAL, NO_CARD
from pocketdeck.solitaire.workshop.grading import Grader

_SLIPS = 0.1


def _dealt(draw: int, deal: int) -> Klondike:
    return Klondike(deck_for(deal), draw)


def is_of_use_to_go_on(game: Klondike) -> bool:
    """It gives up, as a player does, after a pass that would bring nothing."""
    if [move for move in game.choices() if move != DEAL]:
        return True
    tops = game.tops()
    whole_columns = [each for each, down in zip(game.columns, game.hidden) if each and not down]
    if any(home in tops for each in whole_columns for home in game.homes_of(each[0])):
        tops.append(NO_CARD)  # It could make room for a king.
    return any(
        game.goes_up(card) or set(game.homes_of(card)) & set(tops) for card in within_reach(game)
    )


def _choose(game: Klondike, chance: Random) -> int | None:
    moves = game.choices() if is_of_use_to_go_on(game) else []
    return chance.choice(moves) if moves and chance.random() < _SLIPS else next(iter(moves), None)


def _position(game: Klondike) -> tuple[bytes, ...]:
    return tuple(map(bytes, game.piles[:9]))


GRADERS = {
    bank: Grader(partial(_dealt, draw), _choose, _position, 2, 2500) for draw, bank in BANKS.items()
}
