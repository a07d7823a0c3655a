"""A checksum on the last line of each source file that a build writes, which shows an edit."""

from binascii import crc32

_SEAL = b"# The checksum of the lines above, as they were built: "
# Releases 1 and 2 had no seal. These are of their main.py and their rescue screen.
_UNSEALED = (0x19FC8B99, 0xF3491ACB, 0xB722FA41, 0xB6E31AD2)


def sealed(source: bytes) -> bytes:
    source = source.replace(b"\r\n", b"\n")
    return source + _SEAL + f"{crc32(source):08x}\n".encode()


def is_as_built(file: bytes) -> bool:
    file = file.replace(b"\r\n", b"\n")  # Git or an editor may have changed only these.
    return file == sealed(file.rpartition(_SEAL)[0]) or crc32(file) in _UNSEALED
