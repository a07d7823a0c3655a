"""The cards as they are shown, which during a blink is as they were before the move."""

from pocketdeck.games.set.rules import GONE
from pocketdeck.games.set.screens.blink import DOT, FACE_DOWN, HINTED, PICKED, PLAIN, Blink
from pocketdeck.games.set.screens.faces import Faces
from pocketdeck.graphics.colours import BAR, CORAL, CURSOR, GOLD, INK, MINT, PANEL, WHITE, rgb
from pocketdeck.graphics.scene import Scene
from pocketdeck.saving.options import Chosen
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import Screen

_RIMS = (WHITE, PANEL, GOLD, MINT, CORAL, rgb(0xFF70E0))  # By look.
_ROWS = 3
_GAP = 4
_DOT = 12


def neighbour(slot: int, key: int, size: int) -> int:
    """Where the pad takes the cursor. It wraps."""
    columns = size // _ROWS
    if key in (LEFT, RIGHT):
        return slot - slot % columns + (slot + (1 if key == RIGHT else -1)) % columns
    return (slot + (columns if key == DOWN else -columns)) % size


class Grid:
    def __init__(self, screen: Screen, cards: list[int], options: Chosen) -> None:
        layout, columns = screen.shell.layout, len(cards) // _ROWS
        size = layout.fit("small", "medium") if columns > 3 else layout.fit("medium", "large")
        faces = self.faces = Faces(size, options)
        pitch = faces.width + _GAP
        left = (layout.width - columns * pitch + _GAP) // 2
        self.places = [
            (left + slot % columns * pitch, HEADER + 2 + slot // columns * (faces.height + _GAP))
            for slot in range(len(cards))
        ]
        self.cards = cards[:]
        self.looks = bytearray(len(cards))
        self.blink: Blink | None = None
        self.version = 0
        self._gate = screen.reserve()  # Holds nothing. Its key says whether any card needs a look.
        self._cards = screen.reserve(len(cards))
        self._cursor = screen.reserve()

    def restyle(self, picks: list[int], lit: tuple[int, ...]) -> None:
        looks = self.looks
        for slot in range(len(looks)):
            looks[slot] = HINTED if slot in lit else PICKED if slot in picks else PLAIN
        for slot in picks:
            looks[slot] += DOT
        if self.blink:
            self.blink.restyle(looks)
        self.version += 1

    def draw(self, scene: Scene, cursor: int) -> None:
        """A negative cursor is not drawn."""
        if scene.layer(self._gate, self.version):
            self._draw_cards(scene)
        if scene.layer(self._cursor, cursor) and cursor >= 0:
            x, y = self.places[cursor]
            scene.frame(x - 2, y - 2, self.faces.width + 4, self.faces.height + 4, CURSOR)

    def _draw_cards(self, scene: Scene) -> None:
        for slot, card in enumerate(self.cards):
            if scene.layer(self._cards + slot, (card, self.looks[slot])):
                self._draw_card(scene, slot, self.looks[slot])

    def _draw_card(self, scene: Scene, slot: int, look: int) -> None:
        x, y = self.places[slot]
        faces, card = self.faces, self.cards[slot]
        if card == GONE or look == FACE_DOWN:
            scene.box(x, y, faces.width, faces.height, BAR if card == GONE else PANEL, 5)
        else:
            faces.draw(scene, card, x, y, _RIMS[look & ~DOT])
        if look & ~DOT == HINTED:  # The cursor can hide most of a rim, but not this.
            scene.box(x + faces.width - _DOT, y, _DOT, _DOT, _RIMS[HINTED], 4)
        if look & DOT:
            scene.box(x + 1, y + 1, _DOT, _DOT, INK, _DOT // 2)
