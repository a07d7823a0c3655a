"""Small UF2s that pass for MicroPython's."""

import struct

FLASH = 0x1000_0000
RP2040, RP2350, RISC_V, ESP32 = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A, 0x1C5F21B0
PICO, PICO_W = (0xA0000, 352), (0x12C000, 212)  # The filesystem's start and blocks.
PICO_2, PICO_2_W = (0x100000, 768), (0x180000, 640)
E10 = struct.pack(
    "<8I", 0x0A324655, 0x9E5D5157, 0xA000, 0x10FFFF00, 256, 0, 2, 0xE48BFF57
) + struct.pack("<256sI216xI", b"\xef" * 256, 0x9957E304, 0x0AB16F30)


def firmware(banner=b"MicroPython v1.28.0; Raspberry Pi Pico with RP2040", place=PICO):
    """The least that looks like MicroPython: a banner, and binary info that names its files."""
    code = bytearray(0x500)
    struct.pack_into("<5I", code, 0x100, 0x7188EBF2, FLASH + 0x200, FLASH + 0x204, 0, 0xE71AA390)
    struct.pack_into("<I", code, 0x200, FLASH + 0x210)
    struct.pack_into("<2H3I", code, 0x210, 7, 0, FLASH + 0x300, FLASH + place[0], place[1] * 4096)
    struct.pack_into("12s", code, 0x300, b"MicroPython")
    struct.pack_into("64s", code, 0x400, banner)
    return bytes(code)


def as_uf2(code, family=RP2040):
    count = len(code) // 256
    return E10 * (family in (RP2350, RISC_V)) + b"".join(
        struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, FLASH + 256 * n, 256, n, count, family)
        + struct.pack("<476sI", code[256 * n : 256 * (n + 1)], 0x0AB16F30)
        for n in range(count)
    )
