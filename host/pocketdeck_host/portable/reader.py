"""Keeps the words on the screen, for a script's `state`, for taps and for a screen reader."""

from pocketdeck.graphics.atlas import BODY
from pocketdeck.graphics.scene import START, Scene
from pocketdeck.shell.layout import MESSAGE_LAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.loop import Shell

    Text = tuple[str, int, int]  # With its right end and its top.


def start_reading(shell: "Shell") -> None:
    shell.scene = ReadScene(shell.scene)
    shell.redraw()


def texts_on(shell: "Shell") -> "list[Text]":
    scene: Any = shell.scene
    layers = [each for each in scene.order if each != MESSAGE_LAYER] + [MESSAGE_LAYER]
    return [text for layer in layers for text in scene.texts.get(layer, ())]


def words_on(shell: "Shell") -> list[str]:
    """Each piece of text, in the order in which it is drawn."""
    if shell.asleep:
        return []
    return [words.strip() for words, _, _ in texts_on(shell) if words.strip()]


class ReadScene(Scene):
    """Notes each layer's words as they are drawn, so that they are just what the screen shows."""

    def __init__(self, scene: Scene) -> None:
        """It takes the place of `scene`."""
        for name, value in scene.__dict__.items():
            setattr(self, name, value)
        self.order: list[int] = []  # Of the layers, as they were first drawn.
        self.texts: dict[int, list[Text]] = {}
        self._filling: list[Text] = []

    def clear(self, colour: int) -> None:
        self.order, self.texts = [], {}
        super().clear(colour)

    def layer(self, number: int, key: object) -> bool:
        if not super().layer(number, key):
            return False
        if number not in self.texts:
            self.order.append(number)
        self._filling = self.texts[number] = []
        return True

    def text(
        self,
        text: "str | bytearray",
        x: int,
        y: int,
        width: int,
        colour: int,
        align: int = START,
        font: int = BODY,
        length: int = 0,
    ) -> int:
        right = super().text(text, x, y, width, colour, align, font, length)
        words = text if isinstance(text, str) else bytes(text[: length or len(text)]).decode()
        self._filling.append((words, right, y))
        return right
