"""The emulated handheld's USB serial port, served on loopback for mpremote."""

import select
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from rp2040py.usb.cdc import USBCDC

from pocketdeck_host.emulation.handheld import EmulatedHandheld

Result = TypeVar("Result")

_STEP_MS = 0.5


class UsbCable:
    """Plug this in before the handheld first runs. `port` answers only within `serve`."""

    def __init__(self, handheld: EmulatedHandheld) -> None:
        self.printed = bytearray()  # All that the board has sent.
        self._handheld = handheld
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._to_board = bytearray()
        self._waiting_read: tuple[int, int] | None = None
        self._controller = handheld.chip.usb_ctrl
        USBCDC(self._controller).on_serial_data = self._send
        self._controller.on_endpoint_read = self._hold_read
        self._reset_host = self._controller.on_reset
        self._controller.on_reset = self._drop_off_the_bus

    def serve(
        self, work: Callable[[], Result], pull_when: Callable[[], object] = lambda: False
    ) -> Result:
        """Runs the chip while another thread does `work`, which may open `port`.

        The connection is dropped as soon as `pull_when` is true.
        """
        outcome: Future[Result] = Future()

        def attempt() -> None:
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)

        threading.Thread(target=attempt, daemon=True).start()
        try:
            while not outcome.done():
                if pull_when():
                    self._hang_up()
                self._receive()
                self._handheld.run(_STEP_MS)
        finally:
            self._hang_up()
        return outcome.result()

    def type(self, data: bytes) -> None:
        """Sends these at this very moment of the chip's time."""
        self._to_board += data
        self._answer_read()

    def close(self) -> None:
        self._listener.close()

    def _receive(self) -> None:
        # An idle chip waits for real time, or it would race to its time-outs.
        is_idle = self._handheld.chip.core.waiting and not self._to_board
        source = self._client or self._listener
        if select.select([source], [], [], _STEP_MS / 1000 if is_idle else 0)[0]:
            if self._client is None:
                self._client = self._listener.accept()[0]
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            else:
                data = b""
                with suppress(ConnectionError):
                    data = self._client.recv(4096)
                self._to_board += data
                if not data:
                    self._hang_up()
        self._answer_read()

    def _hold_read(self, endpoint: int, size: int) -> None:
        """rp2040py would send an empty packet every 10 us, which keeps the chip busy.

        A real host sends nothing until it has data.
        """
        if endpoint:
            self._waiting_read = endpoint, size
            self._answer_read()

    def _answer_read(self) -> None:
        if self._waiting_read and self._to_board:
            (endpoint, size), self._waiting_read = self._waiting_read, None
            packet = self._to_board[:size]
            del self._to_board[:size]
            self._controller.endpoint_read_done(endpoint, packet)

    def _drop_off_the_bus(self) -> None:
        self._waiting_read = None
        self._hang_up()
        self._reset_host()

    def _send(self, data: bytes | bytearray) -> None:
        self.printed += data
        if self._client:
            with suppress(ConnectionError):
                self._client.sendall(data)

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
        self._to_board.clear()
