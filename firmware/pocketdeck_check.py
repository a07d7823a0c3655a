"""Adds up the whole pack at power-on. It lies in the pack, and leaves the heap when it is done.

A CRC would take 45 ms, and this takes about 7 besides the reading. It is apart from the loader,
which must run even where this native code cannot.
"""

from array import array

import micropython
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

    from micropython import ptr32  # type: ignore[attr-defined]

_PIECE_BYTES = const(4096)


def is_sound(file: "BinaryIO") -> bool:
    """The pack's last word is chosen to bring the total to zero."""
    words = array("I", bytearray(_PIECE_BYTES))
    total = 0
    file.seek(0)
    while count := file.readinto(words):  # type: ignore[attr-defined]
        total = _add(total, words, count)
    return not total & 0xFFFF_FFFF


@micropython.viper
def _add(total: int, words: ptr32, size: int) -> int:
    """An odd factor keeps any change to one word in the total, and makes the order count."""
    end = int(words) + size
    while int(words) < end:  # Viper reads much faster with a constant index.
        total = total * 33 + words[0] + words[1] + words[2] + words[3]
        words = ptr32(int(words) + 16)
    return total
