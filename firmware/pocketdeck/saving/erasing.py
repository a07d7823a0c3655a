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
        names = [name for name in storage.names() if is_theirs(name.split("/")[0])]
        # A part's older copy goes first, or a power cut could bring it back to life.
        for name in sorted(names, key=lambda name: _order(storage, name)):
            part = name.split("/")[0]
            saves.next.pop(part, None)
            saves.unread.pop(part, None)
            storage.remove(name)
    except OSError:
        return False
    return True


def _order(storage: "Storage", name: str) -> tuple[str, int]:
    part = name.split("/")[0]
    try:
        return part, save_format.unpack(storage.read(name) or b"")[1]
    except (OSError, ValueError, MemoryError):
        return part, -1
