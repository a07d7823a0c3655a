"""A backup's zip. `shared/backup.py` knows what is in it."""

import io
import zipfile
import zlib
from pathlib import Path

from pocketdeck_host.install.shared import backup
from pocketdeck_host.install.shared.backup import LARGEST_BYTES, MOST_MEMBERS
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files

_ZIP_START, _LISTED_MEMBER = b"PK", b"PK\x01\x02"
# Python unpacks the other methods with no bound on their size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def pack(on_board: Files) -> bytes:
    return zipped(backup.members_of(on_board))


def zipped(members: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def read_backup(path: Path) -> Files:
    """The saves in a backup, once every one of them has been checked."""
    if (path / backup.MANIFEST).is_file():  # Safari unzips what it downloads.
        raise UserError(f"{path} is a backup that was unzipped; zip the folder, and name that")
    if not path.is_file():
        raise UserError(f"{path} is not a file; name one that `pocketdeck backup` made")
    with path.open("rb") as file:
        data = file.read(LARGEST_BYTES + 1)
    try:
        members = _unzip(data)
        inner = backup.inner_zip(list(members))
        return backup.saves_in(_unzip(members[inner]) if inner else members)
    except ValueError as error:
        raise UserError(f"{path} {error}") from None


def _unzip(data: bytes) -> Files:
    # Counted first, since merely listing a great many members takes seconds.
    if len(data) > LARGEST_BYTES or data.count(_LISTED_MEMBER) > MOST_MEMBERS:
        raise backup.BackupError("large")
    if not data.startswith(_ZIP_START):
        return {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(max(each.file_size, each.compress_size) for each in members) > LARGEST_BYTES:
                problem = backup.FAULTS["large"]
            elif any(each.compress_type not in _METHODS or each.flag_bits & 1 for each in members):
                problem = "has a password or an unusual compression; zip it again as a plain zip"
            else:
                # With a count, a member that lies about its size is not unpacked beyond it.
                return {
                    each.filename: archive.open(each).read(each.file_size + 1) for each in members
                }
    except _FAULTS:
        problem = backup.FAULTS["cut"]
    raise ValueError(problem)
