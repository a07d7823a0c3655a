"""A game of Klondike as it is dealt and recorded."""

from pocketdeck.data import beside
from pocketdeck.games.klondike.rules import Klondike
from pocketdeck.language import tr
from pocketdeck.piles.session import PileSession
from pocketdeck.saving.options import Chosen
from pocketdeck.shell.game.session import Deal, Session
from pocketdeck.solitaire.bank import ANY, Bank

BANKS = {1: Bank(beside(__file__, "draw-1.bin")), 3: Bank(beside(__file__, "draw-3.bin"))}


class KlondikeSession(PileSession):
    rules = Klondike
    kept_options = ("draw", "vegas")
    bank: "Bank | None" = BANKS[1]

    def __init__(self, deal: Deal, options: list[int], grade: int = ANY) -> None:
        """Vegas has no bank, since those wins may need any number of passes."""
        draw, vegas = options
        self.bank = None if vegas else BANKS[draw]
        super().__init__(deal, options, ANY if vegas else grade)

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        kept = [1, False] if challenge else [options["draw"], options["vegas"]]
        return cls(deal, kept, options["deals"])

    @classmethod
    def bank_for(cls, options: Chosen) -> "tuple[Bank | None, str]":
        return None if options["vegas"] else BANKS[options["draw"]], f"bank {options['draw']}"

    @classmethod
    def rules_of(cls, mode: str, options: Chosen) -> str:
        words = tr("Klondike\nDraw: {number}").format(number=options["draw"])
        return words + ", " + tr("Vegas") if options["vegas"] else words

    def has_a_challenges_cards(self) -> bool:
        return bool(self.game.draw == 1)

    def tally_name(self) -> str:
        """Releases that had no clock kept the two draws together, and their games stay there."""
        kind = "vegas " if self.game.vegas else "draw "
        return kind + str(self.game.draw) if self.is_timed else "all"

    def best_name(self) -> str:
        if self.game.vegas:
            return "best " + self.tally_name()
        return f"best {self.tally_name()} {self.grade}" if self.is_timed else super().best_name()
