"""A game of TriPeaks as it is dealt and saved."""

from pocketdeck.saving.options import Chosen
from pocketdeck.shell.game.session import Deal, Fields, Session
from pocketdeck.solitaire.session import SolitaireSession, deck_of

from .rules import TriPeaks


class TriPeaksSession(SolitaireSession):
    def __init__(self, deal: Deal) -> None:
        super().__init__(deal, TriPeaks(deck_of(deal)))

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        return cls(deal)

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        return cls(fields["deal"]).restore(fields)

    def restarted(self) -> Session:
        return TriPeaksSession(self.deal)
