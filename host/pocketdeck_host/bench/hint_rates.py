"""How often hints alone win a shuffle: `python -m pocketdeck_host.bench.hint_rates [DEALS]`."""

import sys
from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

from pocketdeck.games.freecell.session import FreeCellSession
from pocketdeck.games.klondike.session import KlondikeSession
from pocketdeck.piles.hints import Adviser
from pocketdeck.piles.session import PileSession
from pocketdeck.solitaire.rules import NO_MOVE

Answer = TypeVar("Answer")

FIRST_DEAL = 600_000  # No bank reaches so far.
GAMES: dict[str, Callable[[int], PileSession]] = {
    "Klondike, draw one": lambda deal: KlondikeSession(deal, [1, False]),
    "Klondike, draw three": lambda deal: KlondikeSession(deal, [3, False]),
    "FreeCell": lambda deal: FreeCellSession(deal, []),
}


def answer_of(search: Generator[None, None, Answer]) -> Answer:
    while True:
        try:
            next(search)
        except StopIteration as end:
            answer: Answer = end.value
            return answer


def hinted_moves(session: PileSession) -> Iterator[tuple[int, int]]:
    """Makes each one, and then yields it with its verdict."""
    while not session.is_over():
        move, verdict = answer_of(Adviser(session).assess())
        if move == NO_MOVE:
            return
        session.play(move)
        yield move, verdict


def wins(game: str, deals: int) -> int:
    sessions = map(GAMES[game], range(FIRST_DEAL, FIRST_DEAL + deals))
    return sum(bool(list(hinted_moves(session))) and session.is_won() for session in sessions)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    for name in GAMES:
        print(f"{name}: {wins(name, count)} of {count}", flush=True)
