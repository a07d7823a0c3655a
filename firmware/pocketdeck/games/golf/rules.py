"""The rules of Golf. A match is the place of a column's lowest card, which goes onto the waste.

Places 0 to 34 are the columns, row by row from the covered row.
"""

from pocketdeck.compat import Any
from pocketdeck.solitaire.cards import KING, value
from pocketdeck.solitaire.rules import DEAL, Solitaire

COLUMNS, ROWS = 7, 5  # Of the cards that are laid out.


class Golf(Solitaire):
    """The rules. A match is the place of a column's lowest card."""

    size = COLUMNS * ROWS

    def __init__(self, deck: list[int]) -> None:
        super().__init__(deck)
        self.waste.append(self.stock.pop())
        self.heights = [ROWS] * COLUMNS

    def playable(self) -> list[int]:
        """Each column's lowest card, from left to right."""
        heights = enumerate(self.heights)
        return [(height - 1) * COLUMNS + column for column, height in heights if height]

    def matches(self) -> list[int]:
        """One rank above or below the waste's top card. King and ace are neighbours."""
        top = value(self.waste[-1])
        return [
            at for at in self.playable() if (value(self.deck[at]) - top) % KING in (1, KING - 1)
        ]

    def choices(self) -> list[int]:
        """The tallest column first, as it has the most to free."""
        return sorted(self.matches(), reverse=True) + ([DEAL] if self.can_deal() else [])

    def is_at(self, other: Any) -> bool:
        """Only the top of the waste matters."""
        own = self.standing, self.stock, self.waste[-1]
        return own == (other.standing, other.stock, other.waste[-1])

    def take_match(self, match: int, displaced: list[int]) -> None:
        self.standing ^= 1 << match
        self.heights[match % COLUMNS] -= 1
        self.waste.append(self.deck[match])

    def put_back(self, match: int, displaced: list[int]) -> None:
        self.standing |= 1 << match
        self.heights[match % COLUMNS] += 1
        self.waste.pop()
