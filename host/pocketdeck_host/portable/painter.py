"""The laptop's painter. It is plain where the board's is quick, and they give the same pixels."""

from pocketdeck.graphics.shapes import LAYERS, RECORD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

_FULL = 15


def paint(
    shapes: "array[int]",
    atlas: bytearray,
    strip: bytearray,
    x0: int,
    y0: int,
    x1: int,
    y1: int,
) -> None:
    for left, top, right, bottom, colour, mask, extra in each_shape(shapes):
        first, last = max(left, x0), min(right, x1)
        if first >= last:
            continue
        if mask:
            for y in range(max(top, y0), min(bottom, y1)):
                at = 2 * ((y - y0) * (x1 - x0) + first - x0)
                row, shift = mask + (y - top) // 2 * (right - left) - left, (y - top) % 2 * 4
                for pair in atlas[row + first : row + last]:
                    if pair >> shift & 15:
                        _blend(strip, at, colour, pair >> shift & 15)
                    at += 2
            continue
        for y in range(max(top, y0), min(bottom, y1)):
            row, edge = 2 * ((y - y0) * (x1 - x0) - x0), min(y - top, bottom - 1 - y)
            start, end = first, last
            if edge < extra:  # The row's ends lie in rounded corners.
                start = min(last, max(first, left + extra))
                end = max(start, min(last, right - extra))
                for x in list(range(first, start)) + list(range(end, last)):
                    level = atlas[extra * 64 + edge * 8 + min(x - left, right - 1 - x)]
                    _blend(strip, row + 2 * x, colour, level)
            strip[row + 2 * start : row + 2 * end] = colour.to_bytes(2, "big") * (end - start)


def _blend(strip: bytearray, at: int, colour: int, level: int) -> None:
    mixed = mix(colour, strip[at] << 8 | strip[at + 1], level)
    strip[at], strip[at + 1] = mixed >> 8, mixed & 255


def each_shape(shapes: "array[int]") -> "Iterator[array[int]]":
    """Left, top, right, bottom, colour, mask and extra of each, from the back to the front."""
    for layer in range(1, LAYERS + 1):
        record = shapes[layer * RECORD]
        while record:
            yield shapes[record + 1 : record + RECORD]
            record = shapes[record]


def mix(colour: int, under: int, level: int) -> int:
    if level == _FULL:
        return colour
    weight, mixed = level + level // 8, 0
    for channel in (0xF800, 0x07E0, 0x001F):
        mixed |= ((colour & channel) * weight + (under & channel) * (16 - weight)) // 16 & channel
    return mixed
