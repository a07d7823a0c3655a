"""The rules of Klondike."""

from pocketdeck.piles.game import PileGame
from pocketdeck.piles.kinds import (
    ENDLESS,
    WASTE,
    Columns,
    Foundations,
    Scoring,
    Stock,
    down_in_alternate_colours,
)
from pocketdeck.piles.packing import UP
from pocketdeck.solitaire.cards import KING, value

COLUMNS = 7  # How many there are.
STANDARD = Scoring(up=10, from_the_waste=5, turned=5, back=-15)
VEGAS = Scoring(start=-52, up=5, back=-5)
VEGAS_PASSES = {1: 1, 3: 3}  # By how many cards are drawn.
# The ranks of moves, from the worst. One that turns a card gains one for each that is face down.
_BARES_A_CARD_THAT_GOES_UP, _MAKES_ROOM_FOR_A_KING, _GOES_UP, _FROM_THE_WASTE, _TURNS = range(5)


class Klondike(PileGame):
    """The rules, drawing one card or three."""

    column_rule = Columns(COLUMNS, builds=down_in_alternate_colours, kings_only=True)
    foundation_rule = Foundations(gives_back=True)

    def __init__(self, deck: list[int], draw: int, vegas: bool = False) -> None:
        self.draw, self.vegas = draw, vegas
        self.stock_rule = Stock(draw, passes=VEGAS_PASSES[draw] if vegas else ENDLESS)
        self.scoring = VEGAS if vegas else STANDARD
        super().__init__(deck)

    def deal_out(self) -> None:
        """The columns get from one to seven cards, and only the last of each is face up."""
        for row in range(COLUMNS):
            self.deal_a_row(self.columns[row:])
        self.hidden = list(range(COLUMNS))

    def rank(self, source: int, at: int, to: int) -> "int | None":
        """As a simple player would, who never shuffles cards between columns for nothing.

        The bank's lines are stored as departures from this order, so a change needs `make bank`.
        """
        if self.kinds[source] == WASTE:
            return _GOES_UP if to == UP else _FROM_THE_WASTE
        column = self.columns[source]
        if 0 < at == self.hidden[source]:
            return _TURNS + at
        if to == UP:
            return _GOES_UP
        if at:
            return _BARES_A_CARD_THAT_GOES_UP if self.goes_up(column[at - 1]) else None
        if [] in self.columns or value(column[0]) == KING:
            return None
        waiting = [each[down] for each, down in zip(self.columns, self.hidden) if down]
        return _MAKES_ROOM_FOR_A_KING if KING in map(value, waiting + self.waste[-1:]) else None
