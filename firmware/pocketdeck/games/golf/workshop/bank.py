"""Golf's simulated player takes the longest run that it can see, and one of several by chance."""

from random import Random

from pocketdeck.games.golf.rules import Golf
from pocketdeck.games.golf.session import GolfSession
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.rules import DEAL
from pocketdeck.solitaire.workshop.grading import Grader


def _run_from(game: Golf, move: int) -> int:
    game.play(move)
    length = 1 + max((_run_from(game, each) for each in game.matches()), default=0)
    game.step_back()
    return length


def _choose(game: Golf, chance: Random) -> int | None:
    moves = game.matches()
    if moves[1:]:
        return max(moves, key=lambda move: (_run_from(game, move), chance.random()))
    return moves[0] if moves else DEAL if game.stock else None


def _position(game: Golf) -> tuple[int, int, int]:
    return game.standing, len(game.stock), game.waste[-1] % 13


GRADERS = {GolfSession.bank: Grader(lambda deal: Golf(deck_for(deal)), _choose, _position, 4, 8000)}
