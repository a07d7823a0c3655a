"""The grid of cards and the cursor on it."""

from pocketdeck.games.set.faces import Faces
from pocketdeck.games.set.header import FREE_SLOT
from pocketdeck.graphics.colours import CURSOR, INK, PANEL, WHITE, rgb
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT
from pocketdeck.shell.screen import HEADER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.options import Options

# How a card looks. The last four flash it by whose it is, and point out an auto-hint's pair.
PLAIN, FACE_DOWN, PICKED, YOURS, COMPUTERS, HINTED = range(6)
_PAPER = (WHITE, PANEL, rgb(0xFFE070), rgb(0x80F0B8), rgb(0xFFB0A0), rgb(0x98E0FF))

_ROWS = 3
_GAP = 4
_CARDS_SLOT = FREE_SLOT  # Holds nothing. Its key says whether any card needs a look.
_CURSOR_SLOT = FREE_SLOT + 13


def neighbour(slot: int, key: int, size: int) -> int:
    """Where the pad takes the cursor. It wraps."""
    columns = size // _ROWS
    if key in (LEFT, RIGHT):
        return slot - slot % columns + (slot + (1 if key == RIGHT else -1)) % columns
    return (slot + (columns if key == DOWN else -columns)) % size


class Table:
    def __init__(self, width: int, size: int, options: "Options") -> None:
        columns = size // _ROWS
        room = width // columns
        faces = self.faces = Faces(
            "small" if room < 80 else "large" if room > 80 else "medium", options
        )
        pitch = faces.width + _GAP
        left = (width - columns * pitch + _GAP) // 2
        self._places = [
            (left + slot % columns * pitch, HEADER + 2 + slot // columns * (faces.height + _GAP))
            for slot in range(size)
        ]

    def draw_cards(self, scene: "Scene", cards: list[int], looks: bytearray, version: int) -> None:
        if not scene.part(_CARDS_SLOT, version):
            return
        faces = self.faces
        for slot in range(len(cards)):
            look = looks[slot]
            if scene.part(_CARDS_SLOT + 1 + slot, cards[slot] << 3 | look):
                x, y = self._places[slot]
                if look == FACE_DOWN:
                    scene.box(x, y, faces.width, faces.height, PANEL, 5)
                else:
                    faces.draw(scene, cards[slot], x, y, _PAPER[look])
                if look == PICKED:
                    scene.box(x + 1, y + 1, 10, 10, INK, 5)

    def draw_cursor(self, scene: "Scene", slot: int) -> None:
        if scene.part(_CURSOR_SLOT, slot):
            x, y = self._places[slot]
            scene.frame(x - 2, y - 2, self.faces.width + 4, self.faces.height + 4, CURSOR)
