"""The rules of Spider."""

from pocketdeck.piles.game import PileGame
from pocketdeck.piles.kinds import (
    Columns,
    Foundations,
    Scoring,
    Stock,
    down_in_any_suit,
    down_in_suit,
)
from pocketdeck.solitaire.cards import HEARTS, KING, PACK, SPADES


class Spider(PileGame):
    decks = 2
    column_rule = Columns(10, builds=down_in_any_suit, runs=down_in_suit)
    foundation_rule = Foundations(whole_suits=True)
    stock_rule = Stock(has_a_waste=False)
    scoring = Scoring(start=500, up=100, other_move=-1)

    def __init__(self, deck: list[int], suits: int) -> None:
        super().__init__([_of_fewer_suits(card, suits) for card in deck])

    def deal_out(self) -> None:
        """Four columns get six cards and the rest five. Only the last of each is face up."""
        for _ in range(5):
            self.deal_a_row(self.columns)
        self.deal_a_row(self.columns[:4])
        self.hidden = [len(column) - 1 for column in self.columns]

    def can_deal(self) -> bool:
        """Not while a column is empty."""
        return super().can_deal() and all(self.columns)


def _of_fewer_suits(card: int, suits: int) -> int:
    """The same rank, as a spade or a heart. Each further copy of a card has PACK added."""
    copy, which = divmod(card // KING, suits)
    return copy * PACK + (SPADES, HEARTS)[which] * KING + card % KING
