"""From the panel's pixels to pictures."""

from array import array

from PIL import Image

_TO_LEVELS = [value >> shift for shift in (3, 2, 3) for value in range(256)]
_FROM_LEVELS = [min(level, most) * 255 // most for most in (31, 63, 31) for level in range(256)]


def picture(pixels: bytes | bytearray, width: int) -> Image.Image:
    """`pixels` are RGB565, high byte first."""
    words = array("H", bytes(pixels))
    words.byteswap()
    return Image.frombytes("RGB", (width, len(words) // width), words.tobytes(), "raw", "BGR;16")


def halved(whole: Image.Image) -> Image.Image:
    """As a board does it: the rounded mean of each 2x2 block, in the panel's own levels."""
    levels = whole.point(_TO_LEVELS)
    return levels.reduce(2).point(_FROM_LEVELS)


def on_the_glass(whole: Image.Image, size: tuple[int, int]) -> Image.Image:
    shown, glass = halved(whole) if min(size) < 240 else whole, Image.new("RGB", size)
    glass.paste(shown, ((size[0] - shown.width) // 2, (size[1] - shown.height) // 2))
    return glass
