"""The wiring that a board was installed with, which every release keeps in its BOARD_FILE."""

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import BOARD_FILE, BOARD_MARK, NEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck_host.install.shared.remote import Job, Remote

LARGEST_BYTES = 64_000
_NAMED = BOARD_MARK + " for the board "
_IN_EVERY_RELEASE = (
    "WIDTH HEIGHT X_OFFSET Y_OFFSET MARGINS MADCTL INVERT TUNING SPI SPI_HZ SCK MOSI CS DC RESET "
    "BACKLIGHT BUTTONS REPL_PIN PIEZO BATTERY BATTERY_PIN BATTERY_DROP_MV USB_PIN"
)
# What release 1 did, which had no such keys.
_SINCE_RELEASE_2 = {
    "SPI_MODE": "0",
    "HOLD": "()",
    "BACKLIGHT_ACTIVE_LOW": "False",
    "BUTTONS_ACTIVE_HIGH": "False",
}
# A margin used to be only rows.
_SINCE_RELEASE_4 = """
HALVED = False
GLASS = ()
MARGINS = tuple([(0, top, WIDTH, bottom) for top, bottom in MARGINS])
"""


class Wiring:
    """Its values stay text. They are never run here, and only go back to the board."""

    def __init__(self, file: bytes) -> None:
        """Raises ValueError, with words that follow the file's name."""
        self.name = ""
        self.values: dict[str, str] = {}
        self._text = file.decode().replace("\ufeff", "")
        for line in self._text.split("\n"):
            key, equals, value = line.partition("=")
            if line.startswith(_NAMED):
                name = line[len(_NAMED) :].strip()[1:-2][:100]
                self.name = "".join([letter for letter in name if " " <= letter <= "~"])
            elif equals and not key.strip().startswith("#"):
                self.values[key.strip()] = value.strip()
        for key in _IN_EVERY_RELEASE.split():
            if key not in self.values:
                raise ValueError("lacks " + key)
        try:
            compile(self.file().decode(), BOARD_FILE, "exec")
        except SyntaxError:
            raise ValueError("is not valid Python")

    def is_that_of(self, other: "Wiring") -> bool:
        """Whether `other` is this board as a later release describes it."""
        is_alike = all(other.values.get(key) == value for key, value in self.values.items())
        return is_alike and self.name == other.name

    def title(self) -> str:
        return f"your own board file ({self.name or 'unnamed'})"

    def file(self) -> bytes:
        """As it is, with any keys added that this release needs."""
        missing = [key for key in sorted(_SINCE_RELEASE_2) if key not in self.values]
        added = "".join([f"\n{key} = {_SINCE_RELEASE_2[key]}\n" for key in missing])
        return (self._text + added + ("" if "HALVED" in self.values else _SINCE_RELEASE_4)).encode()


def read_wiring(remote: "Remote") -> "Job[bytes]":
    """Empty if the board has none. A first install that was cut short has it under another name."""
    listing = yield from remote.list_files()
    for path in (BOARD_FILE, NEXT + BOARD_FILE):
        size = listing.get(path) or 0
        if size > LARGEST_BYTES:
            raise UserError(f"the board's {path} is over the limit of 64 KB; remove it with Thonny")
        if size:
            return (yield from remote.read(path))
    return b""
