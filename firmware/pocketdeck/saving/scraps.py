"""A long save in short pieces, for a heap that has the room for it, but not all in one place."""

from pocketdeck.compat import Any
from pocketdeck.saving.save_format import as_json

_ITEMS_IN_A_PIECE = 16
_OPEN_FILE_BYTES = 1200  # With its cache, which littlefs keeps in one piece.


def in_scraps(data: object) -> list[bytes]:
    """Joined, they are what `as_json` gives."""
    room_for_the_file = bytearray(_OPEN_FILE_BYTES)  # Or the pieces would cut it up.
    pieces: list[bytes] = []
    _add(data, pieces)
    del room_for_the_file
    return pieces


def _add(data: Any, pieces: list[bytes]) -> None:
    if data and type(data) is dict:
        mark = b"{"
        for key in data:
            pieces.append(mark + as_json({key: 0})[1:-2])
            _add(data[key], pieces)
            mark = b","
        pieces.append(b"}")
    elif data and type(data) is list:
        for at in range(0, len(data), _ITEMS_IN_A_PIECE):
            pieces.append((b"," if at else b"[") + as_json(data[at : at + _ITEMS_IN_A_PIECE])[1:-1])
        pieces.append(b"]")
    else:
        pieces.append(as_json(data))
