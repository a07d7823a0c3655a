"""Playing a solitaire with help: a hint, Watch it being won, and the shared options."""

from pocketdeck.compat import Iterator
from pocketdeck.graphics.colours import SKY
from pocketdeck.language import phrase
from pocketdeck.shell.keys import Y
from pocketdeck.shell.screen import HELD
from pocketdeck.shell.widgets.result import Report
from pocketdeck.solitaire.graded import GradedSession
from pocketdeck.solitaire.rules import HOPELESS, NO_MOVE
from pocketdeck.solitaire.screens.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.widgets.menu import Item
    from pocketdeck.solitaire.search import Advice, Search

_THINKING_MS = 10_000  # Longer than any hint takes.
_NO_RECORD = phrase("A helped deal sets no record")


class HelpedPlay(Play):
    session: GradedSession
    sure_hint, unsure_hint = phrase("This move leads to a win"), phrase("This move may not win")
    proved = -1  # The most moves, on the way here, after which a hint has proved a win.
    hinted = NO_MOVE  # The move that a hint is showing.
    _thinking: "Search[tuple[int, int, int]] | None" = None
    _found: "tuple[int, int, int] | None" = None  # The next tick shows it.

    def appear(self) -> None:
        self.sleep_after_ms = 60_000 * self.shell.options.get("sleep", 1)
        if not self.shell.options.get("quick", True):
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
        self.shell.messages.say(phrase("Thinking..."), SKY, _THINKING_MS)
        self._thinking = _think(*self.advice())

    def pause_items(self) -> "list[Item]":
        from pocketdeck.shell.widgets.menu import Item

        items = [Item(phrase("Hint", "menu row"), self._hint, _NO_RECORD, phrase("No record"))]
        return items + self._watch_rows()

    def report(self) -> Report:
        report = super().report()
        report.items += [] if report.won else self._watch_rows()
        return report

    def refresh(self) -> None:
        super().refresh()
        self._thinking, self._found, self.hinted = None, None, NO_MOVE
        self.proved = min(self.proved, self.game.forgotten + self.game.depth())

    def pick(self, place: int) -> None:
        super().pick(place)
        self.hinted = NO_MOVE

    def tick(self, ms: int) -> bool:
        found, self._found = self._found, None
        if found:
            from pocketdeck.solitaire.screens.hint import show

            show(self, *found)
        elif self._thinking:
            try:
                next(self._thinking)
            except StopIteration as end:
                self._thinking, self._found = None, end.value
        return super().tick(ms) or bool(found)

    def next_tick_ms(self) -> int:
        return 0 if self._thinking else 1 if self._found else super().next_tick_ms()

    def is_busy(self) -> bool:
        return bool(self._thinking or self._found) or super().is_busy()

    def _hint(self) -> None:
        shell = self.shell
        if not shell.is_cramped:
            shell.close()
            self.ask_for_hint()
            return
        # There is no room to think and to draw cards at once, so the menu's picture stays up.
        shell.messages.say(phrase("Thinking..."), SKY)
        shell.draw()
        shell.close()
        self._found = shell.think(_think(*self.advice()))
        shell.make_room()

    def _watch_rows(self) -> "list[Item]":
        """The price is in the row, as a result has no notes and a tap does not wait for one."""
        from pocketdeck.shell.widgets.menu import Item

        price = phrase("Blue tick") if self.session.challenge else phrase("No record")
        row = Item(phrase("Watch it being won"), self._watch, _NO_RECORD, price)
        return [row] if self.session.is_banked() else []

    def _watch(self) -> None:
        self._thinking = None  # Its memory is needed.
        from pocketdeck.solitaire.screens.watch import watch

        watch(self)


def _think(assessment: "Search[Advice]", way_back: "Search[int]") -> "Search[tuple[int, int, int]]":
    """A move, its verdict and, at a dead end, how many moves ago the game could be won."""
    move, verdict = yield from assessment
    return move, verdict, (yield from way_back) if move == NO_MOVE or verdict == HOPELESS else 0
