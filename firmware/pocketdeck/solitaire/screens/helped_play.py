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


class HelpedPlay(Play):
    """A table that adds hints, and Watch it being won."""

    session: GradedSession
    sure_hint, unsure_hint = phrase("This move leads to a win"), phrase("This move may not win")
    proved = -1  # The most moves, on the way here, after which a hint has proved a win.
    hinted = NO_MOVE  # The move that a hint is showing.
    thinking: "Search[tuple[int, int, int]] | None" = None
    found: "tuple[int, int, int] | None" = None  # The next tick shows it.

    def appear(self) -> None:
        super().appear()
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

    def search_for_a_hint(self) -> "Search[tuple[int, int, int]]":
        """A move, its verdict and, at a dead end, how many moves ago the game could be won."""
        assessment, way_back = self.advice()
        move, verdict = yield from assessment
        return move, verdict, (yield from way_back) if move == NO_MOVE or verdict == HOPELESS else 0

    def ask_for_hint(self) -> None:
        self.shell.messages.say(phrase("Thinking..."), SKY, _THINKING_MS)
        self.thinking = self.search_for_a_hint()

    def pause_items(self) -> "list[Item]":
        from pocketdeck.solitaire.screens.help_rows import hint_row, watch_rows

        return [hint_row(self)] + watch_rows(self)

    def report(self) -> Report:
        report = super().report()
        if not report.won:
            from pocketdeck.solitaire.screens.help_rows import watch_rows

            report.items += watch_rows(self)
        return report

    def refresh(self) -> None:
        super().refresh()
        self.thinking, self.found, self.hinted = None, None, NO_MOVE
        self.proved = min(self.proved, self.game.forgotten + self.game.depth())

    def pick(self, place: int) -> None:
        super().pick(place)
        self.hinted = NO_MOVE

    def tick(self, ms: int) -> bool:
        found, self.found = self.found, None
        if found:
            from pocketdeck.solitaire.screens.hint import show

            show(self, *found)
        elif self.thinking:
            try:
                next(self.thinking)
            except StopIteration as end:
                self.thinking, self.found = None, end.value
        return super().tick(ms) or bool(found)

    def next_tick_ms(self) -> int:
        return 0 if self.thinking else 1 if self.found else super().next_tick_ms()

    def is_busy(self) -> bool:
        return bool(self.thinking or self.found) or super().is_busy()
