"""Where each piece of text shows on the tour, and how much room it has there."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

from pocketdeck.graphics.atlas import BODY, BODY_HEIGHT
from pocketdeck.graphics.scene import START, Scene
from pocketdeck.graphics.shapes import OPEN, RECORD
from pocketdeck.language import tr
from pocketdeck.shell.layout import LABELS_LAYER, MESSAGE_LAYER
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.tour import each_row, seldom_seen, tour, troubles
from pocketdeck_host.portable.fakes import FakeDevice, MemoryStorage
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.system import LaptopSystem
from pocketdeck_host.sources.package import Files
from pocketdeck_host.sources.workshops import workshops

WIDTHS = (240, 320)
LABEL, REMARK, PARAGRAPH, LINE, COLLISION = range(5)  # The last is of two lines.
_KINDS = {LABELS_LAYER: LABEL, MESSAGE_LAYER: REMARK}


class Sighting(NamedTuple):
    words: str
    screen: str
    kind: int
    room: int  # In pixels, as is the excess.
    excess: int
    neighbours: tuple[str, ...] = ()  # With itself: the labels of one foot, or two that collide.


class _Line(NamedTuple):
    words: str
    left: int
    right: int
    top: int


def survey(
    width: int, package: Files | None = None, language: str = "", missing_keys: int = 0
) -> list[Sighting]:
    """Our own games, in the order of the tour."""
    walks = [_Surveyor(width, package, language, missing_keys) for _ in range(2)]
    tour(walks[0], "original")
    troubles(walks[0])
    seldom_seen(walks[1])
    return list(dict.fromkeys([*walks[0].seen, *walks[1].seen, *_boxes(walks[0].scene)]))


def _boxes(scene: Scene) -> Iterator[Sighting]:
    """A game lists those that hold too many different words for a tour to bring them all up."""
    for _, walk in workshops("tour"):
        for screen, room, texts in getattr(walk, "boxes", lambda _: ())(scene.width):
            for words in texts:
                yield Sighting(words, screen, LINE, room, scene.measure(words) - room)


class _Surveyor(Driver):
    def __init__(self, width: int, package: Files | None, language: str, missing_keys: int) -> None:
        device = FakeDevice(width, None, MemoryStorage(), LaptopSystem(0, package))
        device.buttons.missing = missing_keys
        super().__init__(Player(device, language=language))
        self.seen: dict[Sighting, None] = {}  # A set that keeps its order.
        self.scene = self.player.shell.scene
        vars(self.scene).update(text=self._text, overflowed=self._overflowed)
        self._is_in_a_line = False
        self._lines: list[_Line] = []

    def shoot(self, name: str) -> None:
        for _ in each_row(self.screen):
            self._lines = []
            self.player.shell.redraw()
            self.player.shell.draw()
            for one, other in combinations(self._lines, 2):
                shared = min(one.right, other.right) - max(one.left, other.left)
                if shared > 0 and abs(one.top - other.top) < BODY_HEIGHT - 1:
                    both = tuple(sorted((one.words, other.words), key=len, reverse=True))
                    self.seen[Sighting(both[0], self.screen.name, COLLISION, 0, shared, both)] = (
                        None
                    )

    def _text(
        self,
        words: Any,
        x: int,
        y: int,
        room: int,
        colour: int,
        align: int = START,
        font: int = BODY,
        length: int = 0,
    ) -> int:
        self._is_in_a_line = True
        right = Scene.text(self.scene, words, x, y, room, colour, align, font, length)
        self._is_in_a_line = False
        if words and isinstance(words, str):
            kind = _KINDS.get(self.scene.shapes[OPEN] // RECORD - 1, LINE)
            if kind == LINE:
                self._lines.append(_Line(words, right - self.scene.measure(words, font), right, y))
            labels = self.screen.actions if kind == LABEL else ()
            neighbours = tuple(tr(label) for _, label, _ in labels if label)
            if kind != LABEL or words in neighbours:  # The others are the letters of buttons.
                sighting = Sighting(
                    words, self.screen.name, kind, room, right - x - room, neighbours
                )
                self.seen[sighting] = None
        return right

    def _overflowed(self, words: str, excess: int) -> None:
        if not self._is_in_a_line:
            self.seen[Sighting(words, self.screen.name, PARAGRAPH, 0, excess)] = None
