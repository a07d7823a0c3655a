"""From the panel's pixels to pictures."""

from array import array

from PIL import Image


def picture(pixels: bytes | bytearray, width: int) -> Image.Image:
    """`pixels` are RGB565, high byte first."""
    words = array("H", bytes(pixels))
    words.byteswap()
    return Image.frombytes("RGB", (width, len(words) // width), words.tobytes(), "raw", "BGR;16")
