"""What is in a backup, and how it is checked: all but the zip itself. See docs/install.md."""

import json

from pocketdeck import VERSION
from pocketdeck.saving import save_format
from pocketdeck.saving.crash_log import GAME, LOG
from pocketdeck_host.install.shared.saves import ABSENT, is_copy, parts, sequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck_host.install.shared.remote import Files

FORMAT = 1
MANIFEST = "pocketdeck-backup.json"
MIXED = "mixed"  # An empty file among the saves: they are those of a restore that was cut short.
MIXED_WORDS = "a restore had been cut short, so some of its saves are from before that restore"

LARGEST_BYTES = 16 << 20  # Zipped, and unzipped. No Pico has more flash.
MOST_MEMBERS = 2000
LARGEST_JSON_BYTES = 1 << 20  # The saves together, and the list of them.
DEEPEST = 32  # Of JSON, and of folders.

_ANOTHER = "use another backup"
_UPGRADE = "upgrade pocketdeck, run `pocketdeck flash`, and restore again"
_NAME_ONE = "name a file that `pocketdeck backup` made"
# The command's words, which follow the file's name. The pages have their own, in refusals.js.
FAULTS = {
    "other": "is not a Pocketdeck backup; " + _NAME_ONE,
    "several": "holds several backups; zip the one that you want by itself",
    "cut": "is damaged or cut short; " + _ANOTHER,
    "large": f"is over a backup's limit of 16 MB or {MOST_MEMBERS} files; {_NAME_ONE}",
    "largeSaves": "has over 1 MB of saves, far more than a handheld keeps; " + _ANOTHER,
    "deep": f"has folders nested over {DEEPEST} deep; {_NAME_ONE}",
    "twice": "holds {!r} twice; " + _ANOTHER,
    "stray": "holds {!r}, which is not one of its saves; " + _ANOTHER,
    "lacking": "lacks {!r}; " + _ANOTHER,
    "damagedList": "has a damaged {}; " + _ANOTHER,
    "damagedSave": "has a damaged save, {!r}; " + _ANOTHER,
    "newer": "is from a newer Pocketdeck; " + _UPGRADE,
    "newerSave": "has a save from a newer Pocketdeck, {!r}; " + _UPGRADE,
}

_SAVES = "saves/"
_DAMAGED = "damaged/"
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini", "icon\r")  # And any name that is hidden.


class BackupError(ValueError):
    def __init__(self, fault: str, member: str = "") -> None:
        """`fault` is a key of FAULTS, and `member` is the file in the zip that it concerns."""
        super().__init__(FAULTS[fault].format(member))
        self.fault, self.member = fault, member


def sound_copies(on_board: "Files") -> "Files":
    return {
        path: data
        for path, data in on_board.items()
        if is_copy(path) and sequence(data) is not None
    }


def damaged_files(on_board: "Files") -> "Files":
    known = list(sound_copies(on_board)) + [LOG, GAME, MIXED]
    return {path: data for path, data in on_board.items() if path not in known}


def members_of(on_board: "Files", coming: "Files | None" = None) -> "Files":
    """What is damaged is kept apart, so that it cannot stop the rest from being restored.

    If saves are `coming` to the board, this backup will take away the parts that they add.
    """
    saves = sound_copies(on_board)
    manifest: dict[str, object] = {"format": FORMAT, "pocketdeck": VERSION, "saves": sorted(saves)}
    absent = [part for part in parts(coming or {}) if part not in parts(on_board)]
    if absent:
        manifest["absent"] = absent
    if MIXED in on_board:
        manifest[MIXED] = True
    members = {MANIFEST: json.dumps(manifest).encode()}
    members.update({_SAVES + path: data for path, data in saves.items()})
    members.update({_DAMAGED + path: data for path, data in damaged_files(on_board).items()})
    members.update({path: on_board[path] for path in (LOG, GAME) if path in on_board})
    return members


def saves_in(members: "Files") -> "Files":
    """The saves, once every one has been checked."""
    members = _from_the_manifests_folder(tidied(members))
    saves = {name[len(_SAVES) :]: data for name, data in members.items() if name.startswith(_SAVES)}
    if len(members[MANIFEST]) + sum(map(len, saves.values())) > LARGEST_JSON_BYTES:
        raise BackupError("largeSaves")
    manifest = _manifest(members[MANIFEST])
    listed = {str(path) for path in manifest["saves"]}
    for path in sorted(listed.union(saves)):
        name = (_SAVES + path)[:60]
        if not is_copy(path) or path not in listed:
            raise BackupError("stray", name)
        if path not in saves:
            raise BackupError("lacking", name)
        try:
            version, _, body = save_format.unpack(saves[path])
            if version <= save_format.VERSION:
                _check_depth(body)
                save_format.decode(body)
        except ValueError:
            raise BackupError("damagedSave", name)
        if version > save_format.VERSION:
            raise BackupError("newerSave", name)
    present = set(parts(saves))
    for part in manifest.get("absent", ()):
        if not isinstance(part, str) or part in present or not is_copy(part + "/a"):
            raise BackupError("damagedList", MANIFEST)
        saves[part + "/a"] = ABSENT
    if manifest.get(MIXED):
        saves[MIXED] = b""
    return saves


def inner_zip(names: "list[str]") -> "str | None":
    """The one member that matters, if the backup was zipped a second time."""
    kept = [name for name in names if tidied({name: b""})]
    return kept[0] if [name[-4:].lower() for name in kept] == [".zip"] else None


def needed(names: "list[str]") -> "list[str]":
    """The members that `saves_in` reads, for a caller with too little memory to pass them all."""
    clean = {name: "".join(tidied({name: b""})) for name in names}
    tops = [each[: -len(MANIFEST)] for each in clean.values() if each.endswith(MANIFEST)]
    starts = tuple([top + rest for top in tops for rest in (MANIFEST, _SAVES)])
    return [name for name in names if starts and clean[name].startswith(starts)]


def tidied(members: "Files") -> "Files":
    """Without what Finder, Explorer and other zippers add to the files and to their names."""
    files: Files = {}
    for name, data in members.items():
        steps = name.replace("\\", "/").split("/")
        if len(steps) > DEEPEST:
            raise BackupError("deep")
        is_folder = not steps[-1]
        steps = [step for step in steps if step not in ("", ".")]
        if is_folder or not steps or _is_clutter(steps):
            continue
        path = "/".join(steps)
        if files.setdefault(path, data) != data:
            raise BackupError("twice", path[-60:])
    return files


def _is_clutter(steps: "list[str]") -> bool:
    return steps[-1].startswith(".") or any(step.lower() in _CLUTTER for step in steps)


def _from_the_manifests_folder(members: "Files") -> "Files":
    tops = [name[: -len(MANIFEST)] for name in members if name.rpartition("/")[2] == MANIFEST]
    if not tops:
        raise BackupError("other")
    top = min(tops, key=len)
    if not all(other.startswith(top) for other in tops):
        raise BackupError("several")
    return {name[len(top) :]: data for name, data in members.items() if name.startswith(top)}


def _manifest(text: bytes) -> "dict[str, Any]":
    manifest: Any
    try:
        _check_depth(text)
        manifest = json.loads(text.lstrip(b"\xef\xbb\xbf").decode())  # Notepad may add a mark.
    except ValueError:
        manifest = None
    if isinstance(manifest, dict) and isinstance(manifest.get("format"), int):
        if manifest["format"] > FORMAT:
            raise BackupError("newer")
        lists = manifest.get("saves"), manifest.get("absent", [])
        is_sound = all(isinstance(each, list) and len(each) <= MOST_MEMBERS for each in lists)
        if manifest["format"] == FORMAT and is_sound:
            return manifest
    raise BackupError("damagedList", MANIFEST)


def _check_depth(text: bytes) -> None:
    """Before it is parsed, since the parser and whatever uses the result both recurse."""
    pieces = text.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')
    depth = 0
    for outside_strings in range(0, len(pieces), 2):
        for byte in pieces[outside_strings]:
            depth += (byte in (0x5B, 0x7B)) - (byte in (0x5D, 0x7D))
            if depth > DEEPEST:
                raise ValueError("it is nested too deeply")
