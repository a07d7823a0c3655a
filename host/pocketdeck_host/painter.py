"""The laptop's painter. It is plain where the board's is quick, and they give the same pixels."""

from array import array
from collections.abc import Iterator
from functools import lru_cache

from pocketdeck.graphics.shapes import PARTS

_RECORD = 8
_FULL = 15


def paint(
    _: "array[int]",
    shapes: "array[int]",
    atlas: bytearray,
    strip: bytearray,
    x0: int,
    y0: int,
    x1: int,
    y1: int,
) -> None:
    pixels = array("H", bytes(2 * (x1 - x0) * (y1 - y0)))
    for left, top, right, bottom, colour, mask, extra in each_shape(shapes):
        first, last = max(left, x0), min(right, x1)
        if first >= last:
            continue
        fill = array("H", [colour]) * (last - first)
        for y in range(max(top, y0), min(bottom, y1)):
            at = (y - y0) * (x1 - x0) + first - x0
            edge = min(y - top, bottom - 1 - y)
            if mask:
                row = mask + (y - top) // 2 * (right - left) - left
                levels = [
                    pair >> (y - top) % 2 * 4 & 15 for pair in atlas[row + first : row + last]
                ]
            elif edge < extra:
                corner = atlas[extra * 64 + edge * 8 :][:extra]
                insets = (min(x - left, right - 1 - x) for x in range(first, last))
                levels = [corner[inset] if inset < extra else _FULL for inset in insets]
            else:
                pixels[at : at + len(fill)] = fill
                continue
            is_stamp = mask and extra != colour
            for index, level in enumerate(levels, at):
                if level or is_stamp:
                    pixels[index] = mix(colour, extra if is_stamp else pixels[index], level)
    pixels.byteswap()
    strip[: 2 * len(pixels)] = pixels.tobytes()


def each_shape(shapes: "array[int]") -> Iterator["array[int]"]:
    """Left, top, right, bottom, colour, mask and extra of each, from the back to the front."""
    for part in range(1, PARTS + 1):
        record = shapes[part * _RECORD]
        while record:
            yield shapes[record + 1 : record + _RECORD]
            record = shapes[record]


@lru_cache(maxsize=1 << 16)
def mix(colour: int, under: int, level: int) -> int:
    weight = level + level // 8
    return sum(
        ((colour & channel) * weight + (under & channel) * (16 - weight)) // 16 & channel
        for channel in (0xF800, 0x07E0, 0x001F)
    )
