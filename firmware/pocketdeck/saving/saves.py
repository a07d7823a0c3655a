"""Keeps each part of the handheld's memory in two files, written in turn, and chooses when.

The older file is the last good copy if the newer proves damaged.
"""

from pocketdeck.compat import const
from pocketdeck.saving import save_format

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    from pocketdeck.shell.device import Storage

    Parsed = TypeVar("Parsed")

    class Savable(Protocol):
        part: str

        def dump(self) -> object: ...

    class SavedGame(Savable, Protocol):
        def story(self) -> object:
            """What `dump` gives, but for a finished game as well."""


COPIES = ("/a", "/b")
SET_ASIDE = "/damaged"

DAMAGED = "A save was damaged, so its last good copy is in use."
LOST = "A save was damaged, so that part starts afresh."
NEWER = "A save is from a newer Pocketdeck. It is kept as it is, so that part cannot be saved."
CANNOT_SAVE = "Cannot save: the flash is full or failing. You can play on."

# Just after a key is let go, the next press is furthest off. Failing that, any quiet moment will
# do. The last limit leaves a slow erase time to finish within three seconds of the change.
_AFTER_A_KEY_MS = const(1500)
_WHEN_QUIET_MS = const(2300)
_AT_THE_LATEST_MS = const(2450)


class Saves:
    def __init__(self, storage: "Storage", warn: "Callable[[str], None]") -> None:
        self.pending: list[Savable] = []
        self.waited_ms = 0
        self._storage = storage
        self._warn = warn
        # For each part that has been read: its latest sequence number, and the copy to write next.
        self._next: dict[str, tuple[int, int]] = {}
        self._newer: list[str] = []
        self._unwritten: dict[str, object] = {}
        self._failing = False

    def load(self, part: str, parse: "Callable[[Any], Parsed]") -> "Parsed | None":
        """The newest copy that `parse` accepts, or None.

        `parse` refuses data by raising ValueError, TypeError, KeyError or IndexError.
        """
        for item in self.pending:
            if item.part == part:
                return parse(item.dump())
        if part in self._unwritten:
            return parse(self._unwritten[part])
        return self._load_from_flash(part, parse)

    def touch(self, item: "Savable", first: bool = False) -> None:
        """Have this saved soon. Records go `first`, so that no game ends without its record."""
        pending = self.pending
        if item in pending:
            return
        if not pending:
            self.waited_ms = 0
        for index in range(len(pending)):
            if pending[index].part == item.part:
                pending[index] = item
                return
        pending.insert(0 if first else len(pending), item)

    def is_due(self, quiet: bool, key_let_go: bool) -> bool:
        if not quiet:
            return self.waited_ms >= _AT_THE_LATEST_MS
        return self.waited_ms >= (_AFTER_A_KEY_MS if key_let_go else _WHEN_QUIET_MS)

    def write_all(self) -> None:
        while self.pending:
            item = self.pending[0]
            self._write(item.part, item.dump())
            self.pending.pop(0)  # Only now, so that Ctrl-C in the middle leaves it to be saved.

    def erase(self, part: str) -> None:
        """Forget a part for good, even a newer release's."""
        self.pending = [item for item in self.pending if item.part != part]
        self._unwritten.pop(part, None)
        self._load_from_flash(part, _as_it_is)
        older = self._next.pop(part, (0, 0))[1]
        if part in self._newer:
            self._newer.remove(part)
        try:
            # The older copy goes first, or a power cut could bring it back to life.
            for name in (SET_ASIDE, COPIES[older], COPIES[1 - older]):
                self._storage.remove(part + name)
        except OSError:
            self._warn(CANNOT_SAVE)

    def _load_from_flash(self, part: str, parse: "Callable[[Any], Parsed]") -> "Parsed | None":
        if part in self._newer:
            return None
        copies, damaged = self._read(part)
        self._next[part] = (copies[0][0] if copies else 0, 0)
        parsed = None
        found = False
        for _, copy, body in copies:
            try:
                parsed = parse(save_format.decode(body))
            except (ValueError, TypeError, KeyError, IndexError):
                damaged.append(copy)
                continue
            self._next[part] = (copies[0][0], 1 - copy)
            found = True
            break
        if damaged:
            self._warn(DAMAGED if found else LOST)
            for copy in damaged:
                self._set_aside(part, copy)
        return parsed

    def _read(self, part: str) -> tuple[list[tuple[int, int, bytes]], list[int]]:
        """Sequence, copy and body of each sound copy, newest first; and the damaged copies."""
        copies, damaged = [], []
        for copy in (0, 1):
            try:
                file = self._storage.read(part + COPIES[copy])
                if file is None:
                    continue
                version, sequence, body = save_format.unpack(file)
            except (OSError, ValueError, MemoryError):
                damaged.append(copy)
                continue
            if version > save_format.VERSION:
                self._newer.append(part)
                self._warn(NEWER)
                return [], []
            copies.append((sequence, copy, body))
        copies.sort(reverse=True)
        return copies, damaged

    def _write(self, part: str, data: object) -> None:
        if part not in self._next:
            self._load_from_flash(part, _as_it_is)
        self._unwritten[part] = data  # Until it is in flash, play goes on from memory.
        if part in self._newer:
            return
        sequence, copy = self._next[part]
        try:
            self._storage.write(part + COPIES[copy], save_format.encode(sequence + 1, data))
        except OSError:
            if not self._failing:
                self._warn(CANNOT_SAVE)
            self._failing = True
            return
        self._failing = False
        self._next[part] = (sequence + 1, 1 - copy)
        del self._unwritten[part]

    def _set_aside(self, part: str, copy: int) -> None:
        """Keep the bytes for a backup to find, but out of the way, so the message comes once."""
        try:
            file = self._storage.read(part + COPIES[copy])
            self._storage.write(part + SET_ASIDE, file or b"")
            self._storage.remove(part + COPIES[copy])
        except (OSError, MemoryError):
            pass  # The next save replaces it anyway.


def _as_it_is(data: object) -> object:
    return data
