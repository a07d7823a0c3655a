"""Finds the board's serial port, and says why there is none or why it will not open."""

import errno
import sys
from pathlib import Path
from typing import Any

import serial
from serial.tools.list_ports import comports

from pocketdeck_host.install import drives
from pocketdeck_host.install.shared import advice
from pocketdeck_host.portable.errors import UserError

_RASPBERRY_PI, _ADAFRUIT, _MICROPYTHON = 0x2E8A, 0x239A, 0xF055
_DEBUG_PROBES = ((_RASPBERRY_PI, 0x0004), (_RASPBERRY_PI, 0x000C))


def find_port() -> str:
    boards = _boards()
    if len(boards) > 1:
        raise UserError(
            f"several boards are plugged in ({_names(boards)}); unplug the others, "
            "or choose one with --port"
        )
    if boards:
        if "CircuitPython" in (boards[0].interface or ""):
            raise UserError(advice.CIRCUITPYTHON)
        return str(boards[0].device)
    if drives.find_drives() or drives.is_a_bootloader_plugged_in():
        raise UserError(
            "the board is in BOOTSEL mode; plug it in again without holding BOOTSEL, or, if it is "
            "new, run `pocketdeck flash` to install MicroPython and the game"
        )
    ports = [port for port in comports() if port.vid is not None]
    others = f", or name its port with --port (there is {_names(ports)})" if ports else ""
    raise UserError(
        f"no board was found; plug it in with a cable that carries data and switch it on{others}; "
        f"{advice.WAKE}; other firmware or a boot.py that never returns hides a board too, "
        f"so as a last resort {advice.ERASE}"
    )


def board_ports() -> list[str]:
    return [board.device for board in _boards()]


def opens(port: str) -> bool:
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError):
        return False
    return True


def is_present(port: str) -> bool:
    return "://" in port or Path(port).exists() or any(port == each.device for each in comports())


def why_it_will_not_open(port: str) -> str:
    """mpremote drops the system's reason, so this opens the port again to hear it."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        return _explain(port, error)
    return f"{port} was busy for a moment; run the command again"


def _explain(port: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    # Windows calls a port in use "access denied", and pyserial passes on only the words.
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
        return f"{port} is held by another program; close Thonny, mpremote or any serial monitor"
    if code in (errno.EACCES, errno.EPERM):
        return f"you have no permission to use {port}; {_how_to_get_permission(port)}"
    if port.startswith("socket://"):
        return f"nothing listens at {port}; start the emulator, and give socket://127.0.0.1:PORT"
    return f"there is no serial port {port}; plug the board in, or leave out --port to find it"


def _how_to_get_permission(port: str) -> str:
    if sys.platform != "linux":
        return "use an account that may open serial ports"
    try:
        group = Path(port).group()
    except (OSError, KeyError):
        group = "root"
    group = "dialout" if group == "root" else group
    return f"run `sudo usermod -aG {group} $USER`, then log out and in"


def _boards() -> list[Any]:
    """Only likely boards count, since Ctrl-C must not go to a printer or a modem."""
    boards = (port for port in comports() if port.vid is not None and _is_board(port))
    return sorted(boards, key=lambda port: port.device)


def _is_board(port: Any) -> bool:
    if (port.vid, port.pid) in _DEBUG_PROBES:
        return False
    words = f"{port.manufacturer} {port.interface}"
    return port.vid in (_RASPBERRY_PI, _ADAFRUIT, _MICROPYTHON) or "Python" in words


def _names(ports: list[Any]) -> str:
    return ", ".join(port.device for port in ports)
