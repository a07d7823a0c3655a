"""The screen on which a session is played."""

from pocketdeck.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.widgets.result import Report


class Table(Screen):
    def show_deal(self) -> None:
        """Called once it is open on a new game."""

    def show_resumed(self) -> None:
        """Called once it is open on a saved game, which may prove to be over."""

    def report(self) -> "Report":
        """The game's own words for its result. The lifecycle adds the records and the way on."""
        raise NotImplementedError
