"""Runs the jobs of `shared` on a board, through mpremote's raw REPL."""

import io
import re
import struct
from collections.abc import Generator, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TypeVar

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from pocketdeck_host.install import ports
from pocketdeck_host.install.shared import advice
from pocketdeck_host.install.shared.remote import SOFT_RESET
from pocketdeck_host.portable.errors import UserError

Result = TypeVar("Result")

# A board that is just starting misses a Ctrl-C, so there is a second knock.
_KNOCK_SECONDS = (5, 10)
_BOOT_SECONDS = 20  # Long enough for a boot.py that joins a network.
_REPLY_SECONDS = 90  # A busy emulator can take a minute to hash the pack.
_BANNER = b"raw REPL; CTRL-B to exit\r\n"
_OPENING_EXCHANGES = 3  # Until any watchdog has been stopped, both before and after boot.py.


class ConnectionLostError(UserError):
    pass


@contextmanager
def connect(port: str | None) -> Iterator["Link"]:
    """Stops the game, which saves as it stops, and starts it again afterwards."""
    with opened(port or ports.find_port()) as link, link.at_the_repl():
        yield link


@contextmanager
def opened(port: str) -> Iterator["Link"]:
    port = port.removeprefix("\\\\.\\")  # On Windows mpremote reads the name as a pattern.
    try:
        transport = SerialTransport(port, timeout=_REPLY_SECONDS)
    except (TransportError, ValueError, re.error):
        raise UserError(ports.why_it_will_not_open(port)) from None
    try:
        yield Link(transport, port)
    finally:
        with suppress(OSError):  # mpremote's own `close` fails on a port that has gone.
            transport.serial.close()


class Link:
    def __init__(self, transport: Any, port: str) -> None:
        self.port = port
        self._transport = transport
        self._exchanges = 0

    @contextmanager
    def at_the_repl(self) -> Iterator[None]:
        self._interrupt()
        try:
            yield
        except ConnectionLostError:
            raise
        except UserError:
            self._restart()
            raise
        self._restart()

    def run(self, job: Generator[str, tuple[str, str], Result]) -> Result:
        try:
            code = next(job)
            while True:
                code = job.send(self._exchange(code))
        except StopIteration as end:
            result: Result = end.value
            return result

    def _exchange(self, code: str) -> tuple[str, str]:
        self._exchanges += 1
        try:
            if code == SOFT_RESET:
                return "", "" if self._soft_reset() else "timeout"
            with _quietly():
                output, traceback = self._transport.exec_raw(code, timeout=_REPLY_SECONDS)
        except (TransportError, OSError, struct.error):
            # Until the soft reset, a timer of the old program can print across the handshake.
            if self._exchanges == 1 and self._knock(_KNOCK_SECONDS[0]):
                return "", "garbled"
            is_early = self._exchanges <= _OPENING_EXCHANGES
            words = advice.LOST_AT_ONCE if is_early else advice.CONNECTION_LOST
            raise ConnectionLostError(words.format(port=self.port)) from None
        return output.decode(errors="replace"), traceback.decode(errors="replace")

    def _interrupt(self) -> None:
        if not any(map(self._knock, _KNOCK_SECONDS)):
            raise UserError(advice.NO_ANSWER.format(port=self.port))

    def _knock(self, seconds: float) -> bool:
        with suppress(TransportError, OSError), _quietly():
            self._transport.serial.write_timeout = seconds  # A sleeping board may take nothing.
            self._transport.enter_raw_repl(soft_reset=False, timeout_overall=seconds)
            self._transport.use_raw_paste = True  # mpremote gives it up after one wrong byte.
            return True
        return False

    def _soft_reset(self) -> bool:
        """Whether boot.py returned by itself."""
        self._transport.serial.write(b"\x04")
        if not self._hears(b"soft reboot\r\n", _REPLY_SECONDS):
            raise TransportError
        if self._hears(_BANNER, _BOOT_SECONDS):
            return True
        self._transport.serial.write(b"\x03")
        self._hears(_BANNER, _KNOCK_SECONDS[0])
        return False

    def _restart(self) -> None:
        """A soft reset keeps the port, and outside the raw REPL it runs main.py."""
        with suppress(OSError):  # The work is done, and a board that is unplugged starts by itself.
            self._transport.exit_raw_repl()
            self._hears(b">>> ", _KNOCK_SECONDS[-1])
            self._transport.serial.write(b"\x04")
            self._hears(b"soft reboot\r\n", _KNOCK_SECONDS[-1])

    def _hears(self, ending: bytes, seconds: float) -> bool:
        heard = self._transport.read_until(1, ending, timeout=None, timeout_overall=seconds)
        return bool(heard.endswith(ending))


def _quietly() -> "redirect_stdout[io.StringIO]":
    """mpremote prints raw bytes before it raises."""
    return redirect_stdout(io.StringIO())
