"""The question that is asked before anything is lost."""

from pocketdeck.compat import Callable
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import Context
from pocketdeck.shell.widgets.menu import Item, Menu
from pocketdeck.shell.widgets.paragraph import draw_paragraph


class Confirm(Menu):
    """Cancel is chosen to begin with, so that a second tap does no harm."""

    top = 150

    def __init__(
        self, shell: Context, title: str, question: str, verb: str, action: Callable[[], object]
    ) -> None:
        items = [Item(phrase("Cancel"), shell.close), Item(verb, self._go_ahead)]
        super().__init__(shell, "confirm", title, items)
        self._question = question
        self._action = action
        self._question_layer = self.reserve()

    def _go_ahead(self) -> None:
        self.shell.close()
        self._action()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if scene.layer(self._question_layer, 0):
            draw_paragraph(scene, self._question, HEADER, self.top)
