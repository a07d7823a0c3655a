"""Finds how far back a game that cannot be won has to be undone.

Every position before one that can be won can be won too, so it halves the range at each try. A
position that the short search cannot settle is taken as lost, so the answer may go back further
than it need, but it is always proved.
"""

from array import array

from pocketdeck.games.pyramid.coach import BUDGET, Track, assess
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.solitaire.rules import INVALID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.search import Advice, Line, Search

_TRIES = 6  # Enough to halve the longest game. Together they take as long as one hint.


def advice_for(game: Pyramid, line: "Line", proved: int) -> "tuple[Search[Advice], Search[int]]":
    """A hint, and the way back if that turns out to be hopeless."""
    track = Track(game)
    return assess(track, line), moves_to_undo(track, proved)


def moves_to_undo(track: Track, proved: int) -> "Search[int]":
    """The way back to a position that is proved to win, or 0 if none is known.

    The hint has surveyed `track`. `proved` is a depth that a hint has proved to win, or -1.
    """
    game = track.game
    again, depth = Pyramid(game.deck, game.shuffled), 0
    positions = array("I", bytes(12 * len(game.moves)))  # As tuples they would take 3 KB.
    for move in game.moves:
        if move != INVALID:
            position = track.position(again)
            if track.banked_step(*position):
                proved = max(proved, depth)
            positions[3 * depth : 3 * depth + 3] = array("I", position)
            depth += 1
            again.play(move)
            again.forget()
            yield
    del again
    lost = depth
    while lost - proved > 1:
        middle = (proved + lost) // 2
        standing, piles, top = positions[3 * middle : 3 * middle + 3]
        _, wins = yield from track.search((standing, piles, top), BUDGET // _TRIES)
        proved, lost = (middle, lost) if wins else (proved, middle)
    return depth - proved if proved >= 0 else 0
