"""A board at the far end of a serial port, which mpremote's own code talks to.

It speaks the raw REPL, with or without raw-paste, and runs what it is sent under CPython, on files
held in a dict. As on littlefs, a new file exists, empty, from `open`, and gets its contents when it
is closed.
"""

import builtins
import errno
import io
import itertools
import posixpath
import re
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace

from serial import SerialException

PORT = "/dev/fake-pico"
_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
_WINDOW = 0xFFFF
_WATCHDOGS = {"RP2040": 0x40058000, "RP2350": 0x400D8000}
_CLEAR, _ENABLE = 0x3000, 1 << 30


class PowerCut(BaseException):
    pass


@cache
def _compiled(source):
    return compile(source, "<stdin>", "exec")


class FakeBoard:
    def __init__(self, files=()):
        self.name = "micropython"
        self.version = (1, 28, 0, "")
        self.is_b_held = False
        self.machine = "Raspberry Pi Pico with RP2040"
        self.mpy = 4870  # Format 6.3, for ARMv6-M.
        self.free_blocks = 300
        self.free_heap = 240_000
        self.is_asleep = False
        self.saves_on_ctrl_c = {}
        self.spoil = lambda data: data  # What the flash makes of the bytes that it is given.
        self.timer = None
        self.watchdog = None  # How many more commands it allows, if one has been started.
        self.boot = lambda: True  # What boot.py does. False if it never returns.
        self.chatter = b""  # What the old program's timer prints, until a soft reset.
        self.modules = {}  # More stand-ins, by name.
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
        self._typed = b""
        self._is_raw = self._is_pasting = self._is_booting = False
        self._globals = {}
        self.was_pulled = False
        self.was_opened = self.is_open = False
        self.runs_main = True
        self.changed = []

    def power_on(self, steps=None):
        """Runs main.py, and returns what it printed. The power fails after this many steps."""
        self.plug_in(steps)
        return self._execute(self.files.get("main.py", b"")).decode()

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
            answer = b"".join(map(self._answer, re.findall(rb"[\1-\4]|[^\1-\4]+", bytes(data))))
            self._output, self._read_to = self._output[self._read_to :] + answer, 0

    # The REPL.

    def _answer(self, data):
        """To one control character, or to a run of others."""
        if data == b"\x03" and (self.runs_main or self._is_booting):
            self.put(self.saves_on_ctrl_c)
            self.runs_main = self._is_booting = False
            return b"KeyboardInterrupt:\r\n" + (_BANNER if self._is_raw else b">>> ")
        if self.runs_main or self._is_booting or self.was_pulled:
            return b""
        if data[0] > 4:
            self._typed += data
            return b""
        typed, self._typed = self._typed, b""
        if data == b"\x01" and typed == b"\x05A":
            self._is_pasting = True
            return b"R\x01" + _WINDOW.to_bytes(2, "little") + self.chatter
        if data in (b"\x01", b"\x02"):
            self._is_raw, self._is_pasting = data == b"\x01", False
            return _BANNER if self._is_raw else b"\r\n>>> "
        if data == b"\x03":
            return b"" if self._is_raw else b"\r\n>>> "
        if self._is_raw and typed:
            received, self._is_pasting = b"\x04" if self._is_pasting else b"OK", False
            return received + self._execute(typed) + b"\x04>"
        return b"OK\r\n" * self._is_raw + self._soft_reset()

    def _soft_reset(self):
        self._globals, self.chatter = {}, b""
        self._is_booting, self.timer = not self.boot(), None
        self.runs_main = not (self._is_raw or self._is_booting)
        return b"MPY: soft reboot\r\n" + _BANNER * (self._is_raw and not self._is_booting)

    def _execute(self, source):
        self._printed, traceback = "", ""
        self._globals.setdefault("__builtins__", vars(builtins) | self._builtins())
        try:
            if self.watchdog == 0:
                raise PowerCut
            self.watchdog = self.watchdog and self.watchdog - 1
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

        def watchdog_control():
            return next(at for chip, at in _WATCHDOGS.items() if chip in self.machine)

        class Registers:
            def __getitem__(_, address):  # noqa: N805
                assert address == watchdog_control()
                return _ENABLE * (self.watchdog is not None)

            def __setitem__(_, address, bits):  # noqa: N805
                assert (address, bits) == (watchdog_control() + _CLEAR, _ENABLE)
                self.watchdog = None

        class Pin:
            IN, PULL_UP, PULL_DOWN = range(3)

            def __init__(pin, number, mode, pull):  # noqa: N805 - `self` is the board.
                pin.value = lambda: (pull == Pin.PULL_UP) != (number == 17 and self.is_b_held)

        implementation = SimpleNamespace(name=self.name, version=self.version, _mpy=self.mpy)
        modules = {
            "gc": SimpleNamespace(collect=int, mem_free=lambda: self.free_heap),
            "sys": SimpleNamespace(implementation=implementation, path=[]),
            "machine": SimpleNamespace(
                Pin=Pin,
                Timer=Timer,
                reset=self.plug_in,
                mem32=Registers(),
                freq=lambda: 125_000_000,
            ),
            "os": SimpleNamespace(
                uname=lambda: SimpleNamespace(machine=self.machine),
                statvfs=lambda _: (4096, 4096, 352, self._free_by_statvfs()),
                ilistdir=self._list,
                listdir=lambda folder: [entry[0] for entry in self._list(folder)],
                mkdir=self._make_folder,
                rmdir=self._remove_folder,
                remove=self._remove,
                rename=self._rename,
            ),
        } | self.modules
        return {
            "__import__": lambda name, *more: modules.get(name) or __import__(name, *more),
            "open": self._open,
            "print": show,
        }

    # The filesystem.

    def _count_free_blocks(self):
        return self.free_blocks

    def _free_by_statvfs(self):
        """MicroPython counts each folder's two blocks twice, as unix/programs/wear.py finds."""
        return self._count_free_blocks() - 2 * (len(self.folders) - 1)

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
        _require(source[1:] in self.files, errno.ENOENT)
        self._check_place(target[1:])
        self._step(target[1:])
        self.files[target[1:]] = self.files.pop(source[1:])

    def _open(self, path, mode="r"):
        if mode in ("r", "rb"):
            _require(path[1:] in self.files, errno.ENOENT)
            data = self.files[path[1:]]
            return io.BytesIO(data) if mode == "rb" else io.StringIO(data.decode())
        return self._open_to_write(path[1:], mode)

    @contextmanager
    def _open_to_write(self, path, mode):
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
