"""How a simple player of Klondike ranks moves. It never shuffles cards between columns for nothing.

The bank's lines are stored as departures from this order, so a change here needs `make bank`.
"""

from pocketdeck.compat import Any
from pocketdeck.piles.kinds import WASTE
from pocketdeck.piles.packing import UP
from pocketdeck.solitaire.cards import KING, value

# From the worst. A move that turns a card gains one more for each that is face down there.
_BARES_A_CARD_THAT_GOES_UP, _MAKES_ROOM_FOR_A_KING, _GOES_UP, _FROM_THE_WASTE, _TURNS = range(5)


def rank(game: Any, source: int, at: int, to: int) -> "int | None":
    if game.kinds[source] == WASTE:
        return _GOES_UP if to == UP else _FROM_THE_WASTE
    column = game.columns[source]
    if 0 < at == game.hidden[source]:
        return _TURNS + at
    if to == UP:
        return _GOES_UP
    if at:
        return _BARES_A_CARD_THAT_GOES_UP if game.goes_up(column[at - 1]) else None
    if [] in game.columns or value(column[0]) == KING:
        return None
    waiting = [each[down] for each, down in zip(game.columns, game.hidden) if down]
    return _MAKES_ROOM_FOR_A_KING if KING in map(value, waiting + game.waste[-1:]) else None
