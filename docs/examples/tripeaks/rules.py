"""The rules of TriPeaks. A match is the place of a free card, which goes onto the waste.

Places 0 to 27 are the three peaks, row by row from their tops.
"""

from pocketdeck.solitaire.cards import KING, value
from pocketdeck.solitaire.rules import Solitaire

# How far each card is from the left, in half cards. A card lies on those half a card to each side.
_BY_ROW = ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
SPOTS = [(row, column) for row, columns in enumerate(_BY_ROW) for column in columns]
ROWS = len(_BY_ROW)
# For each place, the bits of the two places that cover it.
COVERS = [3 << SPOTS.index((row + 1, column - 1)) if row + 1 < ROWS else 0 for row, column in SPOTS]


class TriPeaks(Solitaire):
    size = len(SPOTS)

    def __init__(self, deck: list[int]) -> None:
        super().__init__(deck)
        self.waste.append(self.stock.pop())

    def playable(self) -> list[int]:
        """The free cards, from left to right."""
        standing = [place for place in range(self.size) if self.standing >> place & 1]
        free = [place for place in standing if not self.standing & COVERS[place]]
        return sorted(free, key=lambda place: SPOTS[place][1])

    def matches(self) -> list[int]:
        """One rank above or below the waste's top card. King and ace are neighbours."""
        top = value(self.waste[-1])
        steps = [(place, (value(self.deck[place]) - top) % KING) for place in self.playable()]
        return [place for place, step in steps if step in (1, KING - 1)]

    def take_match(self, match: int, displaced: list[int]) -> None:
        self.standing ^= 1 << match
        self.waste.append(self.deck[match])

    def put_back(self, match: int, displaced: list[int]) -> None:
        self.standing |= 1 << match
        self.waste.pop()
