"""Finds a layer that has gone stale, by having its screen describe everything afresh."""

import sys
from collections.abc import Callable

from pocketdeck.graphics.scene import Scene
from pocketdeck.graphics.shapes import RECORD
from pocketdeck.shell.layout import MESSAGE_LAYER
from pocketdeck.shell.loop import Shell
from pocketdeck_host.portable.fakes import FakeDisplay

Looks = list[list[tuple[int, ...]]]  # The shapes of each layer.

_TRIES = 16
_STALE = (
    "the screen differs from what a fresh drawing of this layer would show. Put all that it shows "
    "into its key, and have `tick` return True when that changes."
)


class FreshScene(Scene):
    def __init__(self, width: int) -> None:
        super().__init__(FakeDisplay(width, 240, None))
        self.places: dict[int, str] = {}  # The line that last opened each layer.

    def layer(self, number: int, key: object) -> bool:
        caller = sys._getframe(1)
        self.places[number] = f"{caller.f_code.co_filename}:{caller.f_lineno}"
        return super().layer(number, key)

    def draw(self, shell: Shell) -> Looks:
        self.atlas, self.masks = shell.scene.atlas, shell.scene.masks
        self.clear(shell.screen.background)
        shell.screen.draw(self)
        return looks_of(self)

    def stale_layers(self, shell: Shell) -> dict[str, str]:
        """A fault by its place."""
        places = [
            self.places[at]
            for at in steadily_other(looks_of(shell.scene), lambda: self.draw(shell))
            if at in self.places
        ]
        return {place: f"{place}: {_STALE}" for place in places}


def steadily_other(looks: Looks, draw: Callable[[], Looks]) -> list[int]:
    """The layers that `draw` shows otherwise, but for those that it draws by chance."""
    first = draw()
    layers = [at for at in range(len(looks)) if looks[at] != first[at]]
    for _ in range(_TRIES):
        again = draw() if layers else first
        layers = [at for at in layers if again[at] == first[at]]
    return layers


def looks_of(scene: Scene) -> Looks:
    """A message is the shell's, and is left out."""
    looks: Looks = [[] for _ in range(MESSAGE_LAYER)]
    for number, layer in enumerate(looks):
        record = scene.shapes[(number + 1) * RECORD]
        while record:
            layer.append(tuple(scene.shapes[record + 1 : record + RECORD]))
            record = scene.shapes[record]
    return looks
