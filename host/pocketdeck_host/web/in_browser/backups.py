"""Backups, for both pages. Every set of files comes and goes as `crossing` encodes it."""

import json

from pocketdeck_host.install.shared import backup
from pocketdeck_host.install.shared.restoring import with_every_game_listed
from pocketdeck_host.install.shared.saves import differing_parts, parts, steps_to_restore
from pocketdeck_host.web.in_browser.crossing import as_json, decode, encode

LARGEST_BYTES, MOST_MEMBERS = backup.LARGEST_BYTES, backup.MOST_MEMBERS
LARGEST_JSON_BYTES = backup.LARGEST_JSON_BYTES


def members(saves: str, coming: str = "{}") -> str:
    return encode(backup.members_of(decode(saves), decode(coming)))


def has_any(saves: str) -> bool:
    return bool(backup.sound_copies(decode(saves)))


def survey(names: str) -> str:
    """For JSON of a zip's names, JSON of its `inner` zip and `needed` members, or a `fault`."""
    try:
        listed = json.loads(names)
        return json.dumps({"inner": backup.inner_zip(listed), "needed": backup.needed(listed)})
    except backup.BackupError as error:
        return json.dumps({"fault": error.fault, "member": error.member})


def summary(saves: str) -> str:
    files = decode(saves)
    sound, damaged = parts(backup.sound_copies(files)), sorted(backup.damaged_files(files))
    words = f"It holds {', '.join(sound)}."
    if backup.MIXED in files:
        words += f" When it was made, {backup.MIXED_WORDS}."
    return words + (f" Damaged, so never restored: {', '.join(damaged)}." if damaged else "")


def checked(zipped: str) -> str:
    """JSON of a backup's `saves`, or of its `fault` and the `member` that has it."""
    try:
        saves = backup.saves_in(decode(zipped))
    except backup.BackupError as error:
        return json.dumps({"fault": error.fault, "member": error.member})
    if not parts(saves):
        return json.dumps({"fault": "empty"})
    return as_json({"saves": encode(saves)})


def restored(saves: str, present: str) -> str:
    """JSON of the `merged` files, and of whether that `replaces` any that were present."""
    files = decode(present)
    incoming = with_every_game_listed(decode(saves), files)
    replaces = any(part in parts(files) for part in differing_parts(incoming, files))
    for path, data in steps_to_restore(incoming, files):
        if data is None:
            del files[path]
        else:
            files[path] = data
    return as_json({"merged": encode(files), "replaces": replaces})
