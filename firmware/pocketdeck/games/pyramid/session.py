"""A game of Pyramid as it is dealt, saved and recorded."""

from pocketdeck.compat import Iterator
from pocketdeck.games.pyramid.bank import BANK, winning_line
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.language import tr
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.save_format import field
from pocketdeck.shell.game.session import Deal, Fields, Session
from pocketdeck.solitaire.graded import GradedSession, checked_grade
from pocketdeck.solitaire.session import SolitaireSession, deck_of


class PyramidSession(GradedSession):
    bank = BANK
    game: Pyramid

    def __init__(self, deal: Deal, shuffled: bool, grade: int) -> None:
        super().__init__(deal, Pyramid(deck_of(deal), shuffled))
        self.grade = grade

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        return cls(deal, bool(challenge) or options["shuffled"], options["deals"])

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        grade = checked_grade(field(fields, "grade", 0))
        return cls(fields["deal"], field(fields, "shuffled", False), grade).restore(fields)

    @classmethod
    def migrate(cls, fields: Fields, version: int) -> Fields:
        fields["begun"] = bool(fields["moves"])
        fields["hints"], fields["mistakes"] = int(fields["aided"]), 0  # Format 1 did not count.
        return SolitaireSession.migrate(fields, version)

    @classmethod
    def rules_of(cls, mode: str, options: Chosen) -> str:
        return tr("Pyramid\nRedeal: {order}").format(order=options.label("shuffled"))

    def fields(self) -> Fields:
        fields = super().fields()
        fields["shuffled"], fields["grade"] = self.game.shuffled, self.grade
        return fields

    def restarted(self) -> Session:
        return PyramidSession(self.deal, self.game.shuffled, self.grade)

    def winning_line(self) -> Iterator[int] | None:
        return winning_line(self.deal, self.game.shuffled) if isinstance(self.deal, int) else None
