"""What is on the screen, kept as numbered parts of boxes, sprites and text.

A screen describes each part together with a key that sums up its looks. Only a part whose key has
changed is described again, and only the area that it covers is painted: in strips, each pixel
finished before it is sent, so nothing flickers and no whole frame is ever in memory.
"""

from pocketdeck.compat import bytes_of
from pocketdeck.graphics.atlas import (
    BODY,
    ENTRY,
    FRAME_CORNERS,
    FRAME_RADIUS,
    FRAME_THICKNESS,
    Atlas,
)
from pocketdeck.graphics.shapes import (
    PARTS,
    add,
    add_sprite,
    lay_out,
    new_areas,
    new_shapes,
    note_part,
    open_part,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.device import Display

START, CENTRE, END = range(3)
_UNDRAWN = object()


class Scene:
    def __init__(self, display: "Display") -> None:
        self.width = display.width
        self.height = display.height
        self.atlas = Atlas()
        self._masks = self.atlas.data
        self._display = display
        self.shapes = new_shapes()
        self._areas = new_areas()
        self._keys = [_UNDRAWN] * PARTS
        self._open = 0
        self._whole = False
        self._digits = bytearray(12)

    def clear(self, colour: int) -> None:
        """Forget every part. Slot 0 becomes the background, and higher slots lie on top."""
        keys = self._keys
        for slot in range(1, PARTS):
            if keys[slot] is not _UNDRAWN:
                keys[slot] = _UNDRAWN
                open_part(self.shapes, self._areas, slot)
        keys[0] = _UNDRAWN
        self.part(0, None)
        self.box(0, 0, self.width, self.height, colour)
        self._whole = True

    def part(self, slot: int, key: object) -> bool:
        """If `key` is new for this slot, empty it and return True: what is drawn next fills it."""
        if self._keys[slot] == key:
            return False
        self._keys[slot] = key
        if not self._whole:
            note_part(self.shapes, self._areas, self._open)
        self._open = slot
        open_part(self.shapes, self._areas, slot)
        return True

    def box(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
        add(self.shapes, 0, x, y, width, height, colour, radius)

    def frame(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A thick outline with round corners."""
        shapes, masks, radius, thick = self.shapes, self._masks, FRAME_RADIUS, FRAME_THICKNESS
        across, down = width - 2 * radius, height - 2 * radius
        add(shapes, 0, x + radius, y, across, thick, colour, 0)
        add(shapes, 0, x + radius, y + height - thick, across, thick, colour, 0)
        add(shapes, 0, x, y + radius, thick, down, colour, 0)
        add(shapes, 0, x + width - thick, y + radius, thick, down, colour, 0)
        right, low = x + radius + across, y + radius + down
        add_sprite(shapes, masks, FRAME_CORNERS, x, y, colour, colour)
        add_sprite(shapes, masks, FRAME_CORNERS + ENTRY, right, y, colour, colour)
        add_sprite(shapes, masks, FRAME_CORNERS + 2 * ENTRY, x, low, colour, colour)
        add_sprite(shapes, masks, FRAME_CORNERS + 3 * ENTRY, right, low, colour, colour)

    def sprite(self, sprite: int, x: int, y: int, colour: int) -> None:
        add_sprite(self.shapes, self._masks, sprite, x, y, colour, colour)

    def stamp(self, sprite: int, x: int, y: int, colour: int, under: int) -> None:
        """A quicker `sprite`, for one whose whole rectangle lies on the flat colour `under`."""
        add_sprite(self.shapes, self._masks, sprite, x, y, colour, under)

    def measure(self, text: str, font: int = BODY) -> int:
        return lay_out(self.shapes, self._masks, bytes_of(text), len(text), font, 0, 0, -1)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        width: int,
        colour: int,
        align: int = START,
        font: int = BODY,
    ) -> int:
        """Draw one line in the box that starts at x and is `width` wide. Returns its right end."""
        return self._line(bytes_of(text), len(text), x, y, width, colour, align, font)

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
        digits = self._digits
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
        return self._line(digits, length, x, y, width, colour, align, font)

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

    def show(self) -> None:
        """Send whatever has changed to the display."""
        areas = self._areas
        if self._whole:
            self._display.update(self.shapes, self._masks, 0, 0, self.width, self.height)
        else:
            note_part(self.shapes, areas, self._open)
            for at in range(1, 1 + 4 * areas[0], 4):
                right, bottom = min(areas[at + 2], self.width), min(areas[at + 3], self.height)
                self._display.update(
                    self.shapes, self._masks, areas[at], areas[at + 1], right, bottom
                )
        self._display.finish()
        self._whole = False
        self._open = PARTS - 1  # Kept empty, so that there is nothing to note.
        areas[0] = 0

    def overflowed(self, letters: "bytes | bytearray", excess: int) -> None:
        """Called for text wider than its box. It is drawn all the same; tests replace this."""

    def _line(
        self,
        letters: "bytes | bytearray",
        length: int,
        x: int,
        y: int,
        width: int,
        colour: int,
        align: int,
        font: int,
    ) -> int:
        if align:
            spare = width - lay_out(self.shapes, self._masks, letters, length, font, 0, 0, -1)
            start = x + max(0, spare * align >> 1)
        else:
            start = x
        end = lay_out(self.shapes, self._masks, letters, length, font, start, y, colour)
        if end > x + width:
            self.overflowed(letters[:length], end - x - width)
        return end
