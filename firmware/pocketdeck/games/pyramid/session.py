"""A game of Pyramid as it is dealt, saved and recorded."""

from pocketdeck.games.pyramid import bank
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.language import phrase, tr
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.records import Records
from pocketdeck.saving.save_format import field
from pocketdeck.shell.game.session import Deal, Fields, Session
from pocketdeck.solitaire.session import SolitaireSession, deck_of

# The option Deals: the bank's three grades, in its order, and then deals that may be impossible.
_GRADES = (phrase("Easy"), phrase("Medium"), phrase("Hard"))
_ANY = 3


class PyramidSession(SolitaireSession):
    game: Pyramid

    def __init__(self, deal: Deal, shuffled: bool, grade: int) -> None:
        super().__init__(deal, Pyramid(deck_of(deal), shuffled))
        self.grade = grade

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        return cls(deal, bool(challenge) or options["shuffled"], options["deals"])

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        grade = field(fields, "grade", 0)
        if not 0 <= grade <= _ANY:
            raise ValueError("no such grade")
        return cls(fields["deal"], field(fields, "shuffled", False), grade).restore(fields)

    @classmethod
    def migrate(cls, fields: Fields, version: int) -> Fields:
        fields["begun"] = bool(fields["moves"])
        fields["hints"], fields["mistakes"] = int(fields["aided"]), 0  # Format 1 did not count.
        return SolitaireSession.migrate(fields, version)

    @classmethod
    def next_deal(cls, options: Chosen, records: Records, entropy: int) -> int:
        if options["deals"] == _ANY:
            return SolitaireSession.next_deal(options, records, entropy)
        return bank.next_deal(records, options["deals"], entropy)

    @classmethod
    def rules_of(cls, mode: str, options: Chosen) -> str:
        return tr("Pyramid\nRedeal: {order}").format(order=options.label("shuffled"))

    def fields(self) -> Fields:
        fields = super().fields()
        fields["shuffled"], fields["grade"] = self.game.shuffled, self.grade
        return fields

    def restarted(self) -> Session:
        return PyramidSession(self.deal, self.game.shuffled, self.grade)

    def title(self) -> str:
        if self.chosen or self.grade == _ANY:
            return super().title()
        return tr("{game}, deal {number}").format(game=tr(_GRADES[self.grade]), number=self.deal)

    def best_name(self) -> str:
        return f"best {self.grade}"
