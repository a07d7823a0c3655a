"""The scene's memory: linked lists of shapes in one array, and the areas that need sending.

A record is eight 16-bit words. Record 0 is the header, the next LAYERS records head the list of
one layer each, and the rest are shapes. Replacing a layer hands its shapes back to a free list, so
drawing keeps nothing in the heap. What runs for every letter and card is in viper, whose code takes
four times the room. It only indexes, so CPython runs it too.
"""

from array import array

from pocketdeck.compat import const, micropython, ptr8, ptr16
from pocketdeck.graphics.atlas import BODY, BODY_TABLE, LARGE_TABLE

LAYERS = const(50)
_SHAPES = const(400)
_AREAS = const(12)

RECORD = const(8)
NEXT = const(0)
LEFT = const(1)
TOP = const(2)
RIGHT = const(3)
BOTTOM = const(4)
COLOUR = const(5)
MASK = const(6)  # Offset in the atlas, or 0 for a box.
EXTRA = const(7)  # A box's radius. For a mask, the flat colour under it, or its own if unknown.
_LAST = const(5)  # In a layer: its last record.
_FREE = const(0)  # In the header: the first unused record,
OPEN = const(1)  # and the layer being drawn.

# Sending this many pixels takes as long as setting up another window.
_WINDOW_COST = const(1500)
_BIAS = const(8)  # Lets a piece of a design start left of its card, though the words have no sign.


def new_shapes() -> "array[int]":
    shapes = array("H", bytes(2 * RECORD * (1 + LAYERS + _SHAPES)))
    _chain_the_free_records(shapes)
    return shapes


@micropython.viper
def _chain_the_free_records(shapes: ptr16) -> object:
    record = RECORD * (1 + LAYERS)
    shapes[_FREE] = record
    while record - RECORD * (LAYERS + _SHAPES):
        shapes[record] = record + RECORD  # Its NEXT.
        record += RECORD


def new_areas() -> "array[int]":
    """A count, then left, top, right and bottom of each area."""
    return array("H", bytes(2 + 8 * _AREAS))


@micropython.viper
def open_layers(shapes: ptr16, first: int, last: int) -> object:
    """Empty these layers, and let `add` fill the last of them."""
    for number in range(first, last + 1):
        layer = (number + 1) * RECORD
        if shapes[layer + NEXT]:
            shapes[shapes[layer + _LAST] + NEXT] = shapes[_FREE]
            shapes[_FREE] = shapes[layer + NEXT]
            shapes[layer + NEXT] = 0
        shapes[layer + _LAST] = layer
        shapes[layer + LEFT] = shapes[layer + TOP] = 0xFFFF
        shapes[layer + RIGHT] = shapes[layer + BOTTOM] = 0
        shapes[OPEN] = layer


@micropython.viper
def add(
    shapes: ptr16,
    atlas: ptr8,
    sprite: int,
    x: int,
    y: int,
    width: int,
    height: int,
    colour: int,
    extra: int,
) -> object:
    """A sprite, which has its own size, or with `sprite` 0 a box."""
    mask = 0
    if sprite:
        mask = sprite + atlas[sprite] + (atlas[sprite + 1] << 8)
        width = atlas[sprite + 2]
        height = atlas[sprite + 3]
        x += atlas[sprite + 4]
        y += atlas[sprite + 5]
    record = shapes[_FREE]
    if record == 0 or x < 0 or y < 0:
        _refuse(record, sprite, x, y)
    if width <= 0 or height <= 0:
        return
    layer = shapes[OPEN]
    shapes[_FREE] = shapes[record + NEXT]
    shapes[shapes[layer + _LAST] + NEXT] = record
    shapes[layer + _LAST] = record
    shapes[record + NEXT] = 0
    shapes[record + LEFT] = x
    shapes[record + TOP] = y
    shapes[record + RIGHT] = x + width
    shapes[record + BOTTOM] = y + height
    shapes[record + COLOUR] = colour
    shapes[record + MASK] = mask
    shapes[record + EXTRA] = extra
    if x < shapes[layer + LEFT]:
        shapes[layer + LEFT] = x
    if y < shapes[layer + TOP]:
        shapes[layer + TOP] = y
    if x + width > shapes[layer + RIGHT]:
        shapes[layer + RIGHT] = x + width
    if y + height > shapes[layer + BOTTOM]:
        shapes[layer + BOTTOM] = y + height


def _refuse(record: int, sprite: int, x: int, y: int) -> None:
    what = "a sprite or a letter" if sprite else "a box"
    fault = "is off the screen" if record else "is one shape too many"
    raise ValueError(f"{what} at x = {x}, y = {y} {fault}")


def add_frame(
    shapes: ptr16, atlas: ptr8, corners: int, x: int, y: int, width: int, height: int, colour: int
) -> None:
    """`corners` is the first of four square sprites. Its advance is the frame's thickness."""
    radius = atlas[corners + 2]
    thick = atlas[corners + 6]
    for far in range(2):
        top = y + far * (height - thick)
        add(shapes, atlas, 0, x + radius, top, width - 2 * radius, thick, colour, 0)
        left = x + far * (width - thick)
        add(shapes, atlas, 0, left, y + radius, thick, height - 2 * radius, colour, 0)
    for corner in range(4):
        left = x + (corner & 1) * (width - radius)
        top = y + (corner >> 1) * (height - radius)
        add(shapes, atlas, corners + (corner << 3), left, top, 0, 0, colour, colour)


@micropython.viper
def lay_out(
    shapes: ptr16, atlas: ptr8, text: ptr8, length: int, font: int, x: int, y: int, colour: int
) -> int:
    """Returns the x after the text. With a negative colour it only measures."""
    at = 0
    for _ in range(length):
        code = text[at]
        at += 1
        glyph = font + ((code - 32) << 3)
        if code < 32 or code > 126:
            more = 0 if code < 0xC0 else 1 if code < 0xE0 else 2 if code < 0xF0 else 3  # Of UTF-8.
            code &= 0x7F >> more
            while more:
                code = code << 6 | text[at] & 63
                at += 1
                more -= 1
            row = BODY_TABLE if font == BODY else LARGE_TABLE
            listed = atlas[row] | atlas[row + 1] << 8
            while listed and listed ^ code:
                row += 4
                listed = atlas[row] | atlas[row + 1] << 8
            glyph = atlas[row + 2] | atlas[row + 3] << 8
        if colour >= 0 and code != 32:
            add(shapes, atlas, glyph, x, y, 0, 0, colour, colour)
        x += atlas[glyph + 6]
    return x


def note_layer(shapes: ptr16, areas: ptr16, number: int) -> None:
    """Note that a layer's area must be sent, joining it to others where that is quicker."""
    layer = (number + 1) * RECORD
    if shapes[layer + NEXT] == 0:
        return
    left = shapes[layer + LEFT]
    top = shapes[layer + TOP]
    right = shapes[layer + RIGHT]
    bottom = shapes[layer + BOTTOM]
    end = 1 + 4 * areas[0]
    area = 1
    while area < end:
        both_left = left if left < areas[area] else areas[area]
        both_top = top if top < areas[area + 1] else areas[area + 1]
        both_right = right if right > areas[area + 2] else areas[area + 2]
        both_bottom = bottom if bottom > areas[area + 3] else areas[area + 3]
        apart = (right - left) * (bottom - top) + _WINDOW_COST
        apart += (areas[area + 2] - areas[area]) * (areas[area + 3] - areas[area + 1])
        if (both_right - both_left) * (both_bottom - both_top) <= apart or end > 4 * _AREAS:
            left = both_left
            top = both_top
            right = both_right
            bottom = both_bottom
            end -= 4
            for word in range(4):
                areas[area + word] = areas[end + word]
            area = 1
        else:
            area += 4
    areas[end] = left
    areas[end + 1] = top
    areas[end + 2] = right
    areas[end + 3] = bottom
    areas[0] = (end + 3) >> 2


def panel(x: int, y: int, width: int, height: int, colour: int, radius: int) -> tuple[int, ...]:
    return 0, x + _BIAS, y, width, height, colour, radius


def mark(first: int, by_row: bool, x: int, y: int, paper: int, ink: int = 0) -> tuple[int, ...]:
    """It lies on the flat colour `paper`. If it may not, give it an `ink`, and that as `paper`."""
    return first, x + _BIAS, y, by_row, 0, ink, paper


def new_design(columns: int, inks: tuple[int, ...], pieces: tuple[int, ...]) -> "array[int]":
    """How a family of cards looks, as data, so that drawing one takes a single quick call.

    Cards are numbered along the rows of a grid, as playing cards are by suit and then rank. Each
    row has an ink, and a mark is the sprite for its card's row or column. `pieces` is panels and
    marks added together. Later ones lie on top.
    """
    return array("H", (columns, len(inks), 3 + len(inks) + len(pieces)) + inks + pieces)


@micropython.viper
def add_card(shapes: ptr16, atlas: ptr8, design: ptr16, card: int, x: int, y: int) -> object:
    row = card // design[0]
    column = card - row * design[0]
    row %= design[1]
    at = 3 + design[1]
    x -= _BIAS
    while at < design[2]:
        sprite = design[at]
        colour = design[at + 5]
        if sprite:
            sprite += (row if design[at + 3] else column) << 3
            if not colour:
                colour = design[3 + row]
        left, top, extra = x + design[at + 1], y + design[at + 2], design[at + 6]
        add(shapes, atlas, sprite, left, top, design[at + 3], design[at + 4], colour, extra)
        at += 7
