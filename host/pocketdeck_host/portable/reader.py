"""Reads the words on the screen, for a script's `state` and for a screen reader."""

from pocketdeck.graphics.atlas import BODY
from pocketdeck.graphics.scene import START, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.loop import Shell


def words_on(shell: "Shell") -> list[str]:
    """Each piece of text, in the order in which it is drawn."""
    if shell.asleep:
        return []
    return [words.strip() for words, _, _ in Reader(shell).texts if words.strip()]


class Reader(Scene):
    """Has a screen describe all of itself, and leaves the real scene as it was."""

    def __init__(self, shell: "Shell") -> None:
        scene = shell.scene
        self.width, self.height, self.atlas = scene.width, scene.height, scene.atlas
        self.shapes, self.masks, self.digits = scene.shapes, scene.masks, scene.digits
        self.texts: list[tuple[str, int, int]] = []  # With the right end and the top of each.
        shell.screen.draw(self)
        shell.messages.draw(self)

    def layer(self, number: int, key: object) -> bool:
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
        words = text if isinstance(text, str) else bytes(text[:length]).decode()
        right = x + self.measure(words, font)
        self.texts.append((words, right, y))
        return right

    def _ignore(self, *_: object) -> None:
        pass

    box = frame = sprite = card = _ignore  # type: ignore[assignment]
