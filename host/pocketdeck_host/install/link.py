"""The board's files, reached through mpremote. Paths are from the root, with forward slashes."""

import ast
import base64
import hashlib
import io
import posixpath
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from pocketdeck_host.errors import UserError
from pocketdeck_host.install import ports

Listing = dict[str, int | None]  # A file's size, or None for a folder.

DRAFT = "pocketdeck_draft"  # Every file is written here first, and then renamed.
FREE_SOME_SPACE = "remove files that you do not need, with Thonny or `mpremote rm`"

_CHUNK = 6144
# A board that is just starting misses a Ctrl-C, so there is a second knock.
_KNOCK_SECONDS = (5, 10)
_REPLY_SECONDS = 30
_ON_BOARD = Path(__file__).with_name("on_board.py")
_IDENTIFY = """
import os, sys
i = sys.implementation
chip = os.uname().machine if hasattr(os, "uname") else sys.platform
print((i.name, tuple(i.version)[:3], chip, getattr(i, "_mpy", 0)))
"""


class ConnectionLostError(UserError):
    pass


@dataclass(frozen=True)
class Interpreter:
    name: str
    version: tuple[int, ...]
    machine: str  # Such as "Raspberry Pi Pico W with RP2040".
    mpy: int  # The .mpy format that it loads.


@contextmanager
def connect(port: str | None) -> Iterator["Link"]:
    """Stops the game, which saves as it stops, and starts it again afterwards."""
    port = port or ports.find_port()
    port = port.removeprefix("\\\\.\\")  # On Windows mpremote reads the name as a pattern.
    try:
        transport = SerialTransport(port, timeout=_REPLY_SECONDS)
    except (TransportError, ValueError, re.error):
        raise UserError(ports.why_it_will_not_open(port)) from None
    try:
        _interrupt(transport, port)
        try:
            yield Link(transport, port)
        except ConnectionLostError:
            raise
        except UserError:
            _restart(transport)
            raise
        _restart(transport)
    finally:
        with suppress(OSError):  # mpremote's own `close` fails on a port that has gone.
            transport.serial.close()


class Link:
    def __init__(self, transport: Any, port: str) -> None:
        self.port = port
        self._transport = transport
        self._folders = {""}  # Those known to exist.
        self.interpreter = Interpreter(*self._run(_IDENTIFY))
        if self.interpreter.name == "circuitpython":
            raise UserError(ports.CIRCUITPYTHON)
        if "RP2040" not in self.interpreter.machine:
            raise UserError(
                f"the board on {port} ({self.interpreter.machine}) is not an RP2040; "
                "use a Pico or a Pico W, not a Pico 2"
            )
        self._run(_ON_BOARD.read_text(encoding="utf-8") + "print(None)")

    def space(self) -> tuple[int, int]:
        """The size of a block, and how many are free."""
        block_size, free_blocks = self._call("space")
        return block_size, free_blocks

    def list_files(self, top_folder: str) -> Listing:
        """What is in the root, and everything under one of its folders."""
        listing: Listing = {}
        folders = [""]
        for folder in folders:
            for name, size in self._call("entries", "/" + folder):
                path = posixpath.join(folder, name)
                listing[path] = size
                if size is None and (folder or name == top_folder):
                    folders.append(path)
        self._folders.update(folders)
        return listing

    def holds(self, path: str, data: bytes) -> bool:
        """Whether a file that exists has these contents, by a hash made on the board."""
        return bool(self._call("digest", "/" + path) == _digest(data))

    def read(self, path: str) -> bytes:
        data = b""
        while True:
            piece = base64.b64decode(self._call("read", "/" + path, len(data), _CHUNK))
            data += piece
            if len(piece) < _CHUNK:
                break
        if not self.holds(path, data):
            raise UserError(f"/{path} was garbled on its way from the board; try another cable")
        return data

    def write(
        self, path: str, data: bytes, sent: Callable[[int], object] = lambda count: None
    ) -> None:
        """The path gets the whole file, read back and checked, or else keeps what it had."""
        self._make_folder(posixpath.dirname(path))
        for start in range(0, len(data) or 1, _CHUNK):
            piece = data[start : start + _CHUNK]
            self._call("write", "/" + DRAFT, "ab" if start else "wb", base64.b64encode(piece))
            sent(len(piece))
        if not self._call("move_if_sound", "/" + DRAFT, "/" + path, _digest(data)):
            raise UserError(
                f"/{path} did not read back as it was sent; run the command again, "
                "and if it recurs try another cable or board"
            )

    def remove(self, path: str) -> None:
        """A file, or an empty folder."""
        self._call("os.rmdir" if path in self._folders else "os.remove", "/" + path)
        self._folders.discard(path)

    def _make_folder(self, folder: str) -> None:
        if folder not in self._folders:
            parent, name = posixpath.split(folder)
            self._make_folder(parent)
            if (name, None) not in self._call("entries", "/" + parent):
                self._call("os.mkdir", "/" + folder)
            self._folders.add(folder)

    def _call(self, function: str, *arguments: object) -> Any:
        return self._run(f"restart_if_left()\nprint(repr({function}(*{arguments!r})))")

    def _run(self, code: str) -> Any:
        try:
            with _quietly():
                output, traceback = self._transport.exec_raw(code, timeout=_REPLY_SECONDS)
        except (TransportError, OSError, struct.error):
            raise ConnectionLostError(
                f"the connection to {self.port} was lost; plug the board in firmly and run the "
                "same command again, which mends whatever was left half done"
            ) from None
        if traceback.strip():
            raise UserError(_explain(traceback.decode(errors="replace").strip().splitlines()[-1]))
        try:
            return ast.literal_eval(output.decode().strip())
        except (ValueError, SyntaxError):
            raise UserError(
                f"the reply from {self.port} was garbled; close any other program that uses the "
                "port, remove a boot.py that prints, and run the command again"
            ) from None


def _interrupt(transport: Any, port: str) -> None:
    for seconds in _KNOCK_SECONDS:
        with suppress(TransportError, OSError), _quietly():
            transport.serial.write_timeout = seconds  # A sleeping board may take nothing.
            transport.enter_raw_repl(timeout_overall=seconds)
            return
    raise UserError(
        f"there is no answer from {port}; press a key to wake the handheld, close any program "
        f"that uses the port and try again, or if it has no MicroPython, {ports.GET_MICROPYTHON}"
    )


def _restart(transport: Any) -> None:
    """A soft reset keeps the port, and outside the raw REPL it runs main.py."""
    with suppress(OSError):  # The work is done, and a board that was unplugged starts by itself.
        transport.exit_raw_repl()
        transport.read_until(1, b">>> ")
        transport.serial.write(b"\x04")
        transport.read_until(1, b"soft reboot\r\n")


def _quietly() -> "redirect_stdout[io.StringIO]":
    """mpremote prints raw bytes before it raises."""
    return redirect_stdout(io.StringIO())


def _explain(exception: str) -> str:
    if re.search(r"ENOSPC|OSError: 28\b", exception):
        return f"there is no space left on the board; {FREE_SOME_SPACE}, and run the command again"
    return f"the board failed with {exception!r}; switch it off and on, and run the command again"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
