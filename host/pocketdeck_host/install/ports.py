"""Finds the board's serial port, and says why there is none or why it will not open."""

import errno
import string
import sys
from pathlib import Path
from typing import Any

import serial
from serial.tools.list_ports import comports

from pocketdeck_host.errors import UserError

GET_MICROPYTHON = (
    "hold BOOTSEL, plug in, and drop the RPI_PICO or RPI_PICO_W .uf2 from "
    "micropython.org/download on the RPI-RP2 drive"
)
CIRCUITPYTHON = (
    "the board runs CircuitPython, not MicroPython; copy what you need off its CIRCUITPY drive, "
    f"then {GET_MICROPYTHON}"
)

_RASPBERRY_PI, _ADAFRUIT, _MICROPYTHON = 0x2E8A, 0x239A, 0xF055
_DEBUG_PROBES = ((_RASPBERRY_PI, 0x0004), (_RASPBERRY_PI, 0x000C))
_BOOTLOADERS = (("2e8a", "0003"), ("2e8a", "000f"))  # RP2040 and RP2350.
_MOUNTS = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*")
_ROOT = Path("/")


def find_port() -> str:
    """Only likely boards count, since Ctrl-C must not go to a printer or a modem."""
    ports = [port for port in comports() if port.vid is not None]
    boards = sorted((port for port in ports if _is_board(port)), key=lambda port: port.device)
    if len(boards) > 1:
        raise UserError(
            f"several boards are plugged in ({_names(boards)}); unplug the others, "
            "or choose one with --port"
        )
    if boards:
        if "CircuitPython" in (boards[0].interface or ""):
            raise UserError(CIRCUITPYTHON)
        return str(boards[0].device)
    if _is_in_bootloader():
        raise UserError(
            "the board is in BOOTSEL mode; plug it in again without holding BOOTSEL, or, if it is "
            "new, drop MicroPython's .uf2 from micropython.org/download on its drive"
        )
    others = f", or name its port with --port (there is {_names(ports)})" if ports else ""
    raise UserError(
        "no board was found; plug it in with a cable that carries data, switch it on and "
        f"press a key to wake it{others}"
    )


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


def _is_board(port: Any) -> bool:
    if (port.vid, port.pid) in _DEBUG_PROBES:
        return False
    words = f"{port.manufacturer} {port.interface}"
    return port.vid in (_RASPBERRY_PI, _ADAFRUIT, _MICROPYTHON) or "Python" in words


def _names(ports: list[Any]) -> str:
    return ", ".join(port.device for port in ports)


def _is_in_bootloader() -> bool:
    # Linux may not have mounted the drive, but it lists every USB device.
    for device in _ROOT.glob("sys/bus/usb/devices/*"):
        if (_read(device / "idVendor"), _read(device / "idProduct")) in _BOOTLOADERS:
            return True
    if sys.platform == "win32":
        drives = [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    else:
        drives = [drive for pattern in _MOUNTS for drive in _ROOT.glob(pattern)]
    return any("Raspberry Pi RP2" in _read(drive / "INFO_UF2.TXT") for drive in drives)


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
