"""Release 2's pause menu, which was told how to restart the deal."""

from pocketdeck.compat import Any, Callable
from pocketdeck.shell.game import pause


class PauseMenu(pause.PauseMenu):
    def __init__(
        self, lifecycle: Any, session: Any, items: Any, restart: Callable[[], object]
    ) -> None:
        lifecycle.restart = restart
        super().__init__(lifecycle, session, items)
