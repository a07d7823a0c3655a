"""MicroPython's UF2: what it holds, and the same with a filesystem added."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from pocketdeck.hardware.chips import has_radio
from pocketdeck_host.install.chips import CHIPS, Chip
from pocketdeck_host.install.filesystem import SECTOR
from pocketdeck_host.portable.errors import UserError

FLASH = 0x1000_0000

_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY, _HAS_TAGS = 0x2000, 0x8000
_ABSOLUTE_FAMILY, _RISC_V_FAMILY = 0xE48BFF57, 0xE48BFF5A
_PAGE = 256
_FLASH_BYTES = 16 << 20
# Two magic words, flags, address, length, block number, block count, family, data, magic.
_BLOCK = struct.Struct("<8I476sI")
LARGEST_BYTES = (_FLASH_BYTES // _PAGE + 1) * _BLOCK.size

# Erratum RP2350-E10: an early chip with a partition table takes a UF2 only if this block comes
# first. It claims to be one of two, so that it starts nothing, and its tag has later chips skip it.
_E10_CHIP = "RP2350"
_E10_BLOCK = _BLOCK.pack(
    *(*_MAGIC[:2], _HAS_FAMILY | _HAS_TAGS, FLASH + _FLASH_BYTES - _PAGE, _PAGE, 0, 2),
    *(_ABSOLUTE_FAMILY, b"\xef" * _PAGE + struct.pack("<I", 0x9957E304), _MAGIC[2]),
)

# The Pico SDK's "binary info", which picotool reads: a header near the start points to a list.
_INFO_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_BLOCK_DEVICE = 7

_IMAGES = [image for chip in CHIPS for image in chip.images]
IMAGE_NAMES = f"{', '.join(_IMAGES[:-1])} or {_IMAGES[-1]}"
_CURE = f"download the .uf2 for {IMAGE_NAMES} from micropython.org/download"


@dataclass(frozen=True)
class MicroPython:
    code: bytes  # From the start of flash.
    version: tuple[int, ...]  # Empty if a vendor has left it out. The board then tells.
    is_pico_w: bool  # Or a Pico 2 W.
    filesystem_start: int  # From the start of flash.
    filesystem_size: int
    chip: Chip = CHIPS[0]

    @property
    def title(self) -> str:
        return f"MicroPython {'.'.join(map(str, self.version))}".strip()

    @property
    def image_name(self) -> str:
        return self.chip.images[self.is_pico_w]


def read_micropython(path: Path) -> MicroPython:
    if not path.is_file():
        raise UserError(f"{path} is not a file; {_CURE}")
    try:
        with path.open("rb") as file:
            return parse_micropython(file.read(LARGEST_BYTES + 1))
    except ValueError as error:
        raise UserError(f"{path} {error}; {_CURE}") from None


def parse_micropython(uf2: bytes) -> MicroPython:
    """A ValueError's words follow the name of the file."""
    chip, code = _unpack(uf2)
    place = _filesystem_place(code)  # Only MicroPython lists its files under its own name.
    if not place:
        is_circuitpython = b"CircuitPython" in code
        raise ValueError(
            "is CircuitPython, not MicroPython" if is_circuitpython else "is not MicroPython"
        )
    # A vendor's banner may name a branch, but the module `platform` has the version too.
    named = re.search(rb"MicroPython-(\d{1,3})\.(\d{1,3})", code)
    named = named or re.search(rb"MicroPython v(\d{1,3})\.(\d{1,3})", code)
    version = tuple(map(int, named.groups())) if named else ()
    if version and version < chip.oldest_micropython:
        raise ValueError(
            "is MicroPython {}.{}, older than {}.{}".format(*version, *chip.oldest_micropython)
        )
    start, size = place
    if start % SECTOR or size % SECTOR or not 0 <= start < start + size <= _FLASH_BYTES:
        raise ValueError("is damaged")
    if len(code) > start:
        raise ValueError("already has files in it")
    machine = re.search(rb"Raspberry Pi Pico[ -~]{0,20} with ", code)
    is_pico_w = machine is not None and has_radio(machine[0].decode())
    return MicroPython(code, version, is_pico_w, start, size, chip)


def flash_contents(uf2: bytes) -> bytes:
    """What the bootloader would leave in an erased flash."""
    return _unpack(uf2)[1]


def join(micropython: MicroPython, filesystem: bytes) -> bytes:
    """One sequence of blocks, each part in whole sectors, as erratum RP2040-E14 requires."""
    code = micropython.code + b"\xff" * (-len(micropython.code) % SECTOR)
    pages = [
        (FLASH + start + at, part[at : at + _PAGE])
        for start, part in ((0, code), (micropython.filesystem_start, filesystem))
        for at in range(0, len(part), _PAGE)
    ]
    family = micropython.chip.uf2_family
    return _E10_BLOCK * (micropython.chip.name == _E10_CHIP) + b"".join(
        _BLOCK.pack(
            *_MAGIC[:2], _HAS_FAMILY, address, _PAGE, number, len(pages), family, data, _MAGIC[2]
        )
        for number, (address, data) in enumerate(pages)
    )


def _unpack(uf2: bytes) -> tuple[Chip, bytes]:
    chip, blocks = _chip_and_blocks(uf2)
    flash, numbers, addresses, counts = bytearray(), set(), set(), set()
    for block in _BLOCK.iter_unpack(blocks):
        first, second, flags, address, length, number, count, family, data, last = block
        if (first, second, last) != _MAGIC or number >= count:
            raise ValueError("is damaged")
        if (flags & ~_HAS_TAGS, family) != (_HAS_FAMILY, chip.uf2_family):
            raise ValueError(f"has a block that is not for the {chip.name}'s flash")
        at = address - FLASH
        if length != _PAGE or at % _PAGE or not 0 <= at < _FLASH_BYTES:
            raise ValueError("is not MicroPython")
        if number in numbers or address in addresses:
            raise ValueError(f"has block {number} twice")
        numbers.add(number)
        addresses.add(address)
        counts.add(count)
        flash += b"\xff" * (at + _PAGE - len(flash))
        flash[at : at + _PAGE] = data[:_PAGE]
    if len(counts) > 1:
        raise ValueError("is damaged")
    if len(numbers) < counts.pop():
        gaps = set(range(len(numbers))) - numbers
        raise ValueError(f"lacks block {min(gaps)}" if gaps else "is cut short")
    return chip, bytes(flash)


def _chip_and_blocks(uf2: bytes) -> tuple[Chip, memoryview]:
    if uf2[:8] != struct.pack("<2I", *_MAGIC[:2]):
        raise ValueError("is not a UF2 file")
    if len(uf2) > LARGEST_BYTES:
        raise ValueError(f"is over {LARGEST_BYTES >> 20} MB, more than any Pico holds")
    blocks = memoryview(uf2)
    if blocks[12:32] == _E10_BLOCK[12:32]:
        blocks = blocks[_BLOCK.size :]
    if len(uf2) % _BLOCK.size or not blocks:
        raise ValueError("is cut short")
    family = _BLOCK.unpack_from(blocks)[7]
    if family == _RISC_V_FAMILY:
        raise ValueError("is the RISC-V build, and the game needs the Arm one")
    for chip in CHIPS:
        if chip.uf2_family == family:
            return chip, blocks
    raise ValueError(f"is for a chip that is not an {' or '.join(chip.name for chip in CHIPS)}")


def _filesystem_place(code: bytes) -> tuple[int, int] | None:
    header = _INFO_HEADER.search(code[:SECTOR])
    if not header:
        return None
    first, last = struct.unpack("<2I", header[1])
    pointers = code[first - FLASH : last - FLASH][:SECTOR]  # A real list has a few dozen.
    for (entry,) in struct.iter_unpack("<I", pointers[: len(pointers) & ~3]):
        if not 0 <= entry - FLASH <= len(code) - 16:
            continue
        kind, _, name, address, size = struct.unpack_from("<2H3I", code, entry - FLASH)
        if kind == _BLOCK_DEVICE and code.startswith(b"MicroPython\0", name - FLASH):
            return address - FLASH, size
    return None
