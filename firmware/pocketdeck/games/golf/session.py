"""A game of Golf as it is dealt and saved."""

from pocketdeck.games.golf.rules import Golf
from pocketdeck.saving.options import Chosen
from pocketdeck.shell.game.session import Deal, Fields, Session
from pocketdeck.solitaire.session import SolitaireSession, deck_of


class GolfSession(SolitaireSession):
    def __init__(self, deal: Deal) -> None:
        super().__init__(deal, Golf(deck_of(deal)))

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        return cls(deal)

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        return cls(fields["deal"]).restore(fields)

    def restarted(self) -> Session:
        return GolfSession(self.deal)
