"""The rules of Practice: no clock and no penalty, and a hint only lights cards."""

from pocketdeck.games.set.cards import third
from pocketdeck.games.set.rules import GONE, HINT, IGNORED, RIGHT, Rules, is_a_claim, slots_of


class Practice(Rules):
    """No clock and no penalty."""

    mode = "practice"
    title = "Practice"
    counters = Rules.counters + ("lit",)
    has_no_match = False
    tally = ""
    leaves_gaps = True
    lit = 0  # How many cards of the first open SET the hints have lit.

    def lit_slots(self) -> tuple[int, ...]:
        return self.open_sets()[0][: self.lit] if self.lit else ()

    def open_sets(self) -> list[tuple[int, int, int]]:
        table, sets = self.dealer.table, []
        for first in range(len(table)):
            for second in range(first + 1, len(table)):
                if GONE not in (table[first], table[second]):
                    needed = third(table[first], table[second])
                    if needed in table[second + 1 :]:
                        sets.append((first, second, table.index(needed)))
        return sets

    def is_possible(self) -> bool:
        return self.lit <= 3 and bool(self.open_sets())

    def judge(self, move: int) -> int:
        if is_a_claim(move) and GONE in [self.dealer.table[slot] for slot in slots_of(move)]:
            return IGNORED
        return super().judge(move)

    def play(self, move: int) -> int:
        if move != HINT or self.over:
            return super().play(move)
        if self.lit < 3:
            self._note(move)
            self.lit += 1
            self.hints += 1
        return RIGHT

    def _move_on(self) -> None:
        dealer = self.dealer
        self.lit = 0
        if dealer.deck:
            dealer.refill(self.taken)
        else:
            for slot in self.taken:
                dealer.table[slot] = GONE
        self.over = not self.open_sets()
