"""Finds how far back a pile game has to be undone, to a position that is known to win."""

from pocketdeck.piles.hints import BUDGET, WIN, Adviser
from pocketdeck.piles.long_games import oldest_position
from pocketdeck.piles.session import PileSession
from pocketdeck.solitaire.bank import follow
from pocketdeck.solitaire.rules import NO_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.search import Search

_MOVES_BACK = (1, 4, 16, 64)  # Where the simple player tries, besides at the oldest position.


def moves_to_undo(session: PileSession, proved: int) -> "Search[int]":
    """0 if no such position is known. A hint has `proved` the one after that many moves."""
    game, adviser = session.game, Adviser(session)
    again, made = (
        oldest_position(session.just_dealt(), session.oldest),
        game.forgotten + game.depth(),
    )
    line = None if game.forgotten else session.banked_line()
    banked = None if line is None else follow(adviser.twin, line)
    for depth, move in enumerate(game.moves, game.forgotten):
        if banked and (yield from adviser.reaches(banked, again)):
            proved = max(proved, depth)
        else:
            banked = None
            is_worth_a_try = made - depth in _MOVES_BACK or depth == game.forgotten
            if is_worth_a_try and depth > proved and adviser.work < BUDGET:
                adviser.twin.go_to(again)
                if (yield from adviser.play_out(adviser.next_move(NO_CARD)))[0] == WIN:
                    proved = depth
        again.play(move)
        again.forget()
        yield
    return made - proved if proved >= game.forgotten else 0
