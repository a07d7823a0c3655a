"""Finds how far back a game that cannot be won has to be undone.

Every position before one that can be won can be won too, so it halves the range at each try. A
position that the short search cannot settle is taken as lost, so the answer may go back further
than it need, but it is always proved.
"""

from pocketdeck.compat import Iterator
from pocketdeck.games.pyramid.coach import BUDGET, Track
from pocketdeck.games.pyramid.rules import INVALID, Pyramid

_TRIES = 6  # Enough to halve the longest game. Together they take as long as one hint.


def moves_to_undo(game: Pyramid, line: Iterator[int] | None, proved: int) -> Iterator[int | None]:
    """Yields None after each slice of work, and last the number, or 0 if no win is known.

    `proved` is a depth that a hint has already proved to win, or -1.
    """
    track, again = Track(game), Pyramid(game.deck, game.shuffled)
    yield from track.survey(line)
    positions: list[tuple[int, int, int]] = []
    for move in game.moves:
        if move != INVALID:
            standing, piles, top = position = track.position(again)
            if top <= track.banked.get((standing, piles), 0) & 255:
                proved = max(proved, len(positions))
            positions.append(position)
            again.play(move)
            again.forget()
            yield None
    lost = len(positions)
    while lost - proved > 1:
        middle = (proved + lost) // 2
        _, wins = yield from track.search(positions[middle], BUDGET // _TRIES)
        proved, lost = (middle, lost) if wins else (proved, middle)
    yield len(positions) - proved if proved >= 0 else 0
