"""A game of Golf as it is dealt and saved."""

from pocketdeck.data import beside
from pocketdeck.games.golf.rules import Golf
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.save_format import field
from pocketdeck.shell.game.session import Deal, Fields, Session
from pocketdeck.solitaire.bank import ANY, Bank
from pocketdeck.solitaire.graded import GradedSession, checked_grade
from pocketdeck.solitaire.session import deck_of


class GolfSession(GradedSession):
    bank = Bank(beside(__file__, "bank.bin"))

    def __init__(self, deal: Deal, grade: int = ANY) -> None:
        super().__init__(deal, Golf(deck_of(deal)))
        self.grade = grade

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        return cls(deal, options["deals"])

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        return cls(fields["deal"], checked_grade(ANY - field(fields, "ease", 0))).restore(fields)

    def fields(self) -> Fields:
        fields = super().fields()
        fields["ease"] = ANY - self.grade  # So that release 2's saves, which lack it, are ungraded.
        return fields

    def restarted(self) -> Session:
        return GolfSession(self.deal, self.grade)

    def best_name(self) -> str:
        return "best all" if self.grade == ANY else super().best_name()
