"""Someone at the Install page, with a cable to a fake board or to the emulator."""

import base64
import select
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from web.visitor import HERE


class FakeCable:
    speaks_unasked = False

    def __init__(self, board):
        self.board = board
        self.is_held_by_another_program = False

    def open(self):
        self.board.open()
        return not self.is_held_by_another_program

    def exchange(self, data):
        self.board.write(data)
        return self.board.read(self.board.inWaiting())

    def close(self):
        self.board.close()


class SocketCable:
    speaks_unasked = True

    def __init__(self, port):
        self._address = urlsplit(port)

    def open(self):
        self._socket = socket.create_connection((self._address.hostname, self._address.port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return True

    def exchange(self, data):
        self._socket.sendall(data)
        if not select.select([self._socket], [], [], 0 if data else 0.01)[0]:
            return b""
        if reply := self._socket.recv(1 << 16):
            return reply
        raise ConnectionError("the board dropped off the bus")

    def close(self):
        self._socket.close()


class Installer:
    def __init__(self, context, address, cable):
        def exchange(data):
            with suppress(OSError, ValueError):
                return base64.b64encode(cable.exchange(base64.b64decode(data))).decode()

        context.expose_function("openPort", lambda: cable.open())
        context.expose_function("exchange", exchange)
        context.expose_function("closePort", lambda: cable.close())
        context.add_init_script(f"window.boardSpeaksUnasked = {int(cable.speaks_unasked)}")
        context.add_init_script(path=HERE / "serial_port.js")
        self.page = context.new_page()
        self.page.goto(address + "install.html")

    def press(self, button, timeout=60_000):
        """Returns all that the page says by the end of the job."""
        self.page.get_by_role("button", name=button).click()
        return self._outcome(timeout)

    def choose_file(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Restore a backup").click()
        self.page.evaluate("document.getElementById('log').replaceChildren()")
        chooser.value.set_files(path)
        return self._outcome(30_000)

    def _outcome(self, timeout):
        self.page.locator("#log :is(.good, .bad)").wait_for(timeout=timeout)
        return self.page.inner_text("#log")
