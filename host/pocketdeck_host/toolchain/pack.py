"""Writes `pocketdeck.pack`, which firmware/pocketdeck_loader.py reads. See docs/install.md."""

import struct
from pathlib import PurePosixPath
from zlib import crc32

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files

CHECKER = "pocketdeck_check.mpy"

_MAGIC = b"PDK1"
_HEADER = struct.Struct("<4s2BH2I")
_KEY_LIMIT = 1 << 30
_MOST_ENTRIES = 2000
_PACKAGE = "pocketdeck/"
_PACKAGE_MODULE = "pocketdeck/__init__.mpy"


def make_pack(files: Files) -> bytes:
    """`files` are named from the top of the import path, as in `pocketdeck/shell/loop.mpy`."""
    entries = _by_key(files)
    keys = sorted(entries)
    ends = [_HEADER.size + 4 * (2 * len(keys) + 3)]
    body = bytearray()
    for key in keys:
        body += bytes(-len(body) % 4)  # The chip copies four times as fast from a whole word.
        body += entries[key]
        ends.append(ends[0] + len(body))
    # A key at each end of the range stops the loader's search.
    index = struct.pack(f"<{2 * len(keys) + 3}I", 0, *keys, _KEY_LIMIT, *ends)
    checker = files[CHECKER]  # Its native code gives it the whole number of the .mpy format.
    mpy_format = checker[1], checker[2] & 3
    header = _HEADER.pack(_MAGIC, *mpy_format, len(keys), crc32(index), crc32(checker))
    return _with_zero_total(header + index + body)


def mounted_path(name: str) -> str:
    """Once the package is imported, the loader points it at the top of the pack."""
    return "/" + (name if name == _PACKAGE_MODULE else name.removeprefix(_PACKAGE))


def _with_zero_total(data: bytes) -> bytes:
    """Adds padding and the word that firmware/pocketdeck_check.py expects."""
    data += bytes(-(len(data) + 4) % 16)
    total = 0
    for words in struct.iter_unpack("<4I", data + bytes(4)):
        total = (total * 33 + sum(words)) % 2**32
    return data + struct.pack("<I", -total % 2**32)


def _by_key(files: Files) -> dict[int, bytes]:
    """A folder is an entry with no bytes."""
    paths = {mounted_path(name): data for name, data in files.items()}
    folders = {str(folder): b"" for path in paths for folder in PurePosixPath(path).parents}
    if len(folders) + len(paths) > _MOST_ENTRIES:
        raise UserError(f"the game has over {_MOST_ENTRIES} files and folders; join some of them")
    entries: dict[int, bytes] = {}
    for path, data in (folders | paths).items():
        key = crc32(path.encode()) % _KEY_LIMIT
        if key in entries or not key:
            raise UserError(f"the pack cannot tell {path} from another file; rename it")
        entries[key] = data
    return entries
