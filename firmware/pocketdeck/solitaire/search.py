"""Hints for any solitaire: the banked line while the player is on it, and otherwise a short search.

The search remembers nothing, so the one after a hinted move is a part of the one before.
"""

from pocketdeck.compat import Callable, Iterator
from pocketdeck.solitaire.rules import FINISH, INVALID, Solitaire

IS_SELDOM_USED = True

WINS, UNKNOWN, HOPELESS = range(3)
NO_MOVE = -1
UNTIDY = 0

_BUDGET = 140  # Positions. It is enough for the simple player to finish most games.
_SLICE = 2
_BETWEEN_COLLECTIONS = 30  # A Pico's heap can be full after about 40 positions of Klondike.


def assess(
    game: Solitaire,
    choices: list[int],
    just_dealt: Callable[[], Solitaire],
    line: Callable[[], Iterator[int] | None],
) -> Iterator[tuple[int, int] | int | None]:
    """Yields None after each slice of work, and last a move with WINS, UNKNOWN or HOPELESS.

    It yields UNTIDY in place of None when it is time to collect its garbage.
    `game` is only read. Its `choices` come from the caller, who has the stack to load their code.
    The other games are made one at a time, as each takes over 1 KB.
    """
    if game.is_decided():
        yield FINISH, WINS
        return
    yield UNTIDY
    made = [move for move in game.moves if move != INVALID]
    banked, depth = line() or (), 0
    yield None
    for depth, move in enumerate(banked):
        if depth == len(made):
            yield move, WINS
            return
        if move != made[depth]:
            break
        if not depth % _SLICE:
            yield None if (depth + _SLICE) % _BETWEEN_COLLECTIONS else UNTIDY
    del banked, made
    # The moves along the line have taken their time, and leave fewer to find.
    budget = _BUDGET - min(depth, _BUDGET) * 3 // 4
    yield None
    twin = just_dealt()
    yield None
    yield from twin.catch_up(game)
    # The moves still to try, the next last. NO_MOVE stands between one position's and the next's.
    untried, opening, depth = choices[::-1], NO_MOVE, 0
    for spent in range(budget):
        while untried and untried[-1] == NO_MOVE:
            untried.pop()
            twin.step_back()
            depth -= 1
        if not untried:
            move = (choices or [game.last_resort()])[0]
            yield move, HOPELESS if game.tries_everything else UNKNOWN
            return
        move = untried.pop()
        opening = opening if depth else move
        twin.play(move)
        depth += 1
        if twin.is_decided():
            yield opening, WINS
            return
        untried.append(NO_MOVE)
        untried += twin.choices()[::-1]
        if not spent % _SLICE:
            yield None if spent % _BETWEEN_COLLECTIONS else UNTIDY
    yield opening, UNKNOWN


def moves_to_undo(
    game: Solitaire, line: Callable[[], Iterator[int] | None], proved: int
) -> Iterator[int | None]:
    """Yields None after each slice of work, and last the way back to a position known to win.

    That is the depth that a hint has `proved`, or where the player left the line. 0 is none.
    """
    made = [move for move in game.moves if move != INVALID]
    for depth, move in enumerate(line() or ()):
        proved = max(proved, depth)
        if made[depth : depth + 1] != [move]:
            break
        yield None
    yield len(made) - proved if proved >= 0 else 0
