"""Moves, steps and places are packed into small numbers, which take no room in the heap.

Nothing else knows how. Moves are saved, so their numbers may never change.
"""

from pocketdeck.solitaire.cards import PACK

TO_A_CELL, UP = 14, 15  # Where a move may go, besides to a column's number.
FINISH_PLACE = -2  # The button in the header, once the win is certain.
FOLLOWED = 8192  # It is added to a move after which Auto-up sent cards up.


def move_of(card: int, to: int) -> int:
    """The move of a card to a column's index, TO_A_CELL or UP.

    The cards that lie on this one go with it.
    """
    return card // PACK << 10 | card % PACK << 4 | to


def card_of(move: int) -> int:
    """The card that a move takes."""
    return (move >> 10 & 7) * PACK + (move >> 4 & 63)


def where_to(move: int) -> int:
    """A column's index, TO_A_CELL or UP."""
    return move & 15


def step_of(source: int, target: int, count: int, turned: bool, points: int, is_first: bool) -> int:
    """Cards went from one pile to another. A move is one step, or several that go back together."""
    return points << 19 | source << 14 | target << 9 | count << 2 | turned << 1 | is_first


def parts_of(step: int) -> tuple[int, int, int, int, int, int]:
    return step >> 14 & 31, step >> 9 & 31, step >> 2 & 127, step >> 1 & 1, step >> 19, step & 1


def place_in(pile: int, depth: int = 0) -> int:
    """Where a cursor may be: at the card of this pile on which `depth` others lie."""
    return pile << 7 | depth


def pile_at(place: int) -> int:
    return place >> 7


def depth_at(place: int) -> int:
    return place & 127
