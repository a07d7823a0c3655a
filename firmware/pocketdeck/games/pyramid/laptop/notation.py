"""Pyramid's cards, decks and moves as text, for the solver. It is not installed on the board."""

from pocketdeck.games.pyramid.rules import DEAL, Pyramid, places_of
from pocketdeck.solitaire.cards import name
from pocketdeck.solitaire.laptop.notation import format_deck as format_deck
from pocketdeck.solitaire.laptop.notation import parse_card as parse_card
from pocketdeck.solitaire.laptop.notation import parse_deck as parse_deck
from pocketdeck.solitaire.laptop.notation import split_cards as split_cards


def format_move(game: Pyramid, move: int) -> str:
    """A legal move that is about to be played: `draw`, `recycle`, `4c+9c` or `Kh`."""
    if move == DEAL:
        return "draw" if game.stock else "recycle"
    first, second = places_of(move)
    text = name(game.card_at(first))
    return text if first == second else text + "+" + name(game.card_at(second))
