"""The screen on which a session is played, and all that a game may ask of the shell."""

from pocketdeck.saving.options import Chosen
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.screen import Context, Screen
from pocketdeck.shell.widgets.menu import Item
from pocketdeck.shell.widgets.result import Report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, Protocol

    class GameShell(Context, Protocol):
        """What a game's screens have as `self.shell`."""

        name: str
        title: str
        is_cramped: bool  # Whether the heap is as small as a Pico W's.

        @property
        def is_over(self) -> bool:
            """Whether the last move ended the game."""

        @property
        def options(self) -> Chosen:
            """The game's options as they are now, by key."""

        def play(self, move: int) -> None:
            """Have the session make a move. The shell saves it, and counts a game that it ends."""

        def let_pass(self, ms: int) -> int:
            """The same for time on the session's clock. Returns what `Session.advance` does."""

        def save_soon(self) -> None:
            """For a session that has changed by neither of those."""

        def think(self, search: Generator[None, None, Any]) -> Any:
            """Run a search that takes seconds to its end. Keys pressed meanwhile are dropped."""

        def make_room(self) -> None:
            """A cramped heap lets go of the code that was loaded late for the screen on top.

            It lets go of a menu or a table below as well, and `close` then opens that afresh.
            """

        def back_to_the_table(self, then: Callable[[Any], None]) -> None:
            """As `close`. `then` is given the table, which in a cramped heap is a new one."""

        def show_result(self, table: "Table") -> None: ...

        def record(self, name: str, length: int = 0) -> list[int]:
            """A high score or a statistic, made up to `length` with zeros."""

        def clear_high_scores(self) -> None: ...

        def option_row(self, key: str, note: str) -> Item:
            """A row for a menu, which changes one of the game's options."""

        def sound_row(self, note: str = "") -> Item:
            """A row for a menu, which turns the sound on and off."""

        def start(
            self, mode: str, deal: None = None, challenge: int = 0, for_good: bool = True
        ) -> None:
            """Unless it is `for_good`, the old game can be brought back until the new one ends."""

        def ask_to_start(self, mode: str) -> None:
            """A new game, after asking if one is under way."""

        def restart(self) -> None:
            """Start the same deal again, after asking if that would end the game."""

        def play_again(self) -> None:
            """The same deal as a new game, which counts for nothing now that it has been seen."""

        def bring_back(self) -> None:
            """Return to the game that this one replaced, as if it had never been given up."""

        def open_menu(self) -> None:
            """Go to the game's own menu."""
else:
    GameShell = object


class Table(Screen):
    """It turns keys into moves for `shell.play`, and draws what comes of them."""

    shell: "GameShell"
    session: "Any"  # The game's own, with all its attributes.
    also_loads = ""  # A module that it imports late, but which is worth loading ahead.

    def __init__(self, shell: "GameShell", session: Session | None = None) -> None:
        """A lesson or a demonstration has no session, and nothing on it is saved."""
        super().__init__(shell)
        self.session = session
        self.name, self.title = self.name or shell.name, self.title or shell.title

    def show_deal(self) -> None:
        """Called once it is open on a new game."""

    def show_resumed(self) -> None:
        """Called once it is open on a saved game, which may be over."""

    def make_room(self) -> None:
        """Called before a result, or a solitaire's menu, is loaded to cover it."""
        self.shell.make_room()

    def report(self) -> Report:
        """The game's own words for its result. The shell adds the records and the way on."""
        raise NotImplementedError

    def shows_cursor(self) -> bool:
        """While it does not, a key of the pad may be a move."""
        return True

    def after_event(self) -> None:
        if self.shell.is_over and self.session and not self.is_busy():
            self.shell.show_result(self)
