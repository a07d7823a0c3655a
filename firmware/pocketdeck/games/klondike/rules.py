"""The rules of Klondike."""

from pocketdeck.games.klondike import simple_player
from pocketdeck.piles.game import PileGame
from pocketdeck.piles.kinds import (
    ENDLESS,
    Columns,
    Foundations,
    Scoring,
    Stock,
    down_in_alternate_colours,
)

COLUMNS = 7
STANDARD = Scoring(up=10, from_the_waste=5, turned=5, back=-15)
VEGAS = Scoring(start=-52, up=5, back=-5)
VEGAS_PASSES = {1: 1, 3: 3}  # By how many cards are drawn.


class Klondike(PileGame):
    column_rule = Columns(COLUMNS, builds=down_in_alternate_colours, kings_only=True)
    foundation_rule = Foundations(gives_back=True)
    rank = simple_player.rank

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
