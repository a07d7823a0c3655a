"""How SET cards look: palettes, sizes, and drawing one."""

from array import array

from pocketdeck.graphics.atlas import ENTRY, SHEET, beside
from pocketdeck.graphics.colours import INK, WHITE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.options import Options

PALETTES = (
    (("red", rgb(0xE01828)), ("green", rgb(0x00963C)), ("purple", rgb(0x6A28B4))),
    (("orange", rgb(0xE06C00)), ("blue", rgb(0x1870F0)), ("black", rgb(0x101010))),
)

# Card width and height, then a symbol's width and height and the gap between two. Upright
# symbols stand side by side. The asset maker draws one sheet for each.
SIZES = {
    "tiny": (35, 46, 25, 12, 2),
    "narrow": (48, 62, 34, 16, 3),
    "small": (56, 63, 42, 17, 2),
    "medium": (76, 63, 20, 44, 3),
    "large": (102, 63, 26, 48, 5),
}
_SIGNS = SHEET + 9 * ENTRY  # After the symbols, which go by shading and then shape.


class Faces:
    def __init__(self, size: str, options: "Options") -> None:
        self.sheet = beside(__file__, size + ".bin")
        self.width, self.height, width, height, gap = SIZES[size]
        self.palette = PALETTES[options["palette"]]
        self._signs = options["signs"]
        upright = height > width
        across, down = (width + gap, 0) if upright else (0, height + gap)
        x, y = (self.width - width) // 2, (self.height - height) // 2
        if self._signs:  # The symbols make way for it.
            x, y = (x, y - 4) if upright else (x - 3, y)
        self._marks = [array("H", bytes(18)) for _ in range(3)]  # For one, two and three symbols.
        for more, marks in enumerate(self._marks):
            for index in range(more + 1):
                marks[3 * index + 1] = x + (2 * index - more) * across // 2
                marks[3 * index + 2] = y + (2 * index - more) * down // 2

    def colour_names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.palette)

    def draw(self, scene: "Scene", card: int, x: int, y: int, paper: int = WHITE) -> None:
        scene.box(x, y, self.width, self.height, paper, 5)
        marks = self._marks[card // 27]
        marks[0] = marks[3] = marks[6] = SHEET + card % 9 * ENTRY
        scene.stamps(marks, card // 27 + 1, x, y, self.palette[card // 9 % 3][1], paper)
        if self._signs:
            scene.sprite(_SIGNS + card // 9 % 3 * ENTRY, x, y, INK)

    def draw_row(self, scene: "Scene", cards: "tuple[int, ...]", middle: int, y: int) -> int:
        """Side by side, centred on `middle`. Returns their height."""
        pitch = self.width + self.width // 14
        x = middle - (pitch * (len(cards) - 1) + self.width) // 2
        for index, card in enumerate(cards):
            self.draw(scene, card, x + index * pitch, y)
        return self.height
