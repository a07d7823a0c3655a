"""The interpreter's own services: its data files, its chance, its heap and its tracebacks."""

import gc
import io
import os
import struct
import sys
import time

from uctypes import bytes_at

from pocketdeck.compat import Any, const

# Each comparison in viper ends with two instructions that the collector takes for this address.
_FALSE_POINTER = const(0x2001E000)
_BLOCK = const(16)  # The bytes that the smallest object takes.
_LIST = "4P"  # A list is four words: its type, its room, its length and the address of its items.


class System:
    def open_data(self, path: str) -> Any:
        return open(__file__[: __file__.rfind("hardware")] + path, "rb")

    def entropy(self) -> int:
        # The moment of a key press is mixed in, lest the oscillator's noise be poor.
        noise = int.from_bytes(os.urandom(3), "little")
        return (noise << 6 ^ time.ticks_us()) & 0x3FFFFFFF  # type: ignore[operator]

    def collect(self) -> None:
        gc.collect()

    def limit_garbage(self, most_bytes: int) -> None:
        gc.threshold(most_bytes)

    def plug_the_false_pointer(self) -> None:
        """Whatever lies at its address is never freed, so let that be a scrap, and not a screen."""
        while id(object()) < _FALSE_POINTER:
            pass

    def skip_the_scraps(self, smaller_than: int, most_bytes: int) -> None:
        _fill_with_garbage(_any_free_piece(smaller_than), most_bytes)

    def has_room(self, size: int) -> bool:
        gc.disable()  # Or the search itself would collect.
        try:
            return _any_free_piece(size) > 0
        finally:
            gc.enable()

    def free_memory(self) -> int:
        gc.collect()
        return gc.mem_free()

    def interpreter(self) -> str:
        return "MicroPython {}.{}.{}".format(*sys.implementation.version)

    def describe(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())


def first_free_piece(size: int) -> int:
    """The address at which an object of this many bytes would be put."""
    items = [None] * (size // 4)
    address: int = struct.unpack(_LIST, bytes_at(id(items), struct.calcsize(_LIST)))[-1]
    items.clear()  # This frees the piece at once. Any other object would use it up, as garbage.
    return address


def _any_free_piece(size: int) -> int:
    """The address of the first, or 0 if there is none so large."""
    try:
        return first_free_piece(size)
    except MemoryError:
        return 0


def _fill_with_garbage(up_to: int, most_bytes: int) -> None:
    """Give this and its callers few variables, or a call would borrow a scrap and then free it."""
    while most_bytes > 0 and id(object()) < up_to:
        most_bytes -= _BLOCK
