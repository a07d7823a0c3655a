"""Removes whole parts from storage, for a factory reset."""

from pocketdeck.saving import save_format
from pocketdeck.saving.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.device import Storage


def erase(saves: Saves, owners: list[str]) -> bool:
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
