"""Playing Pyramid: what it adds to any solitaire is its help."""

from pocketdeck.games.pyramid import bank
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.games.pyramid.screens.spread import PyramidSpread
from pocketdeck.games.pyramid.screens.watch import Watch
from pocketdeck.games.pyramid.session import PyramidSession
from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.widgets.menu import Item
from pocketdeck.shell.widgets.result import Report
from pocketdeck.solitaire.screens.play import Play
from pocketdeck.solitaire.session import WATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.games.pyramid.screens.hint import Hints


class PyramidPlay(Play):
    cannot_deal = phrase("No more to deal. Look for a pair!")
    game: Pyramid
    _hints: "Hints | None" = None

    def __init__(self, shell: GameShell, session: PyramidSession) -> None:
        super().__init__(shell, session, PyramidSpread)

    def pause_items(self) -> list[Item]:
        items = [
            Item(
                phrase("Hint"),
                self._hint,
                phrase("A helped deal sets no record"),
                phrase("No record"),
            )
        ]
        if self.winning_line():
            items.append(self._watch_row())
        return items

    def report(self) -> Report:
        report = super().report()
        if not report.won and self.winning_line():
            report.items.append(self._watch_row())
        return report

    def refresh(self) -> None:
        super().refresh()
        self._thinking: Iterator[bool] | None = None
        if self._hints:
            self._hints.proved = min(self._hints.proved, self.game.depth())

    def tick(self, ms: int) -> bool:
        changed = False
        if self._thinking:
            try:
                changed = next(self._thinking)
            except StopIteration:
                self._thinking, changed = None, True
        return super().tick(ms) or changed

    def next_tick_ms(self) -> int:
        return 0 if self._thinking else super().next_tick_ms()

    def is_busy(self) -> bool:
        return bool(self._thinking) or super().is_busy()

    def ask_for_hint(self) -> None:
        if not self._hints:
            # The search is large, and most games never need it.
            from pocketdeck.games.pyramid.screens.hint import Hints

            self._hints = Hints(self, self.game, self.winning_line)
        self._thinking = self._hints.think()

    def winning_line(self) -> "Iterator[int] | None":
        deal = self.session.deal
        return bank.winning_line(deal, self.game.shuffled) if isinstance(deal, int) else None

    def _hint(self) -> None:
        self.shell.close()
        self.ask_for_hint()

    def _watch_row(self) -> Item:
        """The price is in the row, as a result has no notes and a tap does not wait for one."""
        price = phrase("Blue tick") if self.session.challenge else phrase("No record")
        return Item(
            phrase("Watch it being won"), self._watch, phrase("A helped deal sets no record"), price
        )

    def _watch(self) -> None:
        self.shell.play(WATCH)
        self.shell.open(Watch(self.shell, self.game, self.winning_line() or iter(())))
