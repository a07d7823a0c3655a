"""How SET cards look: palettes, sizes, and drawing one."""

from pocketdeck.graphics.atlas import ENTRY, SHEET, beside
from pocketdeck.graphics.colours import INK, WHITE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.options import Options

PALETTES = (
    (("red", rgb(0xE01828)), ("green", rgb(0x00963C)), ("purple", rgb(0x6A28B4))),
    (("orange", rgb(0xE06C00)), ("blue", rgb(0x1870F0)), ("black", rgb(0x101010))),
)

# Card width and height, then a symbol's width and height and the gap between two. Upright
# symbols stand side by side. The asset maker draws one sheet for each.
SIZES = {
    "tiny": (35, 46, 26, 12, 2),
    "narrow": (48, 62, 38, 16, 3),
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
        self._step = (width + gap, 0) if upright else (0, height + gap)
        # Where the first of one, two or three symbols goes. They make way for a sign.
        x, y = (self.width - width) // 2, (self.height - height) // 2
        if self._signs:
            x, y = (x, y - 4) if upright else (x - 3, y)
        self._starts = [
            (x - more * self._step[0] // 2, y - more * self._step[1] // 2) for more in range(3)
        ]

    def colour_names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.palette)

    def draw(self, scene: "Scene", card: int, x: int, y: int, paper: int = WHITE) -> None:
        scene.box(x, y, self.width, self.height, paper, 5)
        colour = card // 9 % 3
        ink = self.palette[colour][1]
        symbol = SHEET + card % 9 * ENTRY
        left, top = self._starts[card // 27]
        across, down = self._step
        for index in range(card // 27 + 1):
            scene.stamp(symbol, x + left + index * across, y + top + index * down, ink, paper)
        if self._signs:
            scene.sprite(_SIGNS + colour * ENTRY, x, y, INK)

    def draw_row(self, scene: "Scene", cards: "tuple[int, ...]", middle: int, y: int) -> int:
        """Side by side, centred on `middle`. Returns their height."""
        pitch = self.width + self.width // 14
        x = middle - (pitch * (len(cards) - 1) + self.width) // 2
        for index, card in enumerate(cards):
            self.draw(scene, card, x + index * pitch, y)
        return self.height
