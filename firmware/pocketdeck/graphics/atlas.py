"""One buffer that holds every sprite in use: the common sheet, one more, and more letters.

A sheet is a table of 8-byte entries and then their masks. An entry is the distance from itself
to its mask (two bytes, low first), width, height, left and top bearing, advance, and a spare
byte. A mask has 16 levels of coverage; each byte holds a pixel of an even row in its low half and
the pixel below it in its high half, so that clipping never splits a byte sideways.

A sprite is named by the offset of its entry. A font is the 95 sprites of printable ASCII, and a
table of its other letters. A row of that is a code point and a sprite, two bytes each. The last row
has code point 0, and the sprite for any letter that is missing.
"""

from struct import pack

from pocketdeck.data import beside
from pocketdeck.language import LANGUAGE, LARGE_LETTERS, LETTERS

ENTRY = 8  # From one sprite of a sheet to the next.
FIRST_CHARACTER = 32
CHARACTERS = 95

# The common sheet opens with the top left corner of a box for each radius, 8 x 8 bytes each.
LARGEST_RADIUS = 8
BODY = (LARGEST_RADIUS + 1) * 64
ICONS = BODY + CHARACTERS * ENTRY
ARROW_UP, ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, BOLT, STAR, TICK, CROSS, FRAME_CORNERS = range(
    ICONS, ICONS + 9 * ENTRY, ENTRY
)

BODY_HEIGHT = 17
LARGE_HEIGHT = 22

SHEET = 6_000  # The first sprite of the screen's own sheet.
SHEET_ROOM = 6_000
LARGE = SHEET  # The font of a screen whose sheet is LARGE_TYPE.
BODY_TABLE = SHEET + SHEET_ROOM
LARGE_TABLE = LARGE + CHARACTERS * ENTRY
QUESTION_MARK = BODY + 31 * ENTRY


LARGE_TYPE = beside(__file__, "large.bin")


class Atlas:
    def __init__(self) -> None:
        self.data = bytearray(BODY_TABLE + max(4, LANGUAGE.room_for_letters()))
        self._read(beside(__file__, "common.bin"), 0)
        self.use_the_language()

    def use_the_language(self) -> None:
        self._sheet, size = "", LANGUAGE.size_of(LETTERS)
        self.data[BODY_TABLE : BODY_TABLE + 4] = pack("<HH", 0, QUESTION_MARK)
        if size:  # Only a laptop, which makes each language as it is chosen, has to add room.
            self.data.extend(bytes(max(0, BODY_TABLE + size - len(self.data))))
            LANGUAGE.read_into(memoryview(self.data)[BODY_TABLE:], LETTERS)

    def use(self, sheet: str) -> None:
        """Load the sheet at this path. Its sprite n is then `SHEET + n * ENTRY`."""
        if sheet != self._sheet:
            self._sheet = ""
            if sheet == LARGE_TYPE and LANGUAGE.size_of(LARGE_LETTERS):
                LANGUAGE.read_into(memoryview(self.data)[SHEET:], LARGE_LETTERS)
            else:
                self._read(sheet, SHEET)
            self._sheet = sheet

    def width(self, sprite: int) -> int:
        return self.data[sprite + 2]

    def height(self, sprite: int) -> int:
        return self.data[sprite + 3]

    def _read(self, path: str, offset: int) -> None:
        with open(path, "rb") as file:
            file.readinto(memoryview(self.data)[offset:BODY_TABLE])
