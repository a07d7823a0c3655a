"""Playing Pyramid: what it adds to any solitaire is its help."""

from pocketdeck.games.pyramid.screens.spread import PyramidSpread
from pocketdeck.shell.widgets.menu import Item
from pocketdeck.solitaire.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.games.pyramid.rules import Pyramid
    from pocketdeck.games.pyramid.session import PyramidSession
    from pocketdeck.shell.lifecycle.lifecycle import Lifecycle
    from pocketdeck.shell.widgets.result import Report

_WATCH = "Watch it being won"


class PyramidPlay(Play):
    cannot_deal = "No passes left, but a match remains"
    game: "Pyramid"
    proved = -1  # The greatest depth, on the way to this position, that a hint has proved to win.

    def __init__(self, lifecycle: "Lifecycle", session: "PyramidSession") -> None:
        super().__init__(lifecycle, session, PyramidSpread)

    def pause_items(self) -> list[Item]:
        items = [Item("Hint", self._hint, "A helped deal sets no record", "Forfeits the record")]
        if self.winning_line():
            items.append(Item(_WATCH, self._watch, "It forfeits the record"))
        return items

    def report(self) -> "Report":
        report = super().report()
        if not report.won and self.winning_line():
            report.items.append(Item(_WATCH, self._watch))
        return report

    def refresh(self) -> None:
        super().refresh()
        self._thinking: Iterator[bool] | None = None
        self.proved = min(self.proved, self.game.depth())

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
        from pocketdeck.games.pyramid.screens.hint import think

        self._thinking = think(self)

    def winning_line(self) -> "Iterator[int] | None":
        from pocketdeck.games.pyramid.bank import winning_line

        deal = self.session.deal
        return winning_line(deal, self.game.shuffled) if isinstance(deal, int) else None

    def forfeit_record(self) -> None:
        """The mark is saved at once, or switching off would keep the help and lose the mark."""
        is_new = not self.session.aided
        self.session.aided = True
        self.lifecycle.saves.touch(self.session)
        if is_new:
            self.lifecycle.saves.write_all()

    def _hint(self) -> None:
        self.shell.close()
        self.ask_for_hint()

    def _watch(self) -> None:
        from pocketdeck.games.pyramid.screens.watch import Watch

        self.forfeit_record()
        self.shell.open(Watch(self))
