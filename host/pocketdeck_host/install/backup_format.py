"""A backup: a zip of the board's saves, with a list of them. See docs/build.md."""

import io
import json
import zipfile
import zlib
from pathlib import Path

from pocketdeck import VERSION
from pocketdeck.saving import save_format
from pocketdeck.saving.crash_log import GAME, LOG
from pocketdeck_host.build import Files
from pocketdeck_host.errors import UserError
from pocketdeck_host.install.saves import is_copy, sequence

FORMAT = 1
MANIFEST = "pocketdeck-backup.json"

_SAVES = "saves/"
_DAMAGED = "damaged/"
_LARGEST_BYTES = 16 << 20  # No RP2040 has more flash.
_ANOTHER = "use another backup"
_UPGRADE = "upgrade pocketdeck, run `pocketdeck flash`, and restore again"


def sound_copies(on_board: Files) -> Files:
    return {
        path: data
        for path, data in on_board.items()
        if is_copy(path) and sequence(data) is not None
    }


def damaged_files(on_board: Files) -> Files:
    known = (*sound_copies(on_board), LOG, GAME)
    return {path: data for path, data in on_board.items() if path not in known}


def pack(on_board: Files) -> bytes:
    """What is damaged is kept apart, so that it cannot stop the rest from being restored."""
    saves = sound_copies(on_board)
    manifest = {"format": FORMAT, "pocketdeck": VERSION, "saves": sorted(saves)}
    members = {MANIFEST: json.dumps(manifest, indent=2).encode()}
    members |= {_SAVES + path: data for path, data in saves.items()}
    members |= {_DAMAGED + path: data for path, data in damaged_files(on_board).items()}
    members |= {path: on_board[path] for path in (LOG, GAME) if path in on_board}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def read_backup(path: Path) -> Files:
    """The saves in a backup, once every one of them has been checked."""
    if not path.is_file():
        raise UserError(f"{path} is not a file; name one that `pocketdeck backup` made")
    try:
        return _checked_saves(_unzip(path))
    except ValueError as error:
        raise UserError(f"{path} {error}") from None


def _unzip(path: Path) -> Files:
    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
        try:
            with zipfile.ZipFile(file) as archive:
                members = [member for member in archive.infolist() if not member.is_dir()]
                if sum(member.file_size for member in members) > _LARGEST_BYTES:
                    return {}
                return {member.filename: archive.read(member) for member in members}
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
            if is_zip:
                raise ValueError(f"is damaged or cut short; {_ANOTHER}") from None
            return {}


def _checked_saves(members: Files) -> Files:
    listed = _listed_saves(members)
    saves = {
        name.removeprefix(_SAVES): data for name, data in members.items() if name.startswith(_SAVES)
    }
    for path in sorted({*listed, *saves}):
        name = repr(_SAVES + path)
        if not is_copy(path) or path not in listed:
            raise ValueError(f"holds {name}, which is not one of its saves; {_ANOTHER}")
        if path not in saves:
            raise ValueError(f"lacks {name}; {_ANOTHER}")
        try:
            version, _, body = save_format.unpack(saves[path])
            if version <= save_format.VERSION:
                save_format.decode(body)
        except ValueError:
            raise ValueError(f"has a damaged save, {name}; {_ANOTHER}") from None
        if version > save_format.VERSION:
            raise ValueError(f"has a save from a newer Pocketdeck, {name}; {_UPGRADE}")
    return saves


def _listed_saves(members: Files) -> list[str]:
    if MANIFEST not in members:
        raise ValueError("is not a Pocketdeck backup; name a file that `pocketdeck backup` made")
    try:
        manifest = json.loads(members[MANIFEST])
    except ValueError:
        manifest = None
    match manifest:
        case {"format": int(number)} if number > FORMAT:
            raise ValueError(f"is from a newer Pocketdeck; {_UPGRADE}")
        case {"format": number, "saves": list(paths)} if number == FORMAT:
            return [str(path) for path in paths]
    raise ValueError(f"has a damaged {MANIFEST}; {_ANOTHER}")
