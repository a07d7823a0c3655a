"""The rules of FreeCell, and the deal numbers that its players share."""

from pocketdeck.piles.game import PileGame
from pocketdeck.piles.kinds import Columns, Scoring, down_in_alternate_colours
from pocketdeck.solitaire.cards import KING, PACK

COLUMNS, CELLS = 8, 4  # How many there are.
# The deals below a million that cannot be won.
IMPOSSIBLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


class FreeCell(PileGame):
    """The rules, for a deck from `deck_for`."""

    column_rule = Columns(COLUMNS, builds=down_in_alternate_colours)
    cell_count = CELLS
    scoring = Scoring(up=10, other_move=-1)

    def deal_out(self) -> None:
        while self.stock:
            self.deal_a_row(self.columns)

    def longest_run(self, starts_a_column: bool) -> int:
        """As many as could go one by one, through the free cells and the other empty columns."""
        spare_columns = self.columns.count([]) - starts_a_column
        return int((self.cells.count([]) + 1) * 2**spare_columns)


def deck_for(deal: int) -> list[int]:
    """From the aces, the twos and so on in order, each card is drawn by a fixed generator."""
    left = [at % 4 * KING + at // 4 for at in range(PACK)]
    deck, state = [], deal
    while left:
        state = (state * 214013 + 2531011) % 2**31
        at = (state >> 16) % len(left)
        deck.append(left[at])
        left[at] = left[-1]
        left.pop()
    return deck
