"""One buffer that holds every sprite in use: the common sheet, and after it one more.

A sheet is a table of 8-byte entries and then their masks. An entry is the distance from itself
to its mask (two bytes, low first), width, height, left and top bearing, advance, and a spare
byte. A mask has 16 levels of coverage; each byte holds a pixel of an even row in its low half and
the pixel below it in its high half, so that clipping never splits a byte sideways.

A sprite is named by the offset of its entry. A font is the 95 sprites of printable ASCII.
"""

ENTRY = 8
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

SHEET = 6_000
SHEET_ROOM = 6_000
LARGE = SHEET  # The font of a screen whose sheet is LARGE_TYPE.


def beside(module_file: str, name: str) -> str:
    """The path of a data file that is installed next to a module."""
    return module_file[: max(module_file.rfind("/"), module_file.rfind("\\")) + 1] + name


LARGE_TYPE = beside(__file__, "large.bin")


class Atlas:
    def __init__(self) -> None:
        self.data = bytearray(SHEET + SHEET_ROOM)
        self._sheet = ""
        self._read(beside(__file__, "common.bin"), 0)

    def use(self, sheet: str) -> None:
        """Load the sheet at this path. Its sprite n is then `SHEET + n * ENTRY`."""
        if sheet != self._sheet:
            self._sheet = ""
            self._read(sheet, SHEET)
            self._sheet = sheet

    def width(self, sprite: int) -> int:
        return self.data[sprite + 2]

    def height(self, sprite: int) -> int:
        return self.data[sprite + 3]

    def _read(self, path: str, offset: int) -> None:
        with open(path, "rb") as file:
            file.readinto(memoryview(self.data)[offset:])
