"""How a family of cards looks, as data, so that drawing one takes a single quick call.

Cards are numbered along the rows of a grid, as playing cards are by suit and then rank. Each row
has an ink, and a mark is the sprite for its card's row or column.
"""

from array import array

from pocketdeck.compat import const, micropython, ptr8, ptr16
from pocketdeck.graphics.shapes import add

_BIAS = const(8)  # Lets a piece start left of its card, though the words have no sign.


def panel(x: int, y: int, width: int, height: int, colour: int, radius: int) -> tuple[int, ...]:
    return 0, x + _BIAS, y, width, height, colour, radius


def mark(first: int, by_row: bool, x: int, y: int, paper: int, ink: int = 0) -> tuple[int, ...]:
    """It lies on the flat colour `paper`. If it may not, give it an `ink`, and that as `paper`."""
    return first, x + _BIAS, y, by_row, 0, ink, paper


def new_design(columns: int, inks: tuple[int, ...], pieces: tuple[int, ...]) -> "array[int]":
    """`pieces` is panels and marks added together. Later ones lie on top."""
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
