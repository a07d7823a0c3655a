"""Text files as editors and shells save them, on any system."""

import codecs
import sys
from pathlib import Path

from pocketdeck_host.errors import UserError

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: str | Path) -> str:
    """The text of a file, with no byte-order mark and with every line ending in a line feed."""
    try:
        data = Path(path).read_bytes()
    except FileNotFoundError:
        raise UserError(f"{path} does not exist; check the name and the folder") from None
    except OSError as error:
        if Path(path).is_dir():  # Windows reports a folder as a matter of permission.
            raise UserError(f"{path} is a folder; name a file in it") from None
        raise UserError(
            f"{path} cannot be read ({error.strerror}); check the path and its permissions"
        ) from None
    return decode_text(data, str(path))


def read_standard_input() -> str:
    return decode_text(sys.stdin.buffer.read(), "standard input")


def decode_text(data: bytes, source: str) -> str:
    """As `read_text`, for bytes already read. `source` names them in an error."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise UserError(f"{source} is not UTF-8 or UTF-16 text; save it as plain text in UTF-8")
    # Files joined end to end carry marks in the middle too.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows itself by the zero half of its first character.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"
