"""What `Saves` does when storage lets it down. It is apart so that it is seldom loaded."""

from pocketdeck.saving import save_format

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saving.saves import Savable, Saves
    from pocketdeck.shell.device import Storage


class Snapshot:
    """A game's data without the game, whose code can then be unloaded."""

    is_whole = True

    def __init__(self, item: "Savable") -> None:
        self.part = item.part
        self._data = item.dump()
        if hasattr(item, "stage"):
            self.stage = item.stage

    def dump(self) -> object:
        return self._data


def keep_for_later(saves: "Saves", item: "Savable") -> None:
    if not hasattr(item, "merge"):
        saves.pending[saves.pending.index(item)] = Snapshot(item)


def forget_games(saves: "Saves") -> None:
    """After a crash a game may be halfway through a move, so its last whole state stands."""
    saves.pending = [
        item for item in saves.pending if hasattr(item, "merge") or hasattr(item, "is_whole")
    ]


def catch_up(saves: "Saves", item: "Any") -> None:
    """Read a part before it is first written, and join what it held to what has changed since."""
    if item.part in saves.unread and hasattr(item, "merge"):
        given = saves.unread[item.part]
        stored, _ = saves.read(item.part, item.parse, item.migrate)
        if item.part in saves.next:
            item.merge(given or {}, stored or {})
    else:
        saves.read(item.part, lambda data: data)


def set_aside(storage: "Storage", part: str, copies: list[int]) -> None:
    """Keep the bytes for a backup to find, but out of the way, so the message comes once."""
    for copy in copies:
        name = part + save_format.COPIES[copy]
        try:
            storage.write(part + save_format.SET_ASIDE, storage.read(name) or b"")
            storage.remove(name)
        except (OSError, MemoryError):
            pass  # The next save replaces it anyway.


def erase(saves: "Saves", owners: list[str]) -> bool:
    """Forget every part of these owners, even a newer release's. False if some stay."""

    def is_theirs(part: str) -> bool:
        return save_format.owner(part) in owners

    storage = saves.storage
    saves.pending = [item for item in saves.pending if not is_theirs(item.part)]
    saves.newer = [part for part in saves.newer if not is_theirs(part)]
    try:
        for part in sorted({name.split("/")[0] for name in storage.names()}):
            if is_theirs(part):
                saves.next.pop(part, None)
                saves.unread.pop(part, None)
                # The older copy goes first, or a power cut could bring it back to life.
                names = [part + copy for copy in save_format.COPIES]
                names.sort(key=lambda name: _sequence(storage, name))
                for name in [part + save_format.SET_ASIDE] + names:
                    storage.remove(name)
    except OSError:
        return False
    return True


def _sequence(storage: "Storage", name: str) -> int:
    try:
        return save_format.unpack(storage.read(name) or b"")[1]
    except (OSError, ValueError, MemoryError):
        return -1
