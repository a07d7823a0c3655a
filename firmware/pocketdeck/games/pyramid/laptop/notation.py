"""Pyramid's cards, decks and moves as text, for the solver. It is not installed on the board."""

from pocketdeck.games.pyramid.rules import Pyramid, places_of
from pocketdeck.solitaire.cards import name
from pocketdeck.solitaire.rules import DEAL


def format_move(game: Pyramid, move: int) -> str:
    """A legal move that is about to be played: `draw`, `recycle`, `4c+9c` or `Kh`."""
    if move == DEAL:
        return "draw" if game.stock else "recycle"
    first, second = places_of(move)
    text = name(game.card_at(first))
    return text if first == second else text + "+" + name(game.card_at(second))
