"""The rules of Duel: two players claim the table in turn, and the claimer has a while to pick.

Its clock is the time that the claimer has left, and COMPUTER is the move that ends a claim that
has run out.
"""

from pocketdeck.games.set import numbers
from pocketdeck.games.set.rules import (
    COMPUTER,
    IGNORED,
    RIGHT,
    WAIT,
    WRONG,
    Rules,
    is_a_claim,
)

CLAIM = WAIT  # Plus the player's number, 1 or 2, is the move that claims the table.


class Duel(Rules):
    """Two players, of whom one claims the table and then picks."""

    mode = "duel"
    title = "Duel"
    counters = Rules.counters + ("score_2", "turn", "handicap")
    has_no_match = False
    tally = ""
    score_2 = 0  # Player 1's is `score`.
    turn = 0  # The player who has claimed the table, or 0.

    def allowed_ms(self) -> int:
        is_helped = self.turn == self.handicap
        return 1000 * (
            numbers.DUEL_HELPED_CLAIM_SECONDS if is_helped else numbers.DUEL_CLAIM_SECONDS
        )

    def must_wait(self, player: int) -> bool:
        """Whether the other player's head start is still running."""
        return self.handicap == 3 - player and self.turn_ms < 1000 * numbers.DUEL_HEAD_START_SECONDS

    def is_computer_due(self) -> bool:
        return bool(self.turn) and not self.clock_ms

    def is_possible(self) -> bool:
        return self.turn <= 2 and self.handicap <= 2 and self.clock_ms <= self.allowed_ms()

    def judge(self, move: int) -> int:
        if move > CLAIM:
            return IGNORED if self.over or self.turn or self.must_wait(move - CLAIM) else RIGHT
        if move == COMPUTER:
            return WRONG if self.is_computer_due() else IGNORED
        return super().judge(move) if self.turn and is_a_claim(move) else IGNORED

    def play(self, move: int) -> int:
        if move <= CLAIM:
            return super().play(move)
        verdict = self.judge(move)
        if verdict == RIGHT:
            self._note(move)
            self.turn = move - CLAIM
            self.clock_ms = self.allowed_ms()
        return verdict

    def _run_clock(self, ms: int) -> int:
        if self.turn:
            ms = min(ms, self.clock_ms)
            self.clock_ms -= ms
        return ms

    def _reward(self) -> None:
        self._end_turn(numbers.DUEL_POINTS)

    def _charge_mistake(self) -> None:
        self._end_turn(-numbers.DUEL_POINTS)

    def _end_turn(self, points: int) -> None:
        if self.turn == 1:
            self.score += points
        else:
            self.score_2 += points
        self.turn = self.clock_ms = 0
