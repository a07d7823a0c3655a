"""A board at the far end of a serial port, which mpremote's own code talks to.

It speaks the raw REPL and runs what it is sent under CPython, on files held in a dict. As on
littlefs, a new file exists, empty, from `open`, and gets its contents when it is closed.
"""

import builtins
import errno
import io
import itertools
import posixpath
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace

from serial import SerialException

PORT = "/dev/fake-pico"
_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
_WINDOW = 0xFFFF


class PowerCut(BaseException):
    pass


@cache
def _compiled(source):
    return compile(source, "<stdin>", "exec")


class FakeBoard:
    def __init__(self, files=()):
        self.name = "micropython"
        self.version = (1, 28, 0, "")
        self.machine = "Raspberry Pi Pico with RP2040"
        self.mpy = 4870  # Format 6.3, for ARMv6-M.
        self.free_blocks = 300
        self.is_asleep = False
        self.saves_on_ctrl_c = {}
        self.spoil = lambda data: data  # What the flash makes of the bytes that it is given.
        self.timer = None
        self.files, self.folders = {}, {""}
        self.put(files)
        self.plug_in()

    def put(self, files):
        for path, data in dict(files).items():
            self.files[path] = data
            while path := posixpath.dirname(path):
                self.folders.add(path)

    def plug_in(self, steps=None):
        """The cable is pulled after this many steps: commands, and changes to the flash."""
        self._steps_left = steps
        self._output, self._read_to = b"", 0
        self._pasted = None
        self._is_raw = False
        self.was_pulled = False
        self.was_opened = self.is_open = False
        self.runs_main = True
        self.changed = []

    # The serial port.

    def open(self):
        self.was_opened = self.is_open = True

    def isOpen(self):  # noqa: N802 - pyserial's name.
        return self.is_open

    def close(self):
        self.is_open = False

    def inWaiting(self):  # noqa: N802
        if self.was_pulled:
            raise OSError(errno.EIO, "Input/output error")
        return len(self._output) - self._read_to

    def read(self, count):
        data = self._output[self._read_to : self._read_to + count]
        self._read_to += len(data)
        return data

    def write(self, data):
        if self.was_pulled:
            raise SerialException("write failed")
        if not self.is_asleep:
            self._output, self._read_to = self._output[self._read_to :] + self._answer(data), 0

    # The REPL.

    def _answer(self, data):
        if self._pasted is not None:
            if data != b"\x04":
                self._pasted += data
                return b""
            source, self._pasted = self._pasted, None
            return b"\x04" + self._execute(source) + b"\x04>"
        if data == b"\r\x03":
            self.put(self.saves_on_ctrl_c)
            self.runs_main = False
            return b"KeyboardInterrupt:\r\n>>> "
        if data in (b"\r\x01", b"\r\x02"):
            self._is_raw = data == b"\r\x01"
            return _BANNER if self._is_raw else b"\r\n>>> "
        if data == b"\x05A\x01":
            self._pasted = b""
            return b"R\x01" + _WINDOW.to_bytes(2, "little")
        assert data == b"\x04"
        self._globals = {"__builtins__": vars(builtins) | self._builtins()}
        self.runs_main, self.timer = not self._is_raw, None
        return b"MPY: soft reboot\r\n" + _BANNER * self._is_raw

    def _execute(self, source):
        self._printed, traceback = "", ""
        try:
            self._step()
            exec(_compiled(source), self._globals)
        except PowerCut:
            self.was_pulled = True
        except OSError as error:
            traceback = f"Traceback (most recent call last):\r\nOSError: {error.errno}\r\n"
        return f"{self._printed}\x04{traceback}".encode()

    def _step(self, path=None):
        if self._steps_left == 0:
            raise PowerCut
        if self._steps_left:
            self._steps_left -= 1
        if path:
            self.changed.append(path)

    def _builtins(self):
        def show(value):
            self._printed += f"{value}\r\n"

        class Timer:
            ONE_SHOT = 0

            def init(_, mode, period, callback):  # noqa: N805
                self.timer = lambda: callback(None)

        implementation = SimpleNamespace(name=self.name, version=self.version, _mpy=self.mpy)
        modules = {
            "sys": SimpleNamespace(implementation=implementation),
            "machine": SimpleNamespace(Timer=Timer, reset=self.plug_in),
            "os": SimpleNamespace(
                uname=lambda: SimpleNamespace(machine=self.machine),
                statvfs=lambda _: (4096, 4096, 352, self.free_blocks),
                ilistdir=self._list,
                mkdir=self._make_folder,
                rmdir=self._remove_folder,
                remove=self._remove,
                rename=self._rename,
            ),
        }
        return {
            "__import__": lambda name, *_: modules.get(name) or __import__(name),
            "open": self._open,
            "print": show,
        }

    # The filesystem.

    def _list(self, folder):
        _require(folder[1:] in self.folders, errno.ENOENT)
        for path in [*self.folders - {""}, *self.files]:
            parent, name = posixpath.split(path)
            if parent == folder[1:]:
                kind = 0x8000 if path in self.files else 0x4000
                yield name, kind, 0, len(self.files.get(path, b""))

    def _make_folder(self, path):
        self._check_place(path[1:])
        _require(path[1:] not in self.files, errno.EEXIST)
        self._step(path[1:])
        self.folders.add(path[1:])

    def _remove_folder(self, path):
        _require(not list(self._list(path)), errno.ENOTEMPTY)
        self._step(path[1:])
        self.folders.remove(path[1:])

    def _remove(self, path):
        _require(path[1:] in self.files, errno.ENOENT)
        self._step(path[1:])
        del self.files[path[1:]]

    def _rename(self, source, target):
        self._check_place(target[1:])
        self._step(target[1:])
        self.files[target[1:]] = self.files.pop(source[1:])

    @contextmanager
    def _open(self, path, mode):
        path = path[1:]
        if mode == "rb":
            _require(path in self.files, errno.ENOENT)
            yield io.BytesIO(self.files[path])
            return
        self._check_place(path)
        if path not in self.files:
            self._step(path)
            self.files[path] = b""
        yield (file := io.BytesIO())
        self._step(path)
        self.files[path] = self.files[path] * (mode == "ab") + self.spoil(file.getvalue())

    def _check_place(self, path):
        _require(posixpath.dirname(path) in self.folders, errno.ENOENT)
        _require(path not in self.folders, errno.EISDIR)


def _require(holds, code):
    if not holds:
        raise OSError(code, "")


def pull_at_every_step(board, files, command):
    """Runs `command` on a board with `files` again and again, pulling the cable a step later each
    time until it is done first. Yields its result after each pull, with the board plugged back in.
    """
    for steps in itertools.count():
        board.files, board.folders = {}, {""}
        board.put(files)
        board.plug_in(steps)
        result = command()
        if not board.was_pulled:
            return
        board.plug_in()
        yield result
