"""The moves that a simple player of Klondike considers, from the cards that are face up.

The bank's lines are stored as departures from this order, so a change here needs `make bank`.
"""

from pocketdeck.compat import Any
from pocketdeck.games.klondike.outlook import within_reach
from pocketdeck.solitaire.piles import KIND, KINGS, UP, move_of, wanted_on
from pocketdeck.solitaire.rules import DEAL

# From the best. A move that turns a card gains one for each card that is face down there.
_SAFE, _TURNS, _FROM_THE_WASTE, _UP, _EMPTIES, _BARES = 0, 8, 9, 10, 11, 12


def ranked_moves(game: Any) -> list[int]:
    """None of them only shuffles cards between columns."""
    columns, hidden, goes_up = game.columns, game.hidden, game.goes_up
    homes: dict[int, int] = {}  # The first column in which each kind of card fits, by its bit.
    for number in range(len(columns) - 1, -1, -1):
        if columns[number]:
            homes[wanted_on(columns[number][-1])] = number
        else:
            homes[1 << 24] = homes[1 << 25] = number
    ranked, brought_back = [], game.brought_back
    for number, column in enumerate(columns):
        down = hidden[number]
        if column and goes_up(column[-1]) and column[-1] != brought_back:
            turns = 0 < down == len(column) - 1
            rank = _SAFE if game.is_safe(column[-1]) else _TURNS - down if turns else _UP
            ranked.append(rank << 10 | move_of(column[-1], UP))
        for at in range(down, len(column)):
            if 1 << KIND[column[at]] in homes:
                rank = _rank_of_a_shift(game, column, at, down)
                if rank:
                    ranked.append(rank << 10 | move_of(column[at], homes[1 << KIND[column[at]]]))
    for card in game.waste[-1:]:
        if goes_up(card):
            ranked.append((_SAFE if game.is_safe(card) else _UP) << 10 | move_of(card, UP))
        if 1 << KIND[card] in homes:
            ranked.append(_FROM_THE_WASTE << 10 | move_of(card, homes[1 << KIND[card]]))
    moves = [each & 1023 for each in sorted(ranked)]
    if game.can_deal() and (moves or _is_worth_dealing(game, homes)):
        moves.append(DEAL)
    return moves


def last_resort(game: Any) -> int:
    """A shuffle, or a card back from a foundation, after which there is something to do."""
    cards = [card for at, each in enumerate(game.columns) for card in each[game.hidden[at] :]]
    for card in cards + [foundation[-1] for foundation in game.foundations if foundation]:
        for to in game.destinations(card):
            game.play(move_of(card, to))
            has_more = [move for move in ranked_moves(game) if move >> 4 != card]
            game.step_back()
            if has_more:
                return move_of(card, to)
    return -1


def _rank_of_a_shift(game: Any, column: list[int], at: int, down: int) -> int:
    """0 if it would gain nothing."""
    if at > down:
        is_ready = game.goes_up(column[at - 1]) and column[at - 1] != game.brought_back
        return _BARES if is_ready else 0
    if down:
        return _TURNS - down
    if [] in game.columns or KINGS >> KIND[column[0]] & 1:
        return 0
    waiting = [each[game.hidden[n]] for n, each in enumerate(game.columns) if game.hidden[n]]
    return _EMPTIES * bool([card for card in waiting + game.waste[-1:] if card % 13 == 12])


def _is_worth_dealing(game: Any, homes: dict[int, int]) -> bool:
    """This only decides when to give up, as a player does after a pass that has brought nothing."""
    can_empty = False
    for number, column in enumerate(game.columns):
        can_empty |= bool(column and not game.hidden[number] and 1 << KIND[column[0]] in homes)
    for card in within_reach(game):
        if game.goes_up(card) or 1 << KIND[card] in homes or (can_empty and card % 13 == 12):
            return True
    return False
