"""Paints the scene's shapes into a strip of pixels, high byte first. All the hot code is here.

It steps pointers, which only viper can do. The laptop has a plain painter of its own, and the
tests hold the two to the same pixels. Viper keeps just the first two variables of a function in
registers, so each inner loop has a function whose first two arguments are the ones that it steps.

To blend, the three channels are spread over one word (green moves to the top half), which leaves
each the room to be multiplied by a weight of 0 to 16.
"""

from array import array

from pocketdeck.compat import const, micropython, ptr8, ptr16, ptr32

# The layout of `shapes.py`. A constant is only compiled into viper code from its own module.
_PARTS = const(44)
_RECORD = const(8)
_NEXT = const(0)
_LEFT = const(1)
_TOP = const(2)
_RIGHT = const(3)
_BOTTOM = const(4)
_COLOUR = const(5)
_MASK = const(6)
_EXTRA = const(7)

_SPREAD = const(0x07E0F81F)

# The 16 blends of the last stamp's two colours.
_ramp = array("H", bytes(32))


@micropython.viper
def paint(
    shape: ptr16, shapes: ptr16, atlas: ptr8, strip: ptr16, x0: int, y0: int, x1: int, y1: int
) -> object:
    """Fill `strip` with the area from (x0, y0) up to (x1, y1). Pass the shapes twice."""
    stride = (x1 - x0) << 1
    for slot in range(1, _PARTS):
        shape = ptr16(int(shapes) + (slot << 4))
        if shape[_TOP] >= y1 or shape[_BOTTOM] <= y0 or shape[_LEFT] >= x1 or shape[_RIGHT] <= x0:
            continue
        while shape[_NEXT]:
            shape = ptr16(int(shapes) + (shape[_NEXT] << 1))
            top = shape[_TOP] if shape[_TOP] > y0 else y0
            rows = (shape[_BOTTOM] if shape[_BOTTOM] < y1 else y1) - top
            if rows <= 0:
                continue
            left = shape[_LEFT] if shape[_LEFT] > x0 else x0
            width = (shape[_RIGHT] if shape[_RIGHT] < x1 else x1) - left
            if width <= 0:
                continue
            pixel = int(strip) + (top - y0) * stride + ((left - x0) << 1)
            left -= shape[_LEFT]
            top -= shape[_TOP]
            if shape[_MASK] == 0:
                _box(pixel, left, top, shape, width, rows, stride, atlas)
            elif shape[_EXTRA] == shape[_COLOUR]:
                _blend(pixel, int(atlas) + shape[_MASK] + left, top, shape, width, rows, stride)
            else:
                _stamp(pixel, int(atlas) + shape[_MASK] + left, top, shape, width, rows, stride)


@micropython.viper
def _box(
    pixel: int, x: int, row: int, shape: ptr16, width: int, rows: int, stride: int, atlas: ptr8
) -> object:
    """`x` and `row` say where in the box `pixel` is."""
    line = pixel
    first = x
    last = first + width
    colour = shape[_COLOUR]
    spread = (colour | colour << 16) & _SPREAD
    pair = (colour >> 8 | colour << 8 & 0xFF00) * 0x10001
    radius = shape[_EXTRA]
    far = shape[_RIGHT] - shape[_LEFT] - 1
    low = shape[_BOTTOM] - shape[_TOP] - 1
    rows += row
    while row < rows:
        start = first
        stop = last
        edge = row if row < low - row else low - row
        if edge < radius:
            # Blend inwards from both sides until the corner's coverage is full.
            corner = ptr8(int(atlas) + (radius << 6) + (edge << 3))
            inset = 0
            while inset < radius and corner[inset] < 15:
                weight = corner[inset] + (corner[inset] >> 3)
                x = inset
                while weight:
                    if x >= first and x < last:
                        pixel = line + ((x - first) << 1)
                        old = ptr8(pixel)[0] << 8 | ptr8(pixel)[1]
                        old = ((old | old << 16) & _SPREAD) * (16 - weight)
                        old = (old + spread * weight) >> 4 & _SPREAD
                        ptr8(pixel)[0] = old >> 8 | old >> 24
                        ptr8(pixel)[1] = old | old >> 16
                    if x != inset:
                        break
                    x = far - inset
                inset += 1
            if start < inset:
                start = inset
            if stop > far + 1 - inset:
                stop = far + 1 - inset
        if start < stop:
            pixel = line + ((start - first) << 1)
            end = line + ((stop - first) << 1)
            x = pair
            if pixel & 2:
                ptr16(pixel)[0] = x
                pixel += 2
            if end & 2:
                end -= 2
                ptr16(end)[0] = x
            while pixel <= end - 32:
                ptr32(pixel)[0] = ptr32(pixel)[1] = ptr32(pixel)[2] = ptr32(pixel)[3] = x
                ptr32(pixel)[4] = ptr32(pixel)[5] = ptr32(pixel)[6] = ptr32(pixel)[7] = x
                pixel += 32
            while pixel < end:
                ptr32(pixel)[0] = x
                pixel += 4
        line += stride
        row += 1


@micropython.viper
def _blend(
    pixel: ptr8, source: ptr8, row: int, shape: ptr16, width: int, rows: int, stride: int
) -> object:
    """Lay a mask over whatever is there. `source` points into the mask's top row."""
    mask = int(source)
    colour = shape[_COLOUR]
    spread = (colour | colour << 16) & _SPREAD
    swapped = colour >> 8 | colour << 8
    pitch = shape[_RIGHT] - shape[_LEFT]
    stride -= width << 1
    rows += row
    while row < rows:
        source = ptr8(mask + (row >> 1) * pitch)
        end = int(source) + width
        shift = (row & 1) << 2
        while int(source) < end:
            weight = source[0] >> shift & 15
            if weight:
                if weight ^ 15:
                    weight += weight >> 3
                    old = pixel[0] << 8 | pixel[1]
                    old = ((old | old << 16) & _SPREAD) * (16 - weight)
                    old = (old + spread * weight) >> 4 & _SPREAD
                    pixel[0] = old >> 8 | old >> 24
                    pixel[1] = old | old >> 16
                else:
                    ptr16(pixel)[0] = swapped
            source = ptr8(int(source) + 1)
            pixel = ptr8(int(pixel) + 2)
        pixel = ptr8(int(pixel) + stride)
        row += 1


@micropython.viper
def _stamp(
    pixel: ptr16, source: ptr8, row: int, shape: ptr16, width: int, rows: int, stride: int
) -> object:
    """`_blend` for a flat background, where each level of coverage is one known colour."""
    ramp = ptr16(_ramp)
    colour = shape[_COLOUR]
    under = shape[_EXTRA]
    if (
        ramp[15] != colour >> 8 | colour << 8 & 0xFF00
        or ramp[0] != under >> 8 | under << 8 & 0xFF00
    ):
        colour = (colour | colour << 16) & _SPREAD
        under = (under | under << 16) & _SPREAD
        for level in range(16):
            weight = level + (level >> 3)
            mixed = (colour * weight + under * (16 - weight)) >> 4 & _SPREAD
            mixed |= mixed >> 16
            ramp[level] = mixed >> 8 & 0xFF | mixed << 8
    mask = int(source)
    pitch = shape[_RIGHT] - shape[_LEFT]
    stride -= width << 1
    rows += row
    while row < rows:
        source = ptr8(mask + (row >> 1) * pitch)
        end = int(source) + width
        shift = (row & 1) << 2
        while int(source) <= end - 6:
            pixel[0] = ramp[source[0] >> shift & 15]
            pixel[1] = ramp[source[1] >> shift & 15]
            pixel[2] = ramp[source[2] >> shift & 15]
            pixel[3] = ramp[source[3] >> shift & 15]
            pixel[4] = ramp[source[4] >> shift & 15]
            pixel[5] = ramp[source[5] >> shift & 15]
            source = ptr8(int(source) + 6)
            pixel = ptr16(int(pixel) + 12)
        while int(source) < end:
            pixel[0] = ramp[source[0] >> shift & 15]
            source = ptr8(int(source) + 1)
            pixel = ptr16(int(pixel) + 2)
        pixel = ptr16(int(pixel) + stride)
        row += 1
