"""A game of Klondike as it is dealt and saved."""

from pocketdeck.data import beside
from pocketdeck.games.klondike.rules import MOST_MOVES, Klondike
from pocketdeck.language import tr
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.save_format import field
from pocketdeck.shell.game.session import Deal, Fields, Session
from pocketdeck.solitaire.bank import Bank
from pocketdeck.solitaire.graded import GradedSession, checked_grade
from pocketdeck.solitaire.session import deck_of

BANKS = {1: Bank(beside(__file__, "draw-1.bin")), 3: Bank(beside(__file__, "draw-3.bin"))}


class KlondikeSession(GradedSession):
    game: Klondike

    def __init__(self, deal: Deal, draw: int, grade: int) -> None:
        self.bank, self.grade = BANKS[draw], grade
        super().__init__(deal, Klondike(deck_of(deal), draw))

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        return cls(deal, 1 if challenge else options["draw"], options["deals"])

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        if len(field(fields, "moves", [])) > MOST_MOVES:
            raise ValueError("there are too many moves")
        grade = checked_grade(field(fields, "grade", 0))
        return cls(fields["deal"], field(fields, "draw", 0), grade).restore(fields)

    @classmethod
    def bank_for(cls, options: Chosen) -> tuple[Bank, str]:
        return BANKS[options["draw"]], f"bank {options['draw']}"

    @classmethod
    def rules_of(cls, mode: str, options: Chosen) -> str:
        return tr("Klondike\nDraw: {number}").format(number=options["draw"])

    def fields(self) -> Fields:
        fields = super().fields()
        fields["draw"], fields["grade"] = self.game.draw, self.grade
        return fields

    def restarted(self) -> Session:
        return KlondikeSession(self.deal, self.game.draw, self.grade)

    def has_a_challenges_cards(self) -> bool:
        return self.game.draw == 1
