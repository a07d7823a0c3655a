"""The moves that a simple player of a pile game considers, from the cards that are face up.

A bank's lines are stored as departures from this order, so a change here needs `make bank`.
"""

from pocketdeck.compat import Any
from pocketdeck.piles.kinds import CELL, COLUMN, FOUNDATION, WASTE
from pocketdeck.piles.packing import TO_A_CELL, UP, move_of
from pocketdeck.solitaire.cards import PACK
from pocketdeck.solitaire.rules import DEAL

# What each is worth.
_CARD_UP, _CARD_TURNED, _CARD_FROM_THE_WASTE = 10, 20, 10
_FREE_CELL, _EMPTY_COLUMN = 10, 10
_OUT_OF_ORDER, _OUT_OF_ITS_RUN = 10, 5  # To a card, that it is no longer so.
_SAFE = 1_000_000  # The rank of a card that no column could need, whatever the game says.


def ranked_moves(game: Any) -> list[int]:
    """Where a card has several columns that are as good as one another, it takes the first."""
    ranked, tops = [], game.tops()
    for source in range(game.kinds.index(FOUNDATION)):
        pile = game.piles[source]
        for at in range(game.first_free(source), len(pile)):
            places = game.places_for(source, at, tops)
            if places:
                ranked += _ranked_for(game, source, at, places)
    ranked.sort()
    return [move for _, move in ranked] + ([DEAL] if game.can_deal() else [])


def usual_rank(game: Any, source: int, at: int, to: int) -> "int | None":
    worth = gain(game, source, at, to)
    if game.kinds[source] != COLUMN or to >= TO_A_CELL:
        return worth
    if game.columns[to]:
        return worth if worth > 0 else None
    return worth if at and at == game.first_free(source) else None


def gain(game: Any, source: int, at: int, to: int) -> int:
    """How much nearer a win a move brings. Moves that end where they began gain 0 in all."""
    pile, kind = game.piles[source], game.kinds[source]
    if kind == COLUMN and 0 < at == game.hidden[source]:
        worth = _CARD_TURNED
    elif kind == COLUMN:
        worth = _cost_of_lying(game, pile[at], pile[at - 1] if at else None)
    else:
        worth = _FREE_CELL if kind == CELL else _CARD_FROM_THE_WASTE if kind == WASTE else -_CARD_UP
    if to >= TO_A_CELL:
        return worth + (_CARD_UP if to == UP else -_FREE_CELL)
    return worth - _cost_of_lying(
        game, pile[at], game.columns[to][-1] if game.columns[to] else None
    )


def _ranked_for(game: Any, source: int, at: int, places: list[int]) -> list[tuple[int, int]]:
    """The best has the lowest number."""
    card, ranked, of_columns = game.piles[source][at], [], []
    for to in sorted(places):
        rank = game.rank(source, at, to) if game.rank else usual_rank(game, source, at, to)
        if to == UP and game.is_safe(card):
            rank = _SAFE
        if rank is not None and (to >= TO_A_CELL or rank not in of_columns):
            of_columns.append(rank)
            ranked.append((-rank, move_of(card, to)))
    return ranked


def _cost_of_lying(game: Any, card: int, under: "int | None") -> int:
    rule = game.column_rule
    if under is None:  # An empty column is of little use to kings alone, or until the next deal.
        is_useful = not (rule.kings_only or (game.stock and WASTE not in game.kinds))
        return _EMPTY_COLUMN * is_useful
    if under % PACK not in rule.homes[card % PACK]:
        return _OUT_OF_ORDER
    return 0 if under % PACK in rule.moves_with[card % PACK] else _OUT_OF_ITS_RUN
