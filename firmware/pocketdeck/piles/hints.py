"""Hints for any pile game: the banked win while the game is on it, and otherwise a look ahead.

The look ahead tries each move in turn, lets the simple player go on from there, and takes the line
that gains most, and soonest. A line's next move is always among the first that the next hint tries.
So each hint finds a line that is as good as the last, and shorter, and hints never go in a circle.
Nothing is remembered, and so one position always gets one answer.
"""

from pocketdeck.compat import Any
from pocketdeck.piles.choices import gain, ranked_moves
from pocketdeck.piles.game import PileGame
from pocketdeck.piles.kinds import WASTE
from pocketdeck.piles.packing import UP, card_of, move_of, where_to
from pocketdeck.solitaire.bank import follow
from pocketdeck.solitaire.rules import DEAL, FINISH, NO_CARD, NO_MOVE, UNKNOWN, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.piles.session import PileSession
    from pocketdeck.solitaire.search import Advice, Search

# Work is counted in moves ranked, each of which takes the board about a millisecond.
BUDGET = 1500  # Once it is spent, lines are begun only while none has been of use.
_LINE_WORK = 550  # The most for one line.
_POSITION_WORK, _BANKED_WORK, _DEAL_WORK = 12, 18, 2
_PATIENCE = 8  # A line is given up after this many moves that bring nothing new.
WIN, _ANOTHER_ROW = 1_000_000, 1  # What each gains. The second is a deal onto the columns.


class Adviser:
    def __init__(self, session: "PileSession") -> None:
        self._session = session
        self._game = session.game  # It is only read.
        self.twin = session.just_dealt()
        self.work = 0

    def assess(self) -> "Search[Advice]":
        """NO_MOVE if nothing useful is in sight."""
        if self._game.is_decided():
            return FINISH, WINS
        move = yield from self._banked_move()
        if move != NO_MOVE:
            return move, WINS
        needed, others = self._openings()
        best = 0, 0
        for opening in needed + others:
            has_enough = best[0] == WIN or (move != NO_MOVE and self.work >= BUDGET)
            if has_enough and opening in others:
                break
            self.twin.go_to(self._game)
            outcome = yield from self.play_out(opening)
            if outcome > best:
                best, move = outcome, opening
        return move, WINS if best[0] == WIN else UNKNOWN

    def _banked_move(self) -> "Search[int]":
        line = self._session.banked_line()
        if line is not None:
            banked = follow(self.twin, line)
            if (yield from self.reaches(banked, self._game)):
                for move in banked:
                    return move
        return NO_MOVE

    def reaches(self, banked: Any, game: PileGame) -> "Search[bool]":
        """Takes the twin along its banked win to that game's position, unless it passes it by."""
        twin = self.twin
        while not twin.is_at(game):
            if twin.cards_left() < game.cards_left() or sum(twin.hidden) < sum(game.hidden):
                return False
            for _ in banked:
                break
            else:
                return False
            self.work += _BANKED_WORK
            yield
        return True

    def _openings(self) -> tuple[list[int], list[int]]:
        """Those with which a line might go on, and then every other legal move."""
        game = self._game
        moves, tops = ranked_moves(game), game.tops()
        next_best = [_first_but_for(moves, card_of(first)) for first in moves[:1]]
        needed = [each for each in moves if each in moves[:1] + next_best + [DEAL]]
        for source, pile in enumerate(game.piles):
            for at in range(game.first_free(source), len(pile)):
                every = [move_of(pile[at], to) for to in game.places_for(source, at, tops)]
                moves += [each for each in every if each not in moves]
        return needed, [each for each in moves if each not in needed]

    def play_out(self, move: int) -> "Search[tuple[int, int]]":
        """The most that is gained along the line, and the moves that it takes, below zero."""
        twin, total, length, best = self.twin, 0, 0, (-WIN, 0)
        patience, most_work = _PATIENCE, self.work + _LINE_WORK
        while move != NO_MOVE and patience and self.work < most_work:
            if move != DEAL:
                source = twin.pile_of(card_of(move))
                at = twin.piles[source].index(card_of(move))
                total, length = total + gain(twin, source, at, where_to(move)), length + 1
                twin.make(move)
            elif WASTE not in twin.kinds:
                return max(best, (total + _ANOTHER_ROW, -length - 1))
            elif deals := self._deal_until_of_use():
                length += deals
            else:
                break
            twin.forget()
            if twin.is_decided():
                return WIN, -length
            patience = _PATIENCE if total > best[0] else patience - 1
            best = max(best, (total, -length))
            yield
            move = self.next_move(NO_CARD if move == DEAL else card_of(move))
        return best

    def next_move(self, last_card: int) -> int:
        moves = ranked_moves(self.twin)
        self.work += _POSITION_WORK + len(moves)
        return _first_but_for(moves, last_card)

    def _deal_until_of_use(self) -> int:
        """How many deals it takes to bring a card that can be played, or 0 if none would."""
        twin, deals = self.twin, 0
        waste, tops, last_pass = twin.kinds.index(WASTE), twin.tops(), twin.redeals + 1
        while twin.can_deal() and twin.redeals <= last_pass:
            twin.make(DEAL)
            deals, self.work = deals + 1, self.work + _DEAL_WORK
            if twin.waste and twin.places_for(waste, len(twin.waste) - 1, tops):
                return deals
        return 0


def _first_but_for(moves: list[int], card: int) -> int:
    """The card that has just moved stays where it is, unless it can go up."""
    for move in moves:
        if move == DEAL or card_of(move) != card or where_to(move) == UP:
            return move
    return NO_MOVE
