"""Mounts `pocketdeck.pack`, which holds every module and data file, as a read-only filesystem.

littlefs searches its folders four times for each import, and this finds a file in one step.
docs/install.md gives the format. A reason not to start is raised as SystemExit, for main.py.
"""

import sys

# Each import of a built-in module would first search the flash for one of that name.
_path = sys.path[:]
sys.path[:] = [".frozen"]
try:
    from array import array
    from binascii import crc32
    from io import IOBase, StringIO
    from struct import unpack

    import vfs
    from machine import mem32
    from micropython import const
finally:
    sys.path[:] = _path
    del _path

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, BinaryIO

    _pack: "_Pack"

# The path of each module that is ever imported stays in the heap, so this is short.
_ROOT = const("/pd")
_MAGIC = const(b"PDK1")
_HEADER_BYTES = const(16)
_MOST_ENTRIES = const(2000)
_KEY_BITS = const(0x3FFF_FFFF)  # A larger integer would be an object on the heap.
_FOLDER = const((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_PLAIN_FILE = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_NO_SUCH_FILE = const(2)
_READ_ONLY = const(30)
_ASK_BUFFER_SIZE = const(11)
_LARGEST_BUFFER = const(255)
_RESTART_NOTE = const(0x40058018)  # Where hardware/power_on.py leaves it on an RP2040.
_RESTARTING = const(0x0DEC)


def load_game() -> "Callable[[], None]":
    """The game is returned and not called, which spares the stack a frame for all of play."""
    mount()
    from pocketdeck.start import run  # It is in the pack.

    return run


def mount() -> None:
    """After this, `pocketdeck` and `pocketdeck_board` are imported from the pack."""
    global _pack
    if "pocketdeck" in sys.modules:  # As when an editor runs main.py again after Ctrl-C.
        return
    try:
        file = open("pocketdeck.pack", "rb")  # noqa: SIM115 - it stays open for good.
    except OSError:
        raise SystemExit("incomplete")
    header = file.read(_HEADER_BYTES)
    _require(len(header) == _HEADER_BYTES and header.startswith(_MAGIC))
    count, index_crc, checker_crc = unpack("<H2I", header[6:])
    _require(count <= _MOST_ENTRIES)  # Or reading the index could exhaust the heap.
    keys, ends = array("I", file.read(4 * count + 8)), array("I", file.read(4 * count + 4))
    _require(crc32(ends, crc32(keys)) == index_crc)
    _require(file.seek(0, 2) == (ends[count] + 19) & ~15)
    _pack = _Pack(file, keys, ends)
    _require(crc32(_pack.open("/pocketdeck_check.mpy", "rb").read()) == checker_crc)

    vfs.mount(_pack, _ROOT)
    path = sys.path[:]
    sys.path[:] = [_ROOT, ""]  # The page cannot compile an owner's own wiring into the pack.
    try:
        if not ("RP2040" in sys.implementation._machine and mem32[_RESTART_NOTE] == _RESTARTING):
            _add_up(file)  # A game that restarts itself has had this done, and is in a hurry.
        __import__("pocketdeck_board")
        __import__("pocketdeck").__path__ = _ROOT  # type: ignore[assignment]
    finally:
        sys.path[:] = path


def spare_memory() -> None:
    """The index is read from flash from now on. That is slower, but wins 3 KB for a small heap."""
    _pack.leave_the_index_on_flash()


def _add_up(file: "BinaryIO") -> None:
    try:
        checker = __import__("pocketdeck_check")
    except ValueError:  # No native code loads here, so nor will the game. It says why.
        return
    del sys.modules["pocketdeck_check"]
    _require(checker.is_sound(file))


class _Pack:
    def __init__(self, file: "BinaryIO", keys: "array[int]", ends: "array[int]") -> None:
        self._file, self._keys, self._ends = file, keys, ends
        self._held_error: type[BaseException] | None = None

    def mount(self, *_: bool) -> None:
        pass

    umount = mount

    def ilistdir(self, path: str) -> "Iterator[object]":
        """The pack keeps no names. This is for editors, which list every folder."""
        return iter(())

    @staticmethod  # With `self` its frame would go on the heap, which adds 3 ms to power-on.
    def stat(path: str) -> "tuple[int, ...]":
        """The importer takes any error here, even Ctrl-C, to mean that there is no such file.
        So it is told that there is one, and the error is held until it opens that."""
        try:
            if _pack._held_error:
                return _PLAIN_FILE
            # Each import asks for source, and the pack holds none.
            if not path.endswith(".py") and (entry := _pack._find(path)):
                return _PLAIN_FILE if entry[1] else _FOLDER
        except KeyboardInterrupt:
            _pack._held_error = KeyboardInterrupt
            return _PLAIN_FILE
        except MemoryError:
            _pack._held_error = MemoryError
            return _PLAIN_FILE
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, mode: str) -> "Any":
        error, self._held_error = self._held_error, None
        if error:
            raise error
        if mode.strip("rbt"):
            raise OSError(_READ_ONLY)
        entry = self._find(path)
        if not entry:
            raise OSError(_NO_SUCH_FILE)
        file = _File(self._file, entry[0], entry[1])
        return file if "b" in mode else StringIO(file.read().decode())

    def _find(self, path: str) -> "tuple[int, int] | None":
        """The entry's start and size. The keys are sorted and spread evenly, so a guess at the
        place is only a few steps out."""
        keys, ends = self._keys, self._ends
        key = crc32(path) & _KEY_BITS
        number = (key >> 14) * len(ends) >> 16
        while keys[number] < key:
            number += 1
        while keys[number] > key:
            number -= 1
        if keys[number] != key:
            return None
        start = (ends[number - 1] + 3) & ~3
        return start, ends[number] - start

    def leave_the_index_on_flash(self) -> None:
        file, count = self._file, len(self._ends)
        self._keys = self._ends = array("I")

        def find(path: str) -> "tuple[int, int] | None":
            key, low, high = crc32(path) & _KEY_BITS, 1, count
            while low < high:
                number = (low + high) // 2
                file.seek(_HEADER_BYTES + 4 * number)
                found = int.from_bytes(file.read(4), "little")
                if found == key:
                    file.seek(_HEADER_BYTES + 4 * (count + number))
                    start, end = unpack("<2I", file.read(8))
                    start = (start + 3) & ~3
                    return start, end - start
                low, high = (number + 1, high) if found < key else (low, number)
            return None

        self._find = find  # type: ignore[method-assign]


class _File(IOBase):
    """A stretch of the pack, read straight from flash. A copy of each module in the heap would
    leave a hole between every two that are loaded, and no room for a large buffer."""

    def __init__(self, file: "BinaryIO", start: int, size: int) -> None:
        self._file, self._start, self._size, self._at = file, start, size, 0

    def __enter__(self) -> "_File":
        return self

    def close(self, *_: object) -> None:
        pass

    __exit__ = close

    def ioctl(self, request: int, _: int) -> int:
        if request != _ASK_BUFFER_SIZE:
            return 0
        # Only the importer asks. It reads on without a pause, and knows where a module ends, so
        # it can have the pack's own method and run no Python.
        self._file.seek(self._start)
        self.readinto = self._file.readinto  # type: ignore
        return _LARGEST_BUFFER

    def tell(self) -> int:
        return self._at

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = max(0, (0, self._at, self._size)[whence] + offset)
        return self._at

    def read(self, count: int = -1) -> bytes:
        return self._file.read(self._take(self._size if count < 0 else count))

    def readinto(self, buffer: "memoryview") -> int:
        return self._file.readinto(buffer, self._take(len(buffer)))  # type: ignore

    def _take(self, count: int) -> int:
        count = max(0, min(count, self._size - self._at))
        self._file.seek(self._start + self._at)
        self._at += count
        return count


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise SystemExit("damaged")
