"""Keeps each part of the handheld's memory in two files, written in turn, and chooses when.

The older file is the last good copy if the newer proves damaged. What cannot be written stays
pending, so play goes on from memory and every later save tries again.
"""

from pocketdeck.language import phrase
from pocketdeck.saving import save_format
from pocketdeck.saving.save_format import COPIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    from pocketdeck.device import Storage

    Parsed = TypeVar("Parsed")
    # Given the data of an older format and that format's version, returns today's data.
    Migration = Callable[[Any, int], Any]

    class Savable(Protocol):
        part: str

        def dump(self) -> object: ...

    class SavedGame(Savable, Protocol):
        def story(self) -> object:
            """What `dump` gives, but for a finished game as well."""


# A game's parts are written in this order, and each waits for those before it. So no game ends
# without its record, and no clock runs ahead of its game. An item's `stage` is GAME unless it says.
RECORDS, GAME, CLOCK, OPTIONS = range(4)

DAMAGED = phrase("A save was damaged, so its last good copy is in use.")
LOST = phrase("A save was damaged, so that part starts again.")
NEWER = phrase("A save is from a newer Pocketdeck. That part cannot be saved.")
CANNOT_READ = phrase("A save cannot be read just now. It is kept as it is.")
CANNOT_SAVE = phrase("Cannot save just now. Play on, and it will try again.")

GRAVEST_FIRST = (LOST, NEWER, CANNOT_SAVE, CANNOT_READ, DAMAGED)

_READ_TRIES = 3
# Just after a key is let go, the next press is furthest off. Failing that, any quiet moment will
# do. The last limit leaves a slow erase time to finish within three seconds of the change.
_AFTER_A_KEY_MS = 1500
_WHEN_QUIET_MS = 2300
_AT_THE_LATEST_MS = 2450


def _stage_of(item: "Savable") -> int:
    return getattr(item, "stage", GAME)


class Snapshot:
    """A game's data without the game, whose code can then be unloaded."""

    def __init__(self, part: str, data: object, stage: int) -> None:
        self.part = part
        self.stage = stage
        self._data = data

    def dump(self) -> object:
        return self._data


class Saves:
    def __init__(self, storage: "Storage", warn: "Callable[[str], None]") -> None:
        self.pending: list[Savable] = []
        self.waited_ms = 0
        self.storage = storage
        self.warn = warn
        # For each part that may be written: its latest sequence number, and the copy to write next.
        self.next: dict[str, tuple[int, int]] = {}
        # For each part with a copy that could not be read: what the game was given instead.
        self.unread: dict[str, Any] = {}
        self.newer: list[str] = []
        self._failing = False

    def load(
        self, part: str, parse: "Callable[[Any], Parsed]", migrate: "Migration | None" = None
    ) -> "Parsed | None":
        """The newest copy that `parse` accepts, or None.

        `parse` and `migrate` refuse data by raising ValueError, TypeError, KeyError or IndexError.
        """
        for item in self.pending:
            if item.part == part:
                return parse(item.dump())
        parsed, data = self.read(part, parse, migrate)
        if part in self.unread:
            self.unread[part] = data
        return parsed

    def touch(self, item: "Savable") -> None:
        """Have this saved soon."""
        pending = self.pending
        if item in pending:
            return
        if not pending:
            self.waited_ms = 0
        for index in range(len(pending)):
            if pending[index].part == item.part:
                pending[index] = item
                return
        pending.append(item)

    def is_due(self, quiet: bool, key_let_go: bool) -> bool:
        if not quiet:
            return self.waited_ms >= _AT_THE_LATEST_MS
        return self.waited_ms >= (_AFTER_A_KEY_MS if key_let_go else _WHEN_QUIET_MS)

    def write_all(self) -> None:
        self.waited_ms = 0
        held_up: list[str] = []
        for item in sorted(self.pending, key=_stage_of):
            owner = save_format.owner(item.part)
            try:
                if owner not in held_up and self._write(item):
                    self.pending.remove(item)  # Only now, so that Ctrl-C leaves it to be saved.
                    continue
            except (OSError, MemoryError):
                held_up.append(owner)
            if not hasattr(item, "merge"):
                self.touch(Snapshot(item.part, item.dump(), _stage_of(item)))
        if held_up and not self._failing:
            self.warn(CANNOT_SAVE)
        self._failing = bool(held_up)

    def forget_games(self) -> None:
        """After a crash a game may be halfway through a move, so its last whole state stands."""
        self.pending = [
            item for item in self.pending if hasattr(item, "merge") or isinstance(item, Snapshot)
        ]

    def read(
        self, part: str, parse: "Callable[[Any], Parsed]", migrate: "Migration | None" = None
    ) -> "tuple[Parsed | None, Any]":
        """As `load`, but always from storage, and with the data that was parsed."""
        if part in self.newer:
            return None, None
        copies, damaged, is_whole = [], [], True
        self.next.pop(part, None)
        for copy in (0, 1):
            try:
                body = self._read_file(part + COPIES[copy])
                if body is not None:
                    version, sequence, body = save_format.unpack(body)
                    copies.append((sequence, copy, version, body))
            except ValueError:
                damaged.append(copy)
            except (OSError, MemoryError):
                is_whole = False
        if any(version > save_format.VERSION for _, _, version, _ in copies):
            self.newer.append(part)
            self.warn(NEWER)
            return None, None
        copies.sort(reverse=True)
        parsed, data, good = None, None, -1
        for _, copy, version, body in copies:
            try:
                data = save_format.decode(body)
                if migrate and data is not None and version < save_format.VERSION:
                    data = migrate(data, version)
                parsed, good = parse(data), copy
                break
            except (ValueError, TypeError, KeyError, IndexError):
                data = None
                damaged.append(copy)
            except MemoryError:  # The older copy might fit, but it lacks the latest moves.
                data, is_whole = None, False
                break
        if is_whole:
            self.unread.pop(part, None)
            self.next[part] = (copies[0][0] if copies else 0, int(good == 0))
        elif part not in self.unread:
            self.unread[part] = data
            self.warn(CANNOT_READ)
        if damaged and is_whole:
            self.warn(LOST if good < 0 else DAMAGED)
            from pocketdeck.saving.mending import set_aside

            set_aside(self.storage, part, damaged)
        return parsed, data

    def _read_file(self, name: str) -> "bytes | None":
        for _ in range(_READ_TRIES - 1):
            try:
                return self.storage.read(name)
            except (OSError, MemoryError):
                pass
        return self.storage.read(name)

    def _write(self, item: "Savable") -> bool:
        """Returns False for a part that may not be written: it is unread, or a newer release's."""
        part = item.part
        if part in self.unread and hasattr(item, "merge"):
            from pocketdeck.saving.mending import catch_up

            catch_up(self, item)
        elif part not in self.next:
            self.read(part, lambda data: data)
        if part not in self.next:
            return False
        sequence, copy = self.next[part]
        name, write, with_a_head = part + COPIES[copy], self.storage.write, save_format.with_a_head
        try:
            write(name, *with_a_head(sequence + 1, [save_format.as_json(item.dump())]))
        except MemoryError:  # Even if the body fitted, it may have taken the open file's room.
            from pocketdeck.saving.scraps import in_scraps

            write(name, *with_a_head(sequence + 1, in_scraps(item.dump())))
        self.next[part] = (sequence + 1, 1 - copy)
        return True
