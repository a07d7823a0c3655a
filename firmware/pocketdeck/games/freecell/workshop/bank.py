"""FreeCell's simulated player looks no move ahead, but digs for the cards that would go up."""

from heapq import heappop, heappush
from itertools import count
from random import Random
from types import SimpleNamespace

from pocketdeck.games.freecell.rules import FreeCell, deck_for
from pocketdeck.games.freecell.session import BANK
from pocketdeck.piles.choices import gain
from pocketdeck.piles.packing import card_of, where_to
from pocketdeck.solitaire.rules import NO_MOVE
from pocketdeck.solitaire.workshop.grading import MOST_CHOICES, MOST_FORKS, Grader, departure

_WHIM, _DIGGING = 3, 12  # The most that each adds to the gain of a move.
_RESTS = 6  # It leaves a card where it is for this many moves, unless that gains something.
_GIVES_UP_AFTER = 100
_DEPARTURE_COST, _MOVE_COST = 4, 1  # Against the gain of a line, in the search for a win.


def _choose(game: FreeCell, chance: Random) -> int | None:
    resting = [card_of(move) for move in game.moves[-_RESTS:]]
    moves = [
        move for move in game.choices() if card_of(move) not in resting or _gain(game, move) > 0
    ]
    if not moves or game.depth() > _GIVES_UP_AFTER:
        return None
    if game.safe_move() != NO_MOVE:
        return moves[0]
    return max(moves, key=lambda move: _appeal(game, move) + chance.random() * _WHIM)


def _appeal(game: FreeCell, move: int) -> float:
    """It likes to dig where a card that would go up lies near the end of a column."""
    pile = game.piles[game.pile_of(card_of(move))]
    under = pile[: pile.index(card_of(move))][::-1]
    depths = [depth for depth, card in enumerate(under) if game.goes_up(card)]
    return _gain(game, move) + (_DIGGING / (1 + depths[0]) if depths else 0)


def _gain(game: FreeCell, move: int) -> int:
    source = game.pile_of(card_of(move))
    return gain(game, source, game.piles[source].index(card_of(move)), where_to(move))


def _position(game: FreeCell) -> frozenset[tuple[bool, bytes]]:
    """The order of the columns and of the cells is no matter."""
    return frozenset(
        (at < len(game.columns), bytes(pile)) for at, pile in enumerate(game.piles[:-4])
    )


class _BestFirst(Grader):
    def line(self, deal: int) -> bytes | None:
        """A win needs too many departures to try them in turn, so the best line so far goes on.

        It never passes over a card that is safe to send up, and so it holds with Auto-up too.
        """
        game, order = self.dealt(deal), count()
        seen: set[object] = set()
        waiting = [(0, next(order), _copy_of(game), b"", 0)]
        while waiting and len(seen) < self.budget:
            cost, _, position, line, forks = heappop(waiting)
            game.go_to(position)
            if game.is_decided():
                return line
            if _position(game) in seen:
                continue
            seen.add(_position(game))
            moves = game.choices()
            may_depart = (
                len(line) < self.width and forks <= MOST_FORKS and game.safe_move() == NO_MOVE
            )
            for choice, move in enumerate(moves[: MOST_CHOICES if may_depart else 1]):
                its_cost = cost - _gain(game, move) + _MOVE_COST + _DEPARTURE_COST * bool(choice)
                game.play(move)
                its_line = line + departure(forks, choice) if choice else line
                its_forks = 0 if choice else forks + (len(moves) > 1)
                heappush(waiting, (its_cost, next(order), _copy_of(game), its_line, its_forks))
                game.step_back()
        return None


def _copy_of(game: FreeCell) -> SimpleNamespace:
    return SimpleNamespace(piles=list(map(bytes, game.piles)), hidden=game.hidden, redeals=0)


GRADERS = {BANK: _BestFirst(lambda deal: FreeCell(deck_for(deal)), _choose, _position, 12, 3000)}
