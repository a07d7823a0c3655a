"""The shell as releases 1 and 2 showed it to a game."""

from pocketdeck.compat import Any
from pocketdeck.graphics.scene import Scene
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.game.table import Table
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.services import Services


class OldShell:
    def __init__(self, services: Services) -> None:
        self._services = services

    def __getattr__(self, name: str) -> Any:
        return getattr(self._services, name)

    def open(self, screen: Screen) -> None:
        self._services.open(with_labels(screen))


class OldLifecycle(OldShell):
    """Release 2's `lifecycle`, and its `lifecycle.shell` too. Its tables save and end a game."""

    def __init__(self, lifecycle: Lifecycle) -> None:
        super().__init__(lifecycle.services)
        self.shell = self
        self._lifecycle = lifecycle

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lifecycle if hasattr(self._lifecycle, name) else self._services, name)

    def conclude(self, session: Session) -> None:
        lifecycle = self._lifecycle
        if not lifecycle.is_over:  # The shell has already counted a game that was resumed so.
            lifecycle.count(session)
            self._services.saves.touch(session)
        lifecycle.is_over = False  # The table will ask for its result.

    def show_result(self, table: Table, session: object = None) -> None:
        self._lifecycle.show_result(table)

    def play_again(self, session: object = None) -> None:
        self._lifecycle.play_again()


def with_labels(screen: Any) -> Any:
    """Have a screen show its `labels`, if it has any, in place of those of its `actions`."""
    draw_labels = screen.draw_labels

    def draw(scene: Scene) -> None:
        actions = screen.actions
        screen.actions = getattr(screen, "labels", ()) or actions
        draw_labels(scene)
        screen.actions = actions

    screen.draw_labels = draw
    return screen
