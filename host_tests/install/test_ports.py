import errno
import os
import socket
import sys
from types import SimpleNamespace

import pytest
import serial

from pocketdeck_host.install import drives, ports
from pocketdeck_host.portable.errors import UserError


def usb(device, vid, pid, manufacturer=None, interface=None):
    return SimpleNamespace(
        device=device, vid=vid, pid=pid, manufacturer=manufacturer, interface=interface
    )


PICO = usb("COM3", 0x2E8A, 0x0005, "Microsoft")
PRINTER = usb("COM7", 0x1A86, 0x7523)
PROBE = usb("COM8", 0x2E8A, 0x000C)
BUILT_IN = usb("COM1", None, None)


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    monkeypatch.setattr(drives, "_ROOT", tmp_path)
    return lambda *devices: monkeypatch.setattr(ports, "comports", lambda: devices)


def refusal():
    with pytest.raises(UserError) as caught:
        ports.find_port()
    return str(caught.value)


def test_the_only_board_is_found_among_other_devices(plug_in):
    plug_in(BUILT_IN, PRINTER, PROBE, PICO)
    assert ports.find_port() == "COM3"


def test_another_makers_board_is_known_by_its_micropython(plug_in):
    plug_in(usb("/dev/ttyACM0", 0x1B4F, 0x0026, "MicroPython"))
    assert ports.find_port() == "/dev/ttyACM0"


def test_with_no_port_the_command_uses_the_board_that_it_finds(
    plug_in, board, pocketdeck, tmp_path
):
    plug_in(PICO)
    assert pocketdeck("backup", tmp_path / "saves.zip").status == 0
    assert board.was_opened


def test_no_board_points_to_the_cable_and_to_ports_that_were_passed_over(plug_in):
    plug_in(BUILT_IN, PRINTER)
    assert "no board was found; plug it in with a cable that carries data" in refusal()
    assert "--port (there is COM7)" in refusal()


def test_several_boards_are_named(plug_in):
    plug_in(usb("COM4", 0x2E8A, 0x0005), PICO)
    assert "(COM3, COM4); unplug the others, or choose one with --port" in refusal()


def test_circuitpython_is_known_by_its_port(plug_in):
    plug_in(usb("/dev/ttyACM0", 0x239A, 0x80F4, "Raspberry Pi", "CircuitPython CDC control"))
    assert "runs CircuitPython" in refusal()


INFO = "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has drive letters instead")
@pytest.mark.parametrize(
    "files",
    [
        {"Volumes/RPI-RP2/INFO_UF2.TXT": INFO},
        {"run/media/kim/RPI-RP2/INFO_UF2.TXT": INFO},
        {
            "sys/bus/usb/devices/1-2/idVendor": "2e8a\n",
            "sys/bus/usb/devices/1-2/idProduct": "0003\n",
        },
    ],
    ids=["macOS", "Linux", "Linux, not mounted"],
)
def test_bootsel_mode_is_told_from_no_board(plug_in, tmp_path, files):
    plug_in()
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert "BOOTSEL mode; plug it in again" in refusal()


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ((errno.EACCES, "could not open port"), "no permission to use"),
        ((errno.EBUSY, "could not open port"), "held by another program; close Thonny"),
        (("could not open port 'COM3': PermissionError(13, 'Access is denied.')",), "held by"),
        (("could not open port 'COM3': FileNotFoundError(2, 'Not found.')",), "no serial port"),
    ],
)
def test_a_port_that_will_not_open_is_explained(pocketdeck, monkeypatch, tmp_path, error, words):
    def fail(*_, **__):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial, "serial_for_url", fail)
    assert words in pocketdeck("backup", tmp_path / "saves.zip", "--port", "COM3").error


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's pseudo-terminals")
def test_a_port_that_another_program_has_locked_is_reported(pocketdeck, tmp_path):
    far, near = os.openpty()
    try:
        with serial.Serial(os.ttyname(near), exclusive=True) as other:
            result = pocketdeck("backup", tmp_path / "saves.zip", "--port", other.port)
    finally:
        os.close(near)
        os.close(far)
    assert "held by another program" in result.error


def test_a_port_that_does_not_exist_is_named(pocketdeck, tmp_path):
    result = pocketdeck("backup", tmp_path / "saves.zip", "--port", tmp_path / "ttyACM9")
    assert f"there is no serial port {tmp_path / 'ttyACM9'}" in result.error


def test_a_socket_with_no_emulator_behind_it_is_named(pocketdeck, tmp_path):
    with socket.socket() as closed:  # Bound, so that it is nobody else's, but not listening.
        closed.bind(("127.0.0.1", 0))
        port = f"socket://127.0.0.1:{closed.getsockname()[1]}"
        result = pocketdeck("backup", tmp_path / "saves.zip", "--port", port)
    assert f"nothing listens at {port}" in result.error
