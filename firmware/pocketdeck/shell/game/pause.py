"""The menu that covers a table, so that a pause is no time to think."""

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import GOLD
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import Actions
from pocketdeck.shell.widgets.menu import Item, Menu


class PauseMenu(Menu):
    """The menu that covers a table, with New game, Restart deal and the ways out."""

    top = HEADER + BODY_HEIGHT + 8

    def __init__(self, shell: GameShell, session: Session, items: list[Item]) -> None:
        """`items` are the game's own rows, which follow Resume."""
        new_game = Item(
            phrase("New game"), lambda: shell.ask_to_start(session.mode), phrase("Ends this one")
        )
        items = [Item(phrase("Resume", "menu row"), shell.close)] + items + [new_game]
        items.append(
            Item(phrase("Restart deal"), shell.restart, phrase("The same cards from the start"))
        )
        if session.replaced:
            note = phrase("The game before this one")
            items.append(Item(phrase("Back to the old game"), shell.bring_back, note))
        items.append(Item(shell.title + " menu", shell.open_menu, phrase("This game is kept")))
        items[-1].shown = tr("{game} menu").format(game=tr(shell.title))
        items.append(Item(phrase("Main menu"), shell.go_home, phrase("This game is kept")))
        super().__init__(shell, "paused", phrase("Paused"), items)
        always: Actions = (A, phrase("Choose"), self.choose), (X, phrase("New"), new_game.choose)
        unlabelled: Actions = (
            (Y | B, "", shell.close),
            (UP | DOWN, "", self.move),
            (LEFT | RIGHT, "", self.turn),
        )
        self._usual: Actions = always + ((Y, phrase("Resume"), shell.close),) + unlabelled
        self._in_the_first_row = self._usual
        hints = [item.choose for item in items if item.is_the_hint]
        if hints:
            hint: Actions = ((RIGHT, phrase("Hint"), lambda _: shell.do_next(hints[0])),)
            self._in_the_first_row = always + hint + unlabelled
        self._subtitle = session.title()
        self._subtitle_layer = self.reserve()

    def after_event(self) -> None:
        """In any other row Right may be meant for an option, and a hint has its price."""
        self.actions = self._usual if self.index else self._in_the_first_row

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if scene.layer(self._subtitle_layer, 0):
            scene.text(self._subtitle, 0, HEADER + 3, scene.width, GOLD, CENTRE)
