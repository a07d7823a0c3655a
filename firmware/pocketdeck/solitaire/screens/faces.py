"""How playing cards look."""

from array import array

from pocketdeck.graphics.atlas import CROSS, ENTRY, SHEET, beside
from pocketdeck.graphics.colours import CREAM, INK, WHITE, rgb
from pocketdeck.graphics.scene import Scene
from pocketdeck.graphics.shapes import new_blank

CARDS = beside(__file__, "cards.bin")
FELT = rgb(0x0C4838)
HEIGHT = 44
ROW_PITCH = 25  # How much of a covered card shows.

FREE, PICKED, MATCHED, HINTED, COVERED = range(5)
ON_THE_LEFT, ON_THE_RIGHT = 1, 2  # Added to COVERED, for the cards that lie on it.
TUCKED = COVERED + ON_THE_LEFT + ON_THE_RIGHT  # Only its top shows.
_DIMMED = rgb(0xB8C4BC)
_PAPER = (WHITE, rgb(0xFFE070), rgb(0x80F0B8), rgb(0x98E0FF), _DIMMED)
_INKS = (INK, rgb(0xD81020), rgb(0xD81020), INK, INK, rgb(0xA00010), rgb(0xA00010), INK)
_HOLLOW = rgb(0x083024)
_SHADOW = rgb(0x102820)
_BACK = rgb(0x2C5C9C)
_DRAWN_WIDTH = 32  # The sprites are placed for a card this wide.
_RADIUS = 3

_SUITS = SHEET + 13 * ENTRY  # After the ranks.
_PIPS = _SUITS + 4 * ENTRY
_RECYCLE = _PIPS + 4 * ENTRY


class Faces:
    def __init__(self, pitch: int) -> None:
        self.width = pitch - 2
        spare = self.width - _DRAWN_WIDTH
        self._face = array("H", (0, spare // 3, 0, 0, spare - spare // 3, 0, 0, spare // 2, 0))
        width, edge = self.width, ROW_PITCH - 2
        self._blanks = [new_blank(width, HEIGHT, paper, _RADIUS) for paper in _PAPER]
        for left in (-1, width // 2 - 1):
            shadow = (left, edge, width // 2 + 2, HEIGHT - edge, _SHADOW, 2)
            self._blanks.append(new_blank(width, HEIGHT, _DIMMED, _RADIUS, shadow))
        # A tucked card runs on under a dark line, which is the edge of the cards that lie on it.
        line = (0, edge, width, 4, _SHADOW, 0)
        self._blanks.append(new_blank(width, ROW_PITCH + 2, _DIMMED, _RADIUS, line))

    def draw(self, scene: Scene, card: int, x: int, y: int, look: int = FREE) -> None:
        face, suit = self._face, card // 13
        face[0] = SHEET + card % 13 * ENTRY
        face[3] = _SUITS + suit * ENTRY
        face[6] = _PIPS + suit * ENTRY
        count = 2 if look == TUCKED else 3
        scene.card(self._blanks[look], face, count, x, y, _INKS[suit + (look & 4)])

    def draw_back(self, scene: Scene, x: int, y: int) -> None:
        scene.box(x, y, self.width, HEIGHT, WHITE, _RADIUS)
        scene.box(x + 2, y + 2, self.width - 4, HEIGHT - 4, _BACK, 2)
        scene.sprite(_PIPS + ENTRY, x + (self.width - _DRAWN_WIDTH) // 2, y - 11, CREAM)

    def draw_hollow(self, scene: Scene, x: int, y: int, is_stock: bool, can_deal: bool) -> None:
        """An empty pile."""
        scene.box(x, y, self.width, HEIGHT, _HOLLOW, _RADIUS)
        if is_stock and can_deal:
            scene.sprite(_RECYCLE, x + (self.width - _DRAWN_WIDTH) // 2, y, CREAM)
        elif is_stock:
            scene.sprite(CROSS, x + self.width // 2 - 6, y + 16, _DIMMED)
