"""Text as editors and shells save it, on any system, from a file or from standard input."""

import codecs
import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from pocketdeck_host.portable.errors import UserError

DEFAULT_LIMIT_BYTES = 1_000_000
STANDARD_INPUT = "standard input"

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CHUNK_BYTES = 65_536
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_UTF8 = re.compile("[^\x00-\x7f\udc80-\udcff]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}[mK]")  # Captured from a terminal.
_CONTROL = re.compile(b"[\x00-\x08\x0e-\x1f]")


def read_text(path: str | Path, limit_bytes: int = DEFAULT_LIMIT_BYTES) -> str:
    """The text of a file, with no byte-order mark and with every line ending in a line feed.

    It may be UTF-8, UTF-16, UTF-32 or Windows-1252. Reading stops at the limit, so a pipe or a
    device that never ends is refused too.
    """
    try:
        with open(path, "rb") as file:
            return decode_text(b"".join(_chunks(file, str(path), limit_bytes)), str(path))
    except FileNotFoundError:
        raise UserError(f"{path} does not exist; check the name and the folder") from None
    except OSError as error:
        with suppress(OSError):
            if Path(path).is_dir():  # Windows reports a folder as a matter of permission.
                raise UserError(f"{path} is a folder; name a file in it") from None
        raise UserError(
            f"{path} cannot be read ({error.strerror}); check the path and its permissions"
        ) from None


def read_standard_input(limit_bytes: int = DEFAULT_LIMIT_BYTES) -> str:
    return decode_text(b"".join(_standard_input(limit_bytes)), STANDARD_INPUT)


def standard_input_lines(limit_bytes: int = DEFAULT_LIMIT_BYTES) -> Iterator[str]:
    """Each line as soon as its end arrives, so that another program can wait for an answer."""
    return lines_of(_standard_input(limit_bytes), STANDARD_INPUT)


def decode_text(data: bytes, source: str) -> str:
    """As `read_text`, for bytes already read. `source` names them in an error."""
    chunks = (data[at : at + _CHUNK_BYTES] for at in range(0, len(data), _CHUNK_BYTES))
    return "".join(_whole_lines(chunks, source))


def lines_of(chunks: Iterable[bytes], source: str) -> Iterator[str]:
    """The lines of `decode_text`, without their ends, however the bytes are cut into chunks."""
    for text in _whole_lines(chunks, source):
        if text:
            yield from text.removesuffix("\n").split("\n")


def _standard_input(limit_bytes: int) -> Iterator[bytes]:
    if sys.stdin is None:
        raise UserError("standard input is closed; name a file in place of -")
    return _chunks(sys.stdin.buffer, STANDARD_INPUT, limit_bytes)


def _chunks(file: BinaryIO, source: str, limit_bytes: int) -> Iterator[bytes]:
    size, unit = (limit_bytes / 1e6, "MB") if limit_bytes >= 1e6 else (limit_bytes / 1e3, "KB")
    too_large = UserError(
        f"{source} is over the limit of {size:g} {unit}; check that it is the right file"
    )
    if _known_size(file) > limit_bytes:
        raise too_large
    read = getattr(file, "read1", file.read)  # Takes what has come, and does not wait for more.
    total = 0
    while chunk := read(_CHUNK_BYTES):
        total += len(chunk)
        if total > limit_bytes:
            raise too_large
        yield chunk


def _known_size(file: BinaryIO) -> int:
    """What is left of a file on disk. A pipe does not say, and counts as 0."""
    try:
        start = file.tell()
        end = file.seek(0, io.SEEK_END)
        file.seek(start)
    except OSError:
        return 0
    return end - start


def _whole_lines(chunks: Iterable[bytes], source: str) -> Iterator[str]:
    """Pieces of clean text. All but the last end at the end of a line."""
    unfinished: list[str] = []
    after_return = False
    try:
        for text in _decoded(iter(chunks)):
            if "\0" in text:
                raise UnicodeError
            # A carriage return ends its line at once, since a line feed may never follow.
            start = after_return and text.startswith("\n")
            after_return = text.endswith("\r")
            text = text[start:].replace("\r\n", "\n").replace("\r", "\n")
            lines, end, rest = text.rpartition("\n")
            if end:
                yield _cleaned("".join([*unfinished, lines, end]))
                unfinished.clear()
            unfinished.append(rest)
        yield _cleaned("".join(unfinished).removesuffix("\x1a"))  # DOS's end-of-file mark.
    except UnicodeError:
        raise UserError(f"{source} is not text; save it as plain text in UTF-8") from None


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) > 1 and not any(mark.startswith(head) for mark, _ in _MARKS):
            break
    encoding = _encoding(head)
    errors = "surrogateescape" if encoding == "utf-8" else "strict"
    return codecs.iterdecode(chain([head], chunks), encoding, errors)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows itself by the zero half of its first character.
    if head[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if head[:1] == b"\0" else "utf-8"


def _cleaned(text: str) -> str:
    # Files joined end to end carry marks in the middle too.
    text = _COLOUR_CODE.sub("", text.replace("\ufeff", ""))
    if not _NOT_UTF8.search(text):
        return text
    # Each line is judged alone, as a pipe's must be. That matters only if some are UTF-8.
    lines = text.split("\n") if _UTF8.search(text) else [text]
    return "\n".join(map(_in_windows_1252, lines))


def _in_windows_1252(line: str) -> str:
    if not _NOT_UTF8.search(line):
        return line
    data = line.encode("utf-8", "surrogateescape")
    if _CONTROL.search(data):
        raise UnicodeError
    return data.decode("cp1252", "replace")
