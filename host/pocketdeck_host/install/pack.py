"""Writes `pocketdeck.pack`, which firmware/pocketdeck_loader.py reads. See docs/install.md."""

import struct
from pathlib import PurePosixPath
from zlib import crc32

from pocketdeck_host.compiler import Files
from pocketdeck_host.errors import UserError

MAGIC = b"PDK1"

_HEADER = struct.Struct("<4s2HI")
_KEY_LIMIT = 1 << 30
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
        body += struct.pack("<I", crc32(entries[key])) + entries[key]
        ends.append(ends[0] + len(body))
    # A key at each end of the range stops the loader's search.
    index = struct.pack(f"<{2 * len(keys) + 3}I", 0, *keys, _KEY_LIMIT, *ends)
    return _HEADER.pack(MAGIC, len(keys), len(keys) ^ 0xFFFF, crc32(index)) + index + body


def mounted_path(name: str) -> str:
    """Once the package is imported, the loader points it at the top of the pack."""
    return "/" + (name if name == _PACKAGE_MODULE else name.removeprefix(_PACKAGE))


def _by_key(files: Files) -> dict[int, bytes]:
    """A folder is an entry with no bytes."""
    paths = {mounted_path(name): data for name, data in files.items()}
    folders = {str(folder): b"" for path in paths for folder in PurePosixPath(path).parents}
    entries: dict[int, bytes] = {}
    for path, data in (folders | paths).items():
        key = crc32(path.encode()) % _KEY_LIMIT
        if key in entries or not key:
            raise UserError(f"the pack cannot tell {path} from another file; rename it")
        entries[key] = data
    return entries
