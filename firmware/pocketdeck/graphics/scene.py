"""What is on the screen, kept as numbered layers of boxes, sprites and text.

A screen describes each layer together with a key that sums up its looks. Only a layer whose key has
changed is described again, and only the area that it covers is painted: in strips, each pixel
finished before it is sent, so nothing flickers and no whole frame is ever in memory.

`number` exists because making a string allocates, and searches every loaded name.
"""

from pocketdeck.compat import bytes_of
from pocketdeck.graphics.atlas import BODY, FRAME_CORNERS, Atlas
from pocketdeck.graphics.shapes import (
    LAYERS,
    add,
    add_card,
    add_frame,
    lay_out,
    new_areas,
    new_shapes,
    note_layer,
    open_layers,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from pocketdeck.device import Display

START, CENTRE, END = range(3)  # Where text stands in its box.
_UNDRAWN = object()  # A key that no screen can give.


class Scene:
    """What a screen's `draw` is given. Its `width` is 240 or 320, and its `height` 240."""

    def __init__(self, display: "Display") -> None:
        self.width = display.width
        self.height = display.height
        self.atlas = Atlas()
        self.masks = self.atlas.data
        self._display = display
        self.shapes = new_shapes()
        self._areas = new_areas()
        self._keys = [_UNDRAWN] * LAYERS
        self._open = 0
        self._whole = False
        self.digits = bytearray(12)

    def clear(self, colour: int) -> None:
        """Forget every layer. Layer 0 becomes the background, and higher ones lie on top."""
        self.drop_the_keys()
        self._whole = True
        open_layers(self.shapes, 0, LAYERS - 1)
        self.layer(0, None)
        self.box(0, 0, self.width, self.height, colour)

    def drop_the_keys(self) -> None:
        """They may hold on to a screen. This works even when the heap is full."""
        for number in range(LAYERS):
            self._keys[number] = _UNDRAWN

    def layer(self, number: int, key: object) -> bool:
        """If `key` is new for this layer, empty it and return True: what is drawn next fills it."""
        keys = self._keys
        if keys[number] == key:
            return False
        keys[number] = key
        shapes = self.shapes
        if not self._whole:
            note_layer(shapes, self._areas, self._open)
            note_layer(shapes, self._areas, number)
            self._open = number
        open_layers(shapes, number, number)
        return True

    def box(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
        """A rectangle, whose corners may have a radius of up to 8."""
        add(self.shapes, self.masks, 0, x, y, width, height, colour, radius)

    def frame(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A thick outline with round corners."""
        add_frame(self.shapes, self.masks, FRAME_CORNERS, x, y, width, height, colour)

    def sprite(self, sprite: int, x: int, y: int, colour: int) -> None:
        """Sprite n of the screen's sheet is `SHEET + n * ENTRY`."""
        add(self.shapes, self.masks, sprite, x, y, 0, 0, colour, colour)

    def card(self, design: "array[int]", card: int, x: int, y: int) -> None:
        """`design` is one of a `Faces`' `designs`, or is from `shapes.new_design`."""
        add_card(self.shapes, self.masks, design, card, x, y)

    def measure(self, text: str, font: int = BODY) -> int:
        """The text's width in pixels."""
        return lay_out(self.shapes, self.masks, bytes_of(text), len(text), font, 0, 0, -1)

    def text(
        self,
        text: "str | bytearray",
        x: int,
        y: int,
        width: int,
        colour: int,
        align: int = START,
        font: int = BODY,
        length: int = 0,
    ) -> int:
        """Draw one line in the box that starts at x and is `width` wide. Returns its right end."""
        letters, length, limit = bytes_of(text), length or len(text), x + width
        if align:
            spare = width - lay_out(self.shapes, self.masks, letters, length, font, 0, 0, -1)
            x += max(0, spare * align >> 1)
        x = lay_out(self.shapes, self.masks, letters, length, font, x, y, colour)
        if x > limit:
            self.overflowed(text[:length], x - limit)
        return x

    def number(
        self,
        number: int,
        x: int,
        y: int,
        width: int,
        colour: int,
        align: int = START,
        font: int = BODY,
        clock: bool = False,
    ) -> int:
        """Like `text` but with no string made, for what changes while no key is pressed.

        With `clock`, the number is seconds and shows as 1:05.
        """
        digits = self.digits
        length = 0
        if number < 0:
            digits[0] = 45  # A minus sign.
            length = 1
            number = -number
        whole = number // 60 if clock else number
        power = 1
        while power * 10 <= whole:
            power *= 10
        while power:
            digits[length] = 48 + whole // power % 10
            length += 1
            power //= 10
        if clock:
            digits[length] = 58  # A colon.
            digits[length + 1] = 48 + number % 60 // 10
            digits[length + 2] = 48 + number % 10
            length += 3
        return self.text(digits, x, y, width, colour, align, font, length)

    def wrap(self, text: str, width: int) -> list[str]:
        """Break text into lines no wider than `width`, at spaces and at every newline."""
        lines = []
        space = self.measure(" ")
        for paragraph in text.split("\n"):
            words: list[str] = []
            used = -space
            for word in paragraph.split(" "):
                length = self.measure(word)
                if words and used + space + length > width:
                    lines.append(" ".join(words))
                    words, used = [], -space
                words.append(word)
                used += space + length
            lines.append(" ".join(words))
        return lines

    def wrap_evenly(self, text: str, width: int) -> list[str]:
        """As `wrap`, but so that no word is left alone on the last line."""
        lines = self.wrap(text, width)
        if len(lines) == 1:
            return lines
        evened = self.wrap(text, min(width, self.measure(text) // len(lines) + 24))
        return evened if len(evened) == len(lines) else lines

    def show(self) -> None:
        """Send whatever has changed to the display."""
        areas = self._areas
        if self._whole:
            self._display.update(self.shapes, self.masks, 0, 0, self.width, self.height)
        else:
            note_layer(self.shapes, areas, self._open)
            for at in range(1, 1 + 4 * areas[0], 4):
                right, bottom = min(areas[at + 2], self.width), min(areas[at + 3], self.height)
                left, top = areas[at], areas[at + 1]
                if left < right and top < bottom:
                    self._display.update(self.shapes, self.masks, left, top, right, bottom)
        self._display.finish()
        self._whole = False
        self._open = LAYERS - 1  # Kept empty, so that there is nothing to note.
        areas[0] = 0

    def overflowed(self, text: "str | bytearray", excess: int) -> None:
        """Called for text too large for its box. It is drawn all the same; tests replace this."""
