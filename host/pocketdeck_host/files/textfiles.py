"""Text as editors and shells save it, on any system, from a file or from standard input."""

import io
import math
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import charset_normalizer
from charset_normalizer.utils import iana_name

from pocketdeck_host.portable.errors import UserError

DEFAULT_LIMIT_BYTES = 1_000_000
STANDARD_INPUT = "standard input"

_WINDOWS = "cp1252"
_CHUNK_BYTES = 65_536
# Control codes, and a mark or a line's end with its bytes swapped.
_NEVER_IN_TEXT = re.compile("[\x00-\x08\ufffe\u0a00\u0d00]")
# A terminal's colours, the marks of files that were joined, and DOS's end-of-file mark.
_LITTER = re.compile(r"\x1b\[[0-9;]{0,40}[mK]|\ufeff|\x1a\Z")
_CR_OR_LF = re.compile(r"[\r\n]")
_LINE_END = re.compile(r"\r\n?")


def read_text(path: str | Path, limit_bytes: int = DEFAULT_LIMIT_BYTES) -> str:
    """The text of a file, with no byte-order mark and with every line ending in a line feed.

    It may be UTF-8, UTF-16 or Windows-1252.
    """
    return decode_text(read_bytes(path, limit_bytes), str(path))


def read_bytes(path: str | Path, limit_bytes: int) -> bytes:
    """Reading stops at the limit, so a pipe or a device that never ends is refused too."""
    try:
        with open(path, "rb") as file:
            return b"".join(_chunks(file, str(path), limit_bytes))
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


def decode_text(data: bytes, source: str, charset: str = _WINDOWS) -> str:
    """As `read_text`, for bytes already read. `source` names them in an error.

    What is not Unicode is taken to be in `charset`.
    """
    text = _decoded(data, charset)
    if text is None:
        raise _not_text(source)
    return _LINE_END.sub("\n", text)


def lines_of(chunks: Iterable[bytes], source: str) -> Iterator[str]:
    """The lines of a text that arrives in chunks, without their ends."""
    after_return = False
    for piece in _pieces(chunks, source):
        # A carriage return ends its line at once, since a line feed may never follow.
        if text := piece.removeprefix("\n") if after_return else piece:
            yield from _LINE_END.sub("\n", text).removesuffix("\n").split("\n")
        after_return = piece.endswith("\r")


def _pieces(chunks: Iterable[bytes], source: str) -> Iterator[str]:
    """Text as it arrives. Every piece but the last ends at the end of a line.

    One line says little about its encoding, so each piece is decoded behind the first, which has
    any byte-order mark. A piece that is still unclear, such as a lone "#", waits for the next line.
    """
    first = waiting = b""
    ends_in_first = 0

    def after_first(data: bytes) -> str | None:
        text = _decoded(first + data)
        return _CR_OR_LF.split(text, ends_in_first)[-1] if text and first else text

    for chunk in chunks:
        waiting += chunk
        end = _end_of_lines(waiting)
        if end and (text := after_first(waiting[:end])) and text.endswith(("\r", "\n")):
            if not first:
                first, ends_in_first = waiting[:end], len(_CR_OR_LF.findall(text))
            waiting = waiting[end:]
            yield text
    if waiting:
        if (text := after_first(waiting)) is None:
            raise _not_text(source)
        yield text


def _not_text(source: str) -> UserError:
    return UserError(
        f"{source} is not text, or its encoding is unclear; save it as plain text in UTF-8"
    )


def _end_of_lines(data: bytes) -> int:
    end = max(data.rfind(b"\r"), data.rfind(b"\n")) + 1
    # In little-endian UTF-16, a line's end has a second byte.
    return end + 1 if end % 2 and data[end : end + 1] == b"\0" else end


def _decoded(data: bytes, charset: str = _WINDOWS) -> str | None:
    # The likeliest first. "utf_16" is with a byte-order mark. Without one, it has zeros.
    ranks = {iana_name(charset, False): 2, "utf_8": 0, "utf_16": 1}
    ranks |= {"utf_16_le": 3, "utf_16_be": 3} if b"\0" in data else {}
    # Cards are not prose, so the library's own ranking takes a row of suit symbols for Chinese.
    # A `coding:` comment is not believed, because editors leave it when they save another way.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=list(ranks), threshold=math.inf, preemptive_behaviour=False
    )
    texts = map(str, sorted(matches, key=lambda match: ranks[match.encoding]))
    return next((_LITTER.sub("", text) for text in texts if not _NEVER_IN_TEXT.search(text)), None)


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
