"""One save file: a line `pocketdeck VERSION SEQUENCE CRC`, then JSON. See docs/saves.md.

The first line keeps this shape in every release, so that each can recognise a newer one's saves.
"""

import json
from binascii import crc32

from pocketdeck.compat import Any

VERSION = 2  # The format that this release writes.
REFUSED = "a move is not legal"  # What a ValueError says if the rules refuse a saved move.
CHALLENGES = 100  # How many of them a game has, if it has any.
COPIES = ("/a", "/b")  # The files of a part's folder,
SET_ASIDE = ("/damaged-a", "/damaged-b")  # and where each goes if it is found bad.


def game_part(game: str) -> str:
    """The part that holds a game under way. Every part of a game is named `GAME-something`."""
    return game + "-game"


def owner(part: str) -> str:
    return part.split("-")[0]


decode = json.loads  # Turns the body that `unpack` returns into data.


def as_json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def with_a_head(sequence: int, body: list[bytes], version: int = VERSION) -> list[bytes]:
    """The pieces of a whole file. Joining them would need as much room again."""
    head = b"pocketdeck %d %d " % (version, sequence)  # Making a string searches every name.
    return [head + _checksum(head, body) + b"\n"] + body


def unpack(file: bytes) -> tuple[int, int, bytes]:
    """Returns version, sequence and body, or raises ValueError if the file is damaged."""
    end = file.find(b"\n")
    head, body = file[: end - 8], file[end + 1 :]
    if end < 8 or file[end - 8 : end] != _checksum(head, [body]):
        raise ValueError("the checksum is wrong")
    _, version, sequence = head.decode().split()
    return int(version), int(sequence), body


def checked(value: Any, kind: type) -> Any:
    """For the parsers of saved data: the value, if it is of exactly this type."""
    if type(value) is not kind:
        raise ValueError("a saved value has the wrong type")
    return value


def field(fields: Any, name: str, empty: Any) -> Any:
    """A value of the same type as `empty`, which is what it is when it has been left out."""
    return checked(fields.get(name, empty), type(empty))


def integers(values: Any) -> list[int]:
    """For a parser too: a copy of the list, if it holds only whole numbers."""
    return [checked(value, int) for value in checked(values, list)]


def _checksum(head: bytes, body: list[bytes]) -> bytes:
    checksum = crc32(head)
    for piece in body:
        checksum = crc32(piece, checksum)
    return b"%08x" % checksum
