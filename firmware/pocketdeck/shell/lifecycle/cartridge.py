"""The contract between the shell and a game.

A game's `cartridge.py` holds one `Cartridge`, named CARTRIDGE. It is all that loads with the game's
menu, so each function in it imports what it needs only when it is called.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.saving.options import OptionList
    from pocketdeck.shell.lifecycle.lifecycle import Lifecycle
    from pocketdeck.shell.lifecycle.session import Session
    from pocketdeck.shell.lifecycle.table import Table
    from pocketdeck.shell.screen import Screen

    Row = tuple[str, str, str]  # A label, a name in the code, and a note for the foot of the menu.
    Page = Callable[[Lifecycle], Screen]


class Cartridge:
    def __init__(
        self,
        *,
        modes: "tuple[Row, ...]",
        sessions: "Callable[[], type[Session]]",
        table: "Callable[[Lifecycle, Any], Table]",
        modules: str,
        instructions: "Page",
        options: "OptionList | None" = None,
        option_rows: "tuple[Row, ...]" = (),
        bests: tuple[tuple[str, str], ...] = (),
        lesson: "Page | None" = None,
        statistics: "Page | None" = None,
        high_scores: "Page | None" = None,
        challenges: "tuple[str, str] | None" = None,
    ) -> None:
        self.modes = modes  # The ways to play, each a row of the menu.
        self.sessions = sessions  # Gives the class that deals, saves and scores one game.
        self.table = table  # Makes the screen on which a session is played.
        # What a table needs, each after what it imports, with spaces between and no `pocketdeck.`.
        # They load while the menu is idle, and stay loaded for as long as the game is open.
        self.modules = modules
        self.instructions = instructions
        self.options = options or {}
        self.option_rows = option_rows
        self.bests = (
            bests  # The label and the name of each high score on the usual statistics page.
        )
        self.lesson = lesson
        self.statistics = statistics  # In place of the usual page.
        self.high_scores = high_scores
        self.challenges = challenges  # Their mode, and the path of their deals: three bytes each.
