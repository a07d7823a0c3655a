"""A solitaire whose deals come from a bank, by the grade that the player has chosen."""

from pocketdeck.compat import Iterator
from pocketdeck.language import phrase, tr
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.records import Records
from pocketdeck.solitaire.bank import ANY, Bank, follow
from pocketdeck.solitaire.rules import Solitaire
from pocketdeck.solitaire.session import SolitaireSession

_GRADES = (phrase("Easy"), phrase("Medium"), phrase("Hard"))


class GradedSession(SolitaireSession):
    """A solitaire that can give hints, and whose deals may come from a bank."""

    bank: "Bank | None" = None  # With none, every deal is any shuffle.
    grade = ANY

    @classmethod
    def next_deal(cls, options: Chosen, records: Records, entropy: int) -> int:
        bank, name = cls.bank_for(options)
        grade = options["deals"] if bank else ANY
        if not bank or grade == ANY:
            return SolitaireSession.next_deal(options, records, entropy)
        return bank.next_deal(records, f"{name} {grade}", grade, entropy)

    @classmethod
    def bank_for(cls, options: Chosen) -> "tuple[Bank | None, str]":
        """With its name in the records."""
        return cls.bank, "bank"

    def just_dealt(self) -> Solitaire:
        again = self.restarted()
        assert isinstance(again, SolitaireSession)
        return again.game

    def banked_line(self) -> "bytes | None":
        """This deal's win as the bank stores it, if it is there."""
        return self.bank.line_of(self.deal) if self.bank and isinstance(self.deal, int) else None

    def is_banked(self) -> bool:
        return self.banked_line() is not None

    def winning_line(self) -> Iterator[int] | None:
        """The moves that win this deal from its start, if it is in the bank."""
        line = self.banked_line()
        return None if line is None else follow(self.just_dealt(), line)

    def title(self) -> str:
        if self.chosen or self.grade == ANY:
            return super().title()
        return tr("{game}, deal {number}").format(game=tr(_GRADES[self.grade]), number=self.deal)

    def best_name(self) -> str:
        return f"best {self.grade}"


def checked_grade(grade: int) -> int:
    """The grade of a save, or else ValueError."""
    if not 0 <= grade <= ANY:
        raise ValueError("no such grade")
    return grade
