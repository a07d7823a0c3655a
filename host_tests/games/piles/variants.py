"""Games of other shapes, as a maker would declare them."""

from pocketdeck.games.freecell.rules import FreeCell
from pocketdeck.games.klondike.rules import Klondike
from pocketdeck.piles.game import PileGame
from pocketdeck.piles.kinds import Columns, Stock, cards_of, down_in_alternate_colours, down_in_suit
from pocketdeck.solitaire.cards import deck_for, suit, value


class BakersGame(FreeCell):
    column_rule = Columns(8, builds=down_in_suit)


class DoubleFreeCell(FreeCell):
    decks, cell_count = 2, 6
    column_rule = Columns(10, builds=down_in_alternate_colours)


class FortyThieves(PileGame):
    decks = 2
    column_rule = Columns(10, builds=down_in_suit, runs=lambda card: ())
    stock_rule = Stock(passes=1)

    def deal_out(self):
        for _ in range(4):
            self.deal_a_row(self.columns)


class Yukon(FreeCell):
    cell_count = 0
    column_rule = Columns(
        7, builds=down_in_alternate_colours, runs=lambda card: tuple(range(52)), kings_only=True
    )
    longest_run = PileGame.longest_run

    def deal_out(self):
        super().deal_out()
        self.hidden = [5] * 7


class Fortress(FreeCell):
    cell_count = 0
    column_rule = Columns(
        10,
        builds=lambda card: sum((cards_of(value(card) + by, (suit(card),)) for by in (1, -1)), ()),
        runs=lambda card: (),
    )


class Easthaven(PileGame):
    column_rule = Columns(4, builds=down_in_alternate_colours)
    stock_rule = Stock(has_a_waste=False)

    def deal_out(self):
        for _ in range(3):
            self.deal_a_row(self.columns)
        self.hidden = [2] * 4


class Vegas(Klondike):
    def __init__(self, deck):
        super().__init__(deck, 3, vegas=True)


VARIANTS = [FreeCell, BakersGame, DoubleFreeCell, FortyThieves, Yukon, Fortress, Easthaven, Vegas]


def dealt(rules, deal):
    return rules(deck_for(deal, rules.decks))
