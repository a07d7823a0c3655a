"""A game of Golf as it is dealt and saved."""

from pocketdeck.games.fairway.rules import Golf

from pocketdeck.solitaire.session import SolitaireSession, deck_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.lifecycle.session import Deal, Fields, Session

    from pocketdeck.saving.options import Options


class GolfSession(SolitaireSession):
    def __init__(self, deal: "Deal") -> None:
        super().__init__(deal, Golf(deck_of(deal)))

    @classmethod
    def new(cls, mode: str, deal: "Deal", options: "Options", challenge: int) -> "Session":
        return cls(deal)

    @classmethod
    def from_fields(cls, fields: "Fields") -> "Session":
        return cls(fields["deal"]).restore(fields)

    def restarted(self) -> "Session":
        return GolfSession(self.deal)
