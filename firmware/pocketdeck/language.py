"""The player's language. The source is in English, and a message is translated as it is shown.

The build makes a file for each language, in the format that docs/languages.md gives. For a board it
also replaces each of our messages by its key, so that even English stays in flash until then.
"""

from array import array
from binascii import crc32

from pocketdeck.compat import Any

ENGLISH = "en"
LIST = "languages/list.json"  # JSON of each language's code, English name and own name.

KEY_BITS = 0x3FFF_FFFF
LETTERS, LARGE_LETTERS, FIRST_BUCKET = range(1, 4)  # The sections of a file, in its index.
BUCKETS = 64
INDEX_BYTES = 2 * (FIRST_BUCKET + BUCKETS + 1)
COUNTS = 200  # A larger count has the plural form of its last two digits, with 100 added.
RECORD_MARK = b"\xff"  # UTF-8 never has this byte.
CONTEXT_MARK = "\x04"  # Between a context and its message, as in gettext.
# After each form of a plural. The second is for one that has not been translated.
OWN_FORMS, ENGLISH_FORMS = "\f", "\v"

# Enough for a table's header and labels, which must be drawn quickly.
_MOST_REMEMBERED, _LONGEST_REMEMBERED = 12, 40


def path_of(code: str) -> str:
    return "languages/" + code + ".bin"


class Language:
    def __init__(self) -> None:
        self._file: Any = None
        self.salt = 0  # While a maker's game is open, this turns a key into that of its own words.
        self.reword: Any = None  # On a board that lacks a button, this renames it in a message.
        self._remembered: dict[str, str] = {}
        self.use(ENGLISH, None)

    def use(self, code: str, file: Any) -> None:
        """With no file, every message is shown as it was written."""
        if self._file:
            self._file.close()
        self.code, self._file = code, file
        self._starts = array("H", file.read(INDEX_BYTES) if file else bytes(INDEX_BYTES))
        self._forms = file.read(COUNTS) if file else b""
        self.forget()

    def forget(self) -> None:
        self._remembered.clear()

    def room_for_letters(self) -> int:
        """The most that any installed language needs. A small heap could not find it later."""
        return self._starts[0]

    def size_of(self, section: int) -> int:
        return self._starts[section + 1] - self._starts[section]

    def read_into(self, buffer: memoryview, section: int) -> None:
        self._file.seek(self._starts[section])
        self._file.readinto(buffer[: self.size_of(section)])

    def translate(self, message: str) -> str:
        """It is kept this small so that its frame is not taken from the heap."""
        if not (message and self._file):
            return message and message.rpartition(CONTEXT_MARK)[2]
        return self._remembered.get(message) or self._read(message, self.salt)

    def count(self, one: str, many: str, count: int) -> str:
        """The form that suits this count, with the count in place of {count}."""
        words = self.translate(one)
        if ENGLISH_FORMS in words:
            words = _form(words, ENGLISH_FORMS, count != 1)
        elif OWN_FORMS in words:
            size = abs(count)
            words = _form(words, OWN_FORMS, self._forms[min(size, 100 + size % 100)])
        elif count != 1 and words == one:  # It is not in the file.
            words = many
        return words.format(count=count)

    def _read(self, message: str, salt: int) -> str:
        remembered = self._remembered
        key = (crc32(message.encode()) & KEY_BITS if isinstance(message, str) else message) ^ salt
        bucket = FIRST_BUCKET + (key >> 24)
        self._file.seek(self._starts[bucket])
        try:
            records = self._file.read(self._starts[bucket + 1] - self._starts[bucket])
        except MemoryError:  # The way out of a full heap must still be drawn.
            return ""
        at = records.find(RECORD_MARK + (key & 0xFFFFFF).to_bytes(3, "big")) + 4
        if at < 4 and salt:
            return self._read(message, 0)
        words: str = records[at : records.find(RECORD_MARK, at)].decode() if at > 3 else message
        if self.reword:
            words = self.reword(words)
        if len(words) <= _LONGEST_REMEMBERED:
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            remembered[message] = words
        return words


def _form(words: str, mark: str, number: int) -> str:
    """`split` would make a string of every form, and each costs a search of all loaded names."""
    start = 0
    for _ in range(number):
        start = words.index(mark, start) + 1
    return words[start : words.index(mark, start)]


LANGUAGE = Language()

tr = LANGUAGE.translate  # The message in the player's language, now.
tr_count = LANGUAGE.count  # `tr_count("{count} card", "{count} cards", 3)` gives "3 cards".
# The same for a result's verdict and score, whose letters the build also draws in the large type.
headline = tr
headline_count = tr_count  # As `tr_count`, for the large type.


def phrase(message: str, context: str = "") -> str:
    """Marks a message for a label, a title or a remark, which the shell translates as it draws.

    On a board it is only a key, so pass it on whole, or give it to `tr`. A `context` lets
    the same English have another translation here.
    """
    return context + CONTEXT_MARK + message if context else message
