"""Playing a solitaire that has a bank: a hint, Watch it being won, and the shared options."""

from pocketdeck.compat import Iterator
from pocketdeck.graphics.colours import SKY
from pocketdeck.language import phrase
from pocketdeck.shell.keys import Y
from pocketdeck.shell.screen import HELD
from pocketdeck.shell.widgets.menu import Item
from pocketdeck.shell.widgets.result import Report
from pocketdeck.solitaire.graded import GradedSession
from pocketdeck.solitaire.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.search import Advice, Search

_NO_RECORD = phrase("A helped deal sets no record")


class HelpedPlay(Play):
    session: GradedSession
    sure_hint, unsure_hint = phrase("This move leads to a win"), phrase("This move may not win")
    proved = -1  # The greatest depth, on the way here, that a hint has proved to win.

    def appear(self) -> None:
        self.sleep_after_ms = 60_000 * self.shell.options["sleep"]
        if not self.shell.options["quick"]:
            self.actions = tuple([each for each in self.actions if each[0] != Y | HELD])

    def advice(self) -> "tuple[Search[Advice], Search[int]]":
        """The searches for a hint and for the way back. A game may have better ones."""
        from pocketdeck.solitaire.search import assess, moves_to_undo

        return (
            assess(self.game, self.session.just_dealt, self.winning_line),
            moves_to_undo(self.game, self.winning_line, self.proved),
        )

    def winning_line(self) -> Iterator[int] | None:
        return self.session.winning_line()

    def ask_for_hint(self) -> None:
        from pocketdeck.solitaire.screens.hint import SHOWN_MS, think

        self.shell.messages.say(phrase("Thinking..."), SKY, SHOWN_MS)
        self._thinking: Iterator[None] | None = think(self, *self.advice())

    def pause_items(self) -> list[Item]:
        items = [Item(phrase("Hint", "menu row"), self._hint, _NO_RECORD, phrase("No record"))]
        return items + self._watch_rows()

    def report(self) -> Report:
        report = super().report()
        report.items += [] if report.won else self._watch_rows()
        return report

    def refresh(self) -> None:
        super().refresh()
        self._thinking, self.proved = None, min(self.proved, self.game.depth())

    def tick(self, ms: int) -> bool:
        changed = False
        if self._thinking:
            try:
                next(self._thinking)
            except StopIteration:
                self._thinking, changed = None, True
        return super().tick(ms) or changed

    def next_tick_ms(self) -> int:
        return 0 if self._thinking else super().next_tick_ms()

    def is_busy(self) -> bool:
        return bool(self._thinking) or super().is_busy()

    def _hint(self) -> None:
        self.shell.close()
        self.ask_for_hint()

    def _watch_rows(self) -> list[Item]:
        """The price is in the row, as a result has no notes and a tap does not wait for one."""
        price = phrase("Blue tick") if self.session.challenge else phrase("No record")
        row = Item(phrase("Watch it being won"), self._watch, _NO_RECORD, price)
        return [row] if self.session.is_banked() else []

    def _watch(self) -> None:
        self._thinking = None  # Its memory is needed.
        from pocketdeck.solitaire.screens.watch import watch

        watch(self)
