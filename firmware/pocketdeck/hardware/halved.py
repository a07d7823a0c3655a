"""For small glass: a strip is painted at full size, and then averaged down where it lies."""

from pocketdeck.compat import const, micropython, ptr16, ptr32

_SPREAD = const(0x07E0F81F)  # As in the painter: green goes to the top half.
_LOW_BYTES = const(0x00FF00FF)
_HALVES = const(0x00401002)  # A half for each channel, so that a quarter of their sum is rounded.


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
