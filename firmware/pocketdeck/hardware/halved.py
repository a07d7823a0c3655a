"""A panel with small glass, which shows the picture at half its size.

Each strip is painted at full size, and then averaged down where it lies.
"""

from pocketdeck.compat import Any, const, micropython, ptr16, ptr32
from pocketdeck.hardware.lcd import Lcd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from pocketdeck.device import Painter
    from pocketdeck.hardware.parts import Panel

_SPREAD = const(0x07E0F81F)  # As in the painter: green goes to the top half.
_LOW_BYTES = const(0x00FF00FF)
_HALVES = const(0x00401002)  # A half for each channel, so that a quarter of their sum is rounded.


class HalvedLcd(Lcd):
    def __init__(self, panel: "Panel", *others: Any) -> None:
        super().__init__(panel, *others)
        self._small_strip_pixels = self._strip_pixels = self._strip_pixels // 4
        self._paint = _halving(self._paint)
        self.glass = list(panel.GLASS)

    def update(
        self, shapes: "array[int]", atlas: bytearray, left: int, top: int, right: int, bottom: int
    ) -> None:
        Lcd.update(self, shapes, atlas, left >> 1, top >> 1, right + 1 >> 1, bottom + 1 >> 1)

    def move(self, across: int, down: int) -> None:
        """For the hardware check, which finds where the glass lies in the panel's memory."""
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


def _halving(paint: "Painter") -> "Painter":
    def paint_halved(
        shapes: "array[int]", atlas: bytearray, strip: bytearray, x0: int, y0: int, x1: int, y1: int
    ) -> None:
        paint(shapes, atlas, strip, 2 * x0, 2 * y0, 2 * x1, 2 * y1)
        halve(strip, strip, x1 - x0, y1 - y0)

    return paint_halved


@micropython.viper
def halve(source: ptr32, pixel: ptr16, width: int, rows: int) -> object:
    """A word is two pixels, high byte first. Most blocks are of one colour, and are just copied."""
    while rows:
        end = int(source) + (width << 2)
        while int(source) - end:
            upper = source[0]
            lower = source[width]
            if upper ^ lower | (upper ^ upper >> 16) << 16:
                upper = upper >> 8 & _LOW_BYTES | (upper & _LOW_BYTES) << 8
                lower = lower >> 8 & _LOW_BYTES | (lower & _LOW_BYTES) << 8
                total = (upper & _SPREAD) + ((upper >> 16 & 0xFFFF | upper << 16) & _SPREAD)
                total += (lower & _SPREAD) + ((lower >> 16 & 0xFFFF | lower << 16) & _SPREAD)
                total = total + _HALVES >> 2 & _SPREAD
                total |= total >> 16
                upper = total >> 8 & 0xFF | total << 8
            pixel[0] = upper
            source = ptr32(int(source) + 4)
            pixel = ptr16(int(pixel) + 2)
        source = ptr32(end + (width << 2))
        rows -= 1
