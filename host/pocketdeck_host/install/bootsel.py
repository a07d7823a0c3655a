"""Takes a board from BOOTSEL mode to a MicroPython that answers on its port."""

import sys
import time
from dataclasses import dataclass
from pathlib import Path

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.checks import check_for_pico_w
from pocketdeck_host.install import drives, ports
from pocketdeck_host.install.chips import CHIPS
from pocketdeck_host.install.download import fetch_micropython
from pocketdeck_host.install.drives import Drive
from pocketdeck_host.install.filesystem import make_image
from pocketdeck_host.install.shared import advice
from pocketdeck_host.install.uf2 import MicroPython, join
from pocketdeck_host.portable.errors import UserError

_PORT_SECONDS = 45  # Windows sets up a driver the first time.
_POLL_SECONDS = 0.25
_LONGEST_ANSWER = 80


@dataclass(frozen=True)
class Wishes:
    micropython: MicroPython | None  # Otherwise it is downloaded.
    is_wireless: bool
    erases: bool
    is_agreed: bool


def waiting_drive(named: Path | None, port: str | None) -> Drive | None:
    """The drive of the board that is meant, if that board is in BOOTSEL mode."""
    if named:
        if drive := drives.drive_at(named):
            return drive
        raise UserError(
            f"{named} is not the drive of a Pico; {advice.BACK_UP}, {advice.ENTER_BOOTSEL}"
        )
    if port and ports.is_present(port):
        return None
    found, running = drives.find_drives(), [] if port else ports.board_ports()
    if found and len(found) + len(running) > 1:
        names = ", ".join([str(drive.path) for drive in found] + running)
        raise UserError(
            f"several boards are plugged in ({names}); unplug the others, "
            "or choose one with --drive or --port"
        )
    if not (found or running) and drives.is_a_bootloader_plugged_in():
        labels = " or ".join(chip.boot_drive for chip in CHIPS)
        raise UserError(
            f"the board is in BOOTSEL mode, but its drive ({labels}) is not mounted; open it in "
            "the file manager and run the command again, or mount it and give --drive DIR"
        )
    return found[0] if found else None


def install_micropython(drive: Drive, board: Board, wishes: Wishes, port: str | None) -> str:
    """Returns the port on which the board comes back."""
    print(f"Found an {drive.chip.name} in BOOTSEL mode at {drive.path}", flush=True)
    given = wishes.micropython
    if given and given.chip is not drive.chip:
        raise UserError(
            f"--micropython names the image for {given.image_name}, but the board is an "
            f"{drive.chip.name}; use the one for {' or '.join(drive.chip.images)}"
        )
    is_wireless = _agree(drive, wishes, given.is_pico_w if given else wishes.is_wireless)
    if is_wireless:
        check_for_pico_w(board)
    micropython = given or fetch_micropython(drive.chip.images[is_wireless])
    files = make_image({}, micropython.filesystem_size) if wishes.erases else b""
    others = ports.board_ports()
    print(f"Copying {micropython.title} for {micropython.image_name}", flush=True)
    failure = drive.copy(join(micropython, files))
    print("Waiting for the board to restart", flush=True)
    return _await_port(drive, port, others, wishes.erases, failure)


def _agree(drive: Drive, wishes: Wishes, is_wireless: bool) -> bool:
    """Returns whether the board has a radio, which its drive does not tell."""
    plain, wireless = drive.chip.images
    may_choose = not (is_wireless or wishes.micropython)
    loss = "erases every save and file" if wishes.erases else "may lose the files"
    print(
        f"Installing MicroPython for {wireless if is_wireless else plain} replaces the board's "
        f"firmware, and {loss} on it."
    )
    print(
        "If it has saves, answer n, plug it in again without BOOTSEL, and keep them with "
        "`pocketdeck backup saves.zip` first."
        if not wishes.is_agreed
        else "Saves that are lost come back only from a file that `pocketdeck backup` made."
    )
    if may_choose:
        how = "give --wireless" if wishes.is_agreed else "answer w"
        print(f"A W board needs {wireless} instead: for that, {how}.")
    if wishes.is_agreed:
        return is_wireless
    print(f"Install it? [y/{'w/' * may_choose}N] ", end="", flush=True)
    answer = sys.stdin.readline(_LONGEST_ANSWER).strip().lower() if sys.stdin else ""
    if answer == "w" and may_choose:
        return True
    if answer in ("y", "yes"):
        return is_wireless
    raise UserError("the board was left as it is; answer y, or give --yes, to install MicroPython")


def _await_port(
    drive: Drive, port: str | None, others: list[str], was_erased: bool, failure: UserError | None
) -> str:
    deadline = time.monotonic() + _PORT_SECONDS
    while True:
        new = [port] if port else [each for each in ports.board_ports() if each not in others]
        # A port is listed a moment before the system lets anyone open it.
        if new and ports.opens(new[0]):
            return new[0]
        if time.monotonic() > deadline:
            break
        time.sleep(_POLL_SECONDS)
    if new and ports.is_present(new[0]):
        raise UserError(ports.why_it_will_not_open(new[0]))
    if drive.is_mounted:
        raise failure or UserError(
            f"the board at {drive.path} is still in BOOTSEL mode; let go of the button, plug it in "
            "again and run the command again"
        )
    raise UserError(
        "MicroPython was copied, but the board's port did not appear; plug it in again and run "
        "the command again" + ("" if was_erased else f"; {advice.STUCK_BOOT}")
    )
