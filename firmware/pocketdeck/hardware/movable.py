"""An ST7735's glass lies at a different place in the memory of each maker's module."""

from pocketdeck.compat import Any
from pocketdeck.hardware.lcd import Lcd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Panel


class MovableLcd(Lcd):
    """Lets the hardware check find that place."""

    def __init__(self, panel: "Panel", *others: Any) -> None:
        super().__init__(panel, *others)
        self.glass = list(panel.GLASS)

    def move(self, across: int, down: int) -> None:
        self.glass[2] += across
        self.glass[3] += down
        self._x_offset += across
        self._y_offset += down

    def fill(self, left: int, top: int, right: int, bottom: int, byte: int) -> None:
        """An area of the glass itself, with every byte of its pixels alike."""
        x, y = self.glass[2:4]
        for at in range(2 * (right - left)):
            self._strip[at] = byte
        self._fill(x + left, y + top, x + right, y + bottom)
        self.finish()
