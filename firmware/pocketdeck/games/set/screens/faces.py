"""How SET cards look: palettes, sizes, and drawing one."""

from pocketdeck.data import beside
from pocketdeck.graphics.atlas import ENTRY, SHEET
from pocketdeck.graphics.colours import INK, WHITE, rgb
from pocketdeck.graphics.scene import Scene
from pocketdeck.graphics.shapes import mark, new_design, panel
from pocketdeck.saving.options import Chosen

PALETTES = (
    (rgb(0xE01828), rgb(0x00963C), rgb(0x6A28B4)),  # Red, green and purple.
    (rgb(0xE06C00), rgb(0x1870F0), rgb(0x101010)),  # Orange, blue and black.
)

# Card width and height, then a symbol's width and height and the gap between two. Upright
# symbols stand side by side. The asset maker draws a sheet for each, and another with signs.
SIZES = {
    "mini": (34, 29, 9, 23, 1),
    "tiny": (35, 46, 25, 12, 2),
    "narrow": (48, 62, 34, 16, 3),
    "small": (56, 63, 42, 17, 2),
    "medium": (76, 63, 20, 44, 3),
    "large": (102, 63, 26, 48, 5),
}
_SIGNS = SHEET + 9 * ENTRY  # After the symbols, which go by shading and then shape.
RIM = 4  # Of a card that is picked or lit. Its face stays white, so that its colour stays true.


def measures(size: str, signs: bool) -> tuple[int, int, int, int, int, int]:
    """As in SIZES, and then the size of the colour sign, for which the symbols are shortened."""
    card_width, card_height, width, height, gap = SIZES[size]
    sign = max(10, card_height // 4) if signs else 0
    rim = RIM if card_width > 48 else 2
    if signs and height > width:
        height = card_height - sign - 2 * rim
    elif signs:
        width = card_width - sign - 2 * rim
    return card_width, card_height, width, height, gap, sign


class Faces:
    def __init__(self, size: str, options: Chosen) -> None:
        signs = options["signs"]
        self.sheet = beside(__file__, size + ("-signs.bin" if signs else ".bin"))
        self.width, self.height, width, height, gap, sign = measures(size, signs)
        self.palette = options["palette"]
        upright = height > width
        across, down = (width + gap, 0) if upright else (0, height + gap)
        x = (self.width - width - (0 if upright else sign)) // 2
        y = (self.height - height - (sign if upright else 0)) // 2
        inks = PALETTES[self.palette]
        plain = panel(0, 0, self.width, self.height, WHITE, 5)
        inside_a_rim = panel(RIM, RIM, self.width - 2 * RIM, self.height - 2 * RIM, WHITE, 0)
        self._plain, self._rimmed = [], []  # For one, two and three symbols.
        for more in range(3):
            marks: tuple[int, ...] = ()
            for step in range(-more, more + 1, 2):
                marks += mark(SHEET, False, x + step * across // 2, y + step * down // 2, WHITE)
            if signs:
                marks += mark(_SIGNS, True, 0, 0, INK, INK)
            self._plain.append(new_design(9, inks, plain + marks))
            self._rimmed.append(new_design(9, inks, inside_a_rim + marks))

    def draw(self, scene: Scene, card: int, x: int, y: int, rim: int = WHITE) -> None:
        if rim != WHITE:
            scene.box(x - 2, y - 2, self.width + 4, self.height + 4, rim, 7)
        scene.card((self._plain if rim == WHITE else self._rimmed)[card // 27], card, x, y)

    def draw_row(self, scene: Scene, cards: list[int], middle: int, y: int) -> int:
        """Side by side, centred on `middle`. Returns their height."""
        pitch = self.width + self.width // 14
        x = middle - (pitch * (len(cards) - 1) + self.width) // 2
        for index, card in enumerate(cards):
            self.draw(scene, card, x + index * pitch, y)
        return self.height
