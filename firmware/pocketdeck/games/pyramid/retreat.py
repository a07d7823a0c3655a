"""Finds how far back a game that cannot be won has to be undone.

Every position before one that can be won can be won too, so it halves the range at each try. A
position that the short search cannot settle is taken as lost, so the answer may go back further
than it need, but it is always proved.
"""

from array import array

from pocketdeck.compat import Any, Iterator
from pocketdeck.games.pyramid.coach import BUDGET, Track, assess
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.solitaire.rules import INVALID

IS_SELDOM_USED = True

_TRIES = 6  # Enough to halve the longest game. Together they take as long as one hint.


def advice_for(
    game: Pyramid, line: Iterator[int] | None, proved: int
) -> tuple[Iterator[Any], Iterator[Any]]:
    """A hint, and the way back if that turns out to be hopeless."""
    track = Track(game)
    return assess(track, line), moves_to_undo(track, proved)


def moves_to_undo(track: Track, proved: int) -> Iterator[int | None]:
    """Yields None after each slice of work, and last the number, or 0 if no win is known.

    The hint has surveyed `track`. `proved` is a depth that a hint has proved to win, or -1.
    """
    game = track.game
    again, depth = Pyramid(game.deck, game.shuffled), 0
    positions = array("I", bytes(12 * len(game.moves)))  # As tuples they would take 3 KB.
    for move in game.moves:
        if move != INVALID:
            standing, piles, top = position = track.position(again)
            if top <= track.banked.get((standing, piles), 0) & 255:
                proved = max(proved, depth)
            positions[3 * depth : 3 * depth + 3] = array("I", position)
            depth += 1
            again.play(move)
            again.forget()
            yield None
    del again
    lost = depth
    while lost - proved > 1:
        middle = (proved + lost) // 2
        standing, piles, top = positions[3 * middle : 3 * middle + 3]
        _, wins = yield from track.search((standing, piles, top), BUDGET // _TRIES)
        proved, lost = (middle, lost) if wins else (proved, middle)
    yield depth - proved if proved >= 0 else 0
