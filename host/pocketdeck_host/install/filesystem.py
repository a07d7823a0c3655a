"""littlefs images, with the geometry that MicroPython uses on the RP2040."""

import posixpath

from littlefs import LittleFS, LittleFSError, UserContext

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files

SECTOR = 4096
# The older of the two disk formats, since a MicroPython that cannot mount an image wipes it.
_DISK_VERSION = 0x0002_0000


def make_image(files: Files, size: int) -> bytes:
    context = UserContext(size)
    filesystem = filesystem_on(context, _DISK_VERSION)
    filesystem.format()
    filesystem.mount()
    try:
        for name, data in files.items():
            filesystem.makedirs("/" + posixpath.dirname(name), exist_ok=True)
            with filesystem.open(name, "wb") as file:
                file.write(data)
    except LittleFSError:
        raise UserError(
            f"the game does not fit this MicroPython's {size // 1024} KB of files; "
            "use the RPI_PICO or RPI_PICO_W build"
        ) from None
    filesystem.unmount()
    return bytes(context.buffer)


def read_image(image: bytes) -> Files:
    filesystem = filesystem_on(UserContext(buffer=bytearray(image)))
    filesystem.mount()
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            path = posixpath.join(folder, name)
            with filesystem.open(path, "rb") as file:
                files[path.lstrip("/")] = file.read()
    return files


def filesystem_on(context: UserContext, disk_version: int = 0) -> LittleFS:
    return LittleFS(
        context,
        mount=False,
        block_size=SECTOR,
        block_count=len(context.buffer) // SECTOR,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        disk_version=disk_version,
    )
