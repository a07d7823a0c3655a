"""What a crash leaves for a bug report: its traceback, and the game that was under way."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.device import Storage
    from pocketdeck.saving.saves import SavedGame

LOG = "crash/log"
GAME = "crash/game"
LOG_BYTES = 4096
_ENTRY_BYTES = 1300
_HEADING = b"== "


def add(storage: "Storage", heading: str, traceback: str, session: "SavedGame | None") -> None:
    entry = _HEADING + heading.encode() + b"\n" + traceback[-_ENTRY_BYTES:].encode()
    log = (storage.read(LOG) or b"") + entry
    if len(log) > LOG_BYTES:
        log = log[log.find(_HEADING, len(log) - LOG_BYTES) :][-LOG_BYTES:]
    storage.write(LOG, log)
    storage.remove(GAME)
    if session:
        storage.write(GAME, json.dumps([session.part, session.story()]).encode())


def erase(storage: "Storage") -> bool:
    try:
        storage.remove(GAME)
        storage.remove(LOG)
    except OSError:
        return False
    return True
