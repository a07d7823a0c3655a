"""Hints for a solitaire that clears cards: the banked line while it is on that, or a short search.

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
    twin = just_dealt()
    for move in line() or ():
        if twin.is_at(game):
            return move, WINS
        twin.play(move)
        twin.forget()
        yield
    twin = just_dealt()
    yield from twin.catch_up(game)
    return (yield from _search(game, twin))


def moves_to_undo(game: Solitaire, line: "Line", proved: int) -> "Search[int]":
    """The way back to a position that is known to win, or 0 if there is none.

    That is the depth that a hint has `proved`, or where the player left the line.
    """
    made, followed = _made_in(game), 0
    for move in line() or ():
        if followed == len(made) or move != made[followed]:
            break
        followed += 1
        yield
    proved = max(proved, followed) if line() else proved
    return len(made) - proved if proved >= 0 else 0


def _search(game: Solitaire, twin: Solitaire) -> "Search[Advice]":
    """Depth first, on a `twin` of the game. Its move begins the last line that it tried."""
    choices, opening = game.choices(), NO_MOVE
    untried = [(0, move) for move in choices[::-1]]  # Each with its depth, and the next last.
    depth = 0
    for _ in range(_BUDGET):
        if not untried:
            move = choices[0] if choices else NO_MOVE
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
