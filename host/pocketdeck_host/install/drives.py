"""The drive that a board in BOOTSEL mode shows."""

import os
import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path

from pocketdeck_host.install.chips import CHIPS, Chip
from pocketdeck_host.portable.errors import UserError

_INFO = "INFO_UF2.TXT"
_BOOTLOADERS = (("2e8a", "0003"), ("2e8a", "000f"))  # RP2040 and RP2350.
_MOUNTS = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/chromeos/removable/*")
_ROOT = Path("/")
_LETTERS = string.ascii_uppercase[2:]  # Windows' drives, past the two for floppy disks.


@dataclass(frozen=True)
class Drive:
    path: Path
    chip: Chip

    @property
    def is_mounted(self) -> bool:
        return drive_at(self.path) is not None

    def copy(self, uf2: bytes) -> UserError | None:
        """Returns a failure in mid-copy, which is one only if the board does not then restart.

        It restarts on the last block, which the system may report while it still lists the drive.
        """
        has_opened = False
        try:
            with (self.path / "pocketdeck-micropython.uf2").open("wb") as file:
                has_opened = True
                file.write(uf2)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            failure = UserError(
                f"MicroPython cannot be copied to {self.path} ({error.strerror}); "
                "let this program write to that drive, and run the command again"
            )
            if not has_opened:
                raise failure from None
            return failure
        return None


def drive_at(path: Path) -> Drive | None:
    named = re.search(r"^Board-ID: *(\S+)", _read(path / _INFO), re.MULTILINE)
    chips = (chip for chip in CHIPS if named and named[1] == chip.boot_drive)
    return next((Drive(path, chip) for chip in chips), None)


def find_drives() -> list[Drive]:
    return [drive for drive in map(drive_at, _places()) if drive]


def is_a_bootloader_plugged_in() -> bool:
    """Linux may not have mounted the drive, but it lists every USB device."""
    return any(
        (_read(device / "idVendor"), _read(device / "idProduct")) in _BOOTLOADERS
        for device in _ROOT.glob("sys/bus/usb/devices/*")
    )


def _places() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in _LETTERS]
    places = {os.path.realpath(place) for pattern in _MOUNTS for place in _ROOT.glob(pattern)}
    return sorted(map(Path, places))


def _read(path: Path) -> str:
    try:
        with path.open(encoding="ascii", errors="replace") as file:
            return file.read(1000).strip()
    except OSError:
        return ""
