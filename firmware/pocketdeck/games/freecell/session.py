"""A game of FreeCell as it is dealt."""

from pocketdeck.data import beside
from pocketdeck.games.freecell.rules import IMPOSSIBLE, FreeCell, deck_for
from pocketdeck.piles.session import PileSession
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.records import Records
from pocketdeck.solitaire.bank import Bank

BANK = Bank(beside(__file__, "bank.bin"))


class FreeCellSession(PileSession):
    rules = FreeCell
    bank = BANK

    def deck(self) -> list[int]:
        return deck_for(self.deal) if isinstance(self.deal, int) else super().deck()

    @classmethod
    def next_deal(cls, options: Chosen, records: Records, entropy: int) -> int:
        deal = super().next_deal(options, records, entropy)
        return deal + 1 if deal in IMPOSSIBLE else deal
