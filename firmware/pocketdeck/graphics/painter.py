"""Paints the scene's shapes into a strip of pixels, high byte first. All the hot code is here.

It steps pointers, which only viper can do. The laptop has a plain painter of its own, and the
tests hold the two to the same pixels. Viper keeps just the first two variables of a function in
registers, so each inner loop has a function whose first two arguments are the ones that it steps.
It also tests for zero in a third of the time that it compares, hence `while row - rows`.

To blend, the three channels are spread over one word (green moves to the top half), which leaves
each the room to be multiplied by a weight of 0 to 16.
"""

from array import array

from pocketdeck.compat import const, micropython, ptr8, ptr16, ptr32
from pocketdeck.graphics.shapes import BOTTOM, COLOUR, EXTRA, LAYERS, LEFT, MASK, NEXT, RIGHT, TOP

_SPREAD = const(0x07E0F81F)

# Each argument of a call costs a microsecond or two, so most are passed in this. It opens with the
# 16 blends of the last mask's colour with what lay under it.
_job = array("H", bytes(50))
_RAMP_COLOUR = const(16)
_RAMP_UNDER = const(17)
_COLOUR = const(18)  # These three are the shape's own.
_EXTRA = const(19)
_PITCH = const(20)
_ROW = const(21)  # These say what of it is in the strip.
_END_ROW = const(22)
_WIDTH = const(23)
_STRIDE = const(24)


@micropython.viper
def paint(shapes: ptr16, atlas: ptr8, strip: ptr16, x0: int, y0: int, x1: int, y1: int) -> object:
    """Fill `strip` with the area from (x0, y0) up to (x1, y1)."""
    start = int(shapes)  # `shapes` has a register, so it is the pointer that walks the lists.
    stride = (x1 - x0) << 1
    box, mask = _box, _mask
    job = ptr16(_job)
    job[_STRIDE] = stride
    layer = start
    last = start + (LAYERS - 1 << 4)
    while layer - last:
        layer += 16
        shapes = ptr16(layer)
        if not (y0 - shapes[BOTTOM] & shapes[TOP] - y1) >> 31:  # It is above or below the strip.
            continue
        if shapes[LEFT] >= x1 or shapes[RIGHT] <= x0:
            continue
        while shapes[NEXT]:
            shapes = ptr16(start + (shapes[NEXT] << 1))
            if not (y0 - shapes[BOTTOM] & shapes[TOP] - y1) >> 31:
                continue
            top = shapes[TOP] if (y0 - shapes[TOP]) >> 31 else y0
            rows = (shapes[BOTTOM] if (shapes[BOTTOM] - y1) >> 31 else y1) - top
            left = shapes[LEFT] if (x0 - shapes[LEFT]) >> 31 else x0
            width = (shapes[RIGHT] if (shapes[RIGHT] - x1) >> 31 else x1) - left
            if (width - 1) >> 31:
                continue
            pixel = int(strip) + (top - y0) * stride + ((left - x0) << 1)
            left -= shapes[LEFT]
            top -= shapes[TOP]
            job[_ROW] = top
            job[_END_ROW] = top + rows
            job[_WIDTH] = width
            job[_COLOUR] = shapes[COLOUR]
            job[_EXTRA] = shapes[EXTRA]
            job[_PITCH] = shapes[RIGHT] - shapes[LEFT]
            if shapes[MASK]:
                mask(pixel, int(atlas) + shapes[MASK] + left, int(job))
            else:
                box(pixel, left, int(job), shapes[BOTTOM] - shapes[TOP] - 1, int(atlas))


@micropython.viper
def _box(pixel: int, x: int, job_at: int, low: int, atlas: int) -> object:
    """`pixel` is in column `x` of the box, whose last row is `low`."""
    job = ptr16(job_at)
    row = job[_ROW]
    rows = job[_END_ROW]
    width = job[_WIDTH]
    stride = job[_STRIDE]
    line = pixel
    first = x
    last = first + width
    colour = job[_COLOUR]
    spread = (colour | colour << 16) & _SPREAD
    pair = (colour >> 8 | colour << 8 & 0xFF00) * 0x10001
    radius = job[_EXTRA]
    far = job[_PITCH] - 1
    if width << 1 == stride and not radius:  # Rows that touch are one long row.
        width *= rows - row
        rows = row + 1
    while row - rows:
        pixel = line
        count = width
        if (row - radius | low - row - radius) >> 31:
            # Blend inwards from both sides until the corner's coverage is full.
            corner = ptr8(atlas + (radius << 6) + ((row if row < radius else low - row) << 3))
            inset = 0
            while inset < radius and corner[inset] ^ 15:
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
                    if x - inset:
                        break
                    x = far - inset
                inset += 1
            x = first if first > inset else inset
            count = (last if last <= far - inset else far + 1 - inset) - x
            if count < 0:
                count = 0
            pixel = line + ((x - first) << 1)
        # Whole words, written out: a turn of a loop costs as much as eight of them.
        x = pair
        if pixel & 2 and count:
            ptr16(pixel)[0] = x
            pixel += 2
            count -= 1
        while count >> 4:
            ptr32(pixel)[0] = x
            ptr32(pixel)[1] = x
            ptr32(pixel)[2] = x
            ptr32(pixel)[3] = x
            ptr32(pixel)[4] = x
            ptr32(pixel)[5] = x
            ptr32(pixel)[6] = x
            ptr32(pixel)[7] = x
            pixel += 32
            count -= 16
        if count & 8:
            ptr32(pixel)[0] = x
            ptr32(pixel)[1] = x
            ptr32(pixel)[2] = x
            ptr32(pixel)[3] = x
            pixel += 16
        if count & 4:
            ptr32(pixel)[0] = x
            ptr32(pixel)[1] = x
            pixel += 8
        if count & 2:
            ptr32(pixel)[0] = x
            pixel += 4
        if count & 1:
            ptr16(pixel)[0] = x
        line += stride
        row += 1


@micropython.viper
def _mask(pixel: ptr16, source: ptr8, job_at: int) -> object:
    """`source` points into the mask's top row. Over a flat colour, a pixel is one look-up."""
    ramp = job = ptr16(job_at)
    colour = job[_COLOUR]
    spread = (colour | colour << 16) & _SPREAD
    under = job[_EXTRA]
    is_flat = under ^ colour
    if not is_flat:  # Most of the mask will still lie on the colour of its first pixel.
        under = ptr8(pixel)[0] << 8 | ptr8(pixel)[1]
    if job[_RAMP_COLOUR] ^ colour | job[_RAMP_UNDER] ^ under:
        job[_RAMP_COLOUR] = colour
        job[_RAMP_UNDER] = under
        under = (under | under << 16) & _SPREAD
        for level in range(16):
            weight = level + (level >> 3)
            old = (spread * weight + under * (16 - weight)) >> 4 & _SPREAD
            old |= old >> 16
            ramp[level] = old >> 8 & 0xFF | old << 8
    under = ramp[0]
    mask = int(source)
    pitch = job[_PITCH]
    width = job[_WIDTH]
    stride = job[_STRIDE] - (width << 1)
    row = job[_ROW]
    rows = job[_END_ROW]
    while row - rows:
        source = ptr8(mask + (row >> 1) * pitch)
        end = int(source) + width
        if is_flat and row & 1:
            while (int(source) + 6 - end) >> 31:
                pixel[0] = ramp[source[0] >> 4]
                pixel[1] = ramp[source[1] >> 4]
                pixel[2] = ramp[source[2] >> 4]
                pixel[3] = ramp[source[3] >> 4]
                pixel[4] = ramp[source[4] >> 4]
                pixel[5] = ramp[source[5] >> 4]
                pixel[6] = ramp[source[6] >> 4]
                source = ptr8(int(source) + 7)
                pixel = ptr16(int(pixel) + 14)
        elif is_flat:
            while (int(source) + 6 - end) >> 31:
                pixel[0] = ramp[source[0] & 15]
                pixel[1] = ramp[source[1] & 15]
                pixel[2] = ramp[source[2] & 15]
                pixel[3] = ramp[source[3] & 15]
                pixel[4] = ramp[source[4] & 15]
                pixel[5] = ramp[source[5] & 15]
                pixel[6] = ramp[source[6] & 15]
                source = ptr8(int(source) + 7)
                pixel = ptr16(int(pixel) + 14)
        half = (row & 1) << 2
        while int(source) - end:
            level = source[0] >> half & 15
            if not level:
                pass
            elif is_flat or not pixel[0] ^ under:
                pixel[0] = ramp[level]
            else:
                weight = level + (level >> 3)
                old = ptr8(pixel)[0] << 8 | ptr8(pixel)[1]
                old = ((old | old << 16) & _SPREAD) * (16 - weight)
                old = (old + spread * weight) >> 4 & _SPREAD
                ptr8(pixel)[0] = old >> 8 | old >> 24
                ptr8(pixel)[1] = old | old >> 16
            source = ptr8(int(source) + 1)
            pixel = ptr16(int(pixel) + 2)
        pixel = ptr16(int(pixel) + stride)
        row += 1
