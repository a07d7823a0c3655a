"""The menu that covers a table, so that a pause is no time to think."""

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import GOLD
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.widgets.menu import Item, Menu


class PauseMenu(Menu):
    top = HEADER + BODY_HEIGHT + 8

    def __init__(self, shell: GameShell, session: Session, items: list[Item]) -> None:
        """`items` are the game's own rows, which follow Resume."""
        new_game = Item("New game", lambda: shell.ask_to_start(session.mode), "Ends this one")
        items = [Item("Resume", shell.close)] + items + [new_game]
        items.append(Item("Restart deal", shell.restart, "The same cards from the start"))
        items.append(Item(shell.title + " menu", shell.open_menu, "This game is kept"))
        items.append(Item("Main menu", shell.go_home, "This game is kept"))
        super().__init__(shell, "paused", "Paused", items)
        self.actions = (
            (A, "Choose", self.choose),
            (X, "New", new_game.choose),
            (Y, "Resume", shell.close),
            (B, "", shell.close),
            (UP | DOWN, "", self.move),
            (LEFT | RIGHT, "", self.turn),
        )
        self._subtitle = session.title()
        self._subtitle_layer = self.reserve()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if scene.layer(self._subtitle_layer, 0):
            scene.text(self._subtitle, 0, HEADER + 3, scene.width, GOLD, CENTRE)
