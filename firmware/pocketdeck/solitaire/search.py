"""Hints for any solitaire: the banked line while the player is on it, and otherwise a short search.

A search is a generator. It yields after each slice of work, so that keys are taken meanwhile, and
returns its answer. It remembers nothing, so the one after a hinted move is a part of the last one.
"""

from pocketdeck.compat import Callable, Iterator
from pocketdeck.solitaire.rules import FINISH, HOPELESS, INVALID, NO_MOVE, UNKNOWN, WINS, Solitaire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Answer = TypeVar("Answer")
    Search = Generator[None, None, Answer]
    Advice = tuple[int, int]  # A move, and a verdict on it.
    Line = Callable[[], Iterator[int] | None]  # Gives the moves that win a deal, if it is banked.

_BUDGET = 140  # Positions. It is enough for the simple player to finish most games.


def assess(game: Solitaire, just_dealt: Callable[[], Solitaire], line: "Line") -> "Search[Advice]":
    """`game` is only read."""
    if game.is_decided():
        return FINISH, WINS
    followed, next_move = yield from _along_the_line(game, line)
    if next_move != NO_MOVE:
        return next_move, WINS
    twin = just_dealt()
    yield from twin.catch_up(game)
    # The moves along the line have taken their time, and leave fewer to find.
    return (yield from _search(game, twin, _BUDGET - min(followed, _BUDGET) * 3 // 4))


def moves_to_undo(game: Solitaire, line: "Line", proved: int) -> "Search[int]":
    """The way back to a position that is known to win, or 0 if there is none.

    That is the depth that a hint has `proved`, or where the player left the line.
    """
    followed, _ = yield from _along_the_line(game, line)
    proved = max(proved, followed) if line() else proved
    return len(_made_in(game)) - proved if proved >= 0 else 0


def _along_the_line(game: Solitaire, line: "Line") -> "Search[tuple[int, int]]":
    """How far the game has followed it, and its next move, or NO_MOVE if the game has left it."""
    made, followed = _made_in(game), 0
    for move in line() or ():
        if followed == len(made):
            return followed, move
        if move != made[followed]:
            break
        followed += 1
        yield
    return followed, NO_MOVE


def _search(game: Solitaire, twin: Solitaire, budget: int) -> "Search[Advice]":
    """Depth first, on a `twin` of the game. Its move begins the last line that it tried."""
    choices, opening = game.choices(), NO_MOVE
    untried = [(0, move) for move in choices[::-1]]  # Each with its depth, and the next last.
    depth = 0
    for _ in range(budget):
        if not untried:
            move = choices[0] if choices else game.last_resort()
            return move, HOPELESS if game.tries_everything else UNKNOWN
        its_depth, move = untried.pop()
        for _ in range(depth - its_depth):
            twin.step_back()
        twin.play(move)
        depth = its_depth + 1
        if not its_depth:
            opening = move
        if twin.is_decided():
            return opening, WINS
        untried += [(depth, move) for move in twin.choices()[::-1]]
        yield
    return opening, UNKNOWN


def _made_in(game: Solitaire) -> list[int]:
    return [move for move in game.moves if move != INVALID]
