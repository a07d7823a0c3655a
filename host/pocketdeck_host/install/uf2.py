"""MicroPython's UF2: what it holds, and the same with a filesystem added."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from pocketdeck_host.errors import UserError
from pocketdeck_host.install.filesystem import SECTOR

FLASH = 0x1000_0000
OLDEST_MICROPYTHON = (1, 25)

_RP2040 = 0xE48BFF56
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_PAGE = 256
_FLASH_BYTES = 16 << 20
# Two magic words, flags, address, length, block number, block count, family, data, magic.
_BLOCK = struct.Struct("<8I476sI")

# The Pico SDK's "binary info", which picotool reads: a header near the start points to a list.
_INFO_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_BLOCK_DEVICE = 7

_CURE = "download the .uf2 for RPI_PICO or RPI_PICO_W from micropython.org/download"


@dataclass(frozen=True)
class MicroPython:
    code: bytes  # From the start of flash.
    version: tuple[int, ...]
    is_pico_w: bool
    filesystem_start: int  # From the start of flash.
    filesystem_size: int


def read_micropython(path: Path) -> MicroPython:
    if not path.is_file():
        raise UserError(f"{path} is not a file; {_CURE}")
    try:
        return _inspect(flash_contents(path.read_bytes()))
    except ValueError as error:
        raise UserError(f"{path} {error}; {_CURE}") from None


def flash_contents(uf2: bytes) -> bytes:
    """What the bootloader would leave in an erased flash."""
    if uf2[:8] != struct.pack("<2I", *_MAGIC[:2]):
        raise ValueError("is not a UF2 file")
    if len(uf2) % _BLOCK.size:
        raise ValueError("is cut short")
    flash = bytearray()
    for block in _BLOCK.iter_unpack(uf2):
        first, second, flags, address, length, _, count, family, data, last = block
        if (first, second, last) != _MAGIC:
            raise ValueError("is damaged")
        if not flags & _HAS_FAMILY or family != _RP2040:
            raise ValueError("is for a chip that is not an RP2040")
        if count != len(uf2) // _BLOCK.size:
            raise ValueError("is cut short")
        at = address - FLASH
        if length != _PAGE or not 0 <= at < _FLASH_BYTES:
            raise ValueError("is not MicroPython")
        flash += b"\xff" * (at + _PAGE - len(flash))
        flash[at : at + _PAGE] = data[:_PAGE]
    return bytes(flash)


def join(micropython: MicroPython, filesystem: bytes) -> bytes:
    """One sequence of blocks, each part in whole sectors, as erratum RP2040-E14 requires."""
    code = micropython.code + b"\xff" * (-len(micropython.code) % SECTOR)
    pages = [
        (FLASH + start + at, part[at : at + _PAGE])
        for start, part in ((0, code), (micropython.filesystem_start, filesystem))
        for at in range(0, len(part), _PAGE)
    ]
    return b"".join(
        _BLOCK.pack(
            *_MAGIC[:2], _HAS_FAMILY, address, _PAGE, number, len(pages), _RP2040, data, _MAGIC[2]
        )
        for number, (address, data) in enumerate(pages)
    )


def _inspect(code: bytes) -> MicroPython:
    banner = re.search(rb"MicroPython v(\d+)\.(\d+)", code)
    if b"CircuitPython" in code and not banner:
        raise ValueError("is CircuitPython, not MicroPython")
    place = _filesystem_place(code)
    if not (banner and place):
        raise ValueError("is not MicroPython")
    version = tuple(map(int, banner.groups()))
    if version < OLDEST_MICROPYTHON:
        raise ValueError(
            "is MicroPython {}.{}, older than {}.{}".format(*version, *OLDEST_MICROPYTHON)
        )
    if len(code) > place[0]:
        raise ValueError("already has files in it")
    return MicroPython(code, version, b"Raspberry Pi Pico W" in code, *place)


def _filesystem_place(code: bytes) -> tuple[int, int] | None:
    header = _INFO_HEADER.search(code[:SECTOR])
    if not header:
        return None
    first, last = struct.unpack("<2I", header[1])
    for (entry,) in struct.iter_unpack(
        "<I", code[first - FLASH : last - FLASH][: (last - first) & ~3]
    ):
        if not 0 <= entry - FLASH <= len(code) - 16:
            continue
        kind, _, name, address, size = struct.unpack_from("<2H3I", code, entry - FLASH)
        if kind == _BLOCK_DEVICE and code.startswith(b"MicroPython\0", name - FLASH):
            return address - FLASH, size
    return None
