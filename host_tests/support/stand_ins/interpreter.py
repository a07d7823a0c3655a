"""One run of MicroPython, from `main.py` to the REPL, with modules and a `sys` of its own.

The painter is the laptop's, as only viper can step pointers. Every other module is the source that
the build hands to mpy-cross, but with its messages in English.
"""

import __future__

import builtins
import gc
import io
import os
import random
import struct
import sys
import traceback
import zlib
from functools import cache
from types import ModuleType, SimpleNamespace

from pocketdeck import compat
from pocketdeck.loading import PLANS
from pocketdeck_host.portable import painter
from pocketdeck_host.portable.file_names import RESCUE_WORDS
from pocketdeck_host.sources.package import module_name, package_files
from pocketdeck_host.sources.places import START_UP
from pocketdeck_host.toolchain.compiler import board_sources
from pocketdeck_host.toolchain.installed import installed
from pocketdeck_host.toolchain.plans import Plans
from support.halving import halve
from support.stand_ins.circuit import require
from support.stand_ins.machine import machine_module
from support.stand_ins.rp2 import Registers, rp2_module

_ASK_IF_READY = 3
LETTERS_A_MS = 1000  # Of source, about as the emulated chip loads it. Code otherwise takes no time.


class FrameBuffer:
    """Enough for the rescue screen: a byte for each column of 8, and each letter is a block."""

    def __init__(self, pixels, width, height, kind):
        if len(pixels) < width * height // 8:
            raise ValueError
        self._pixels = pixels

    def text(self, words, x, y, colour):
        for index, letter in enumerate(words):
            if letter != " ":
                self._pixels[x + 8 * index : x + 8 * index + 7] = bytes([0x7F << y]) * 7


class Poll:
    """For one stream. The chip asks it again after each interrupt."""

    def __init__(self, sleep):
        self._sleep = sleep

    def register(self, stream, events):
        self._is_ready = lambda: stream.ioctl(_ASK_IF_READY, events) & events

    def ipoll(self, ms):
        self._sleep(ms, self._is_ready)


class Interpreter:
    def __init__(self, circuit, sleep, board_values, version, root, printed):
        self.deepest_import = self._depth = 0
        self.broken = {}  # Modules, and the error that loading each one raises.
        self._circuit, self._sleep, self._root = circuit, sleep, root
        self._modules = {}
        self._reading = None
        self.typed = b""  # What waits in the serial port's buffer.
        self.typed_during_a_write = b""
        self._interrupt_key = 3
        self.main_file = "main.py"
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            # MicroPython's compiler knows these words.
            **{word: getattr(compat, word) for word in ("micropython", "ptr8", "ptr16", "ptr32")},
            "open": self._open,
            "id": self._address_of,
            "print": lambda words: printed.append(words),
        }

        def print_exception(error, file=None):
            (file.write if file else printed.append)("".join(traceback.format_exception(error)))

        implementation = SimpleNamespace(
            name=sys.implementation.name, version=version, _machine=circuit.model.machine
        )
        files = {name: self._with_paths(getattr(os, name)) for name in _FILE_FUNCTIONS}
        self.built_in = {
            "machine": machine_module(circuit, sleep),
            "rp2": rp2_module(circuit),
            "pocketdeck_board": SimpleNamespace(**board_values),
            "framebuf": SimpleNamespace(FrameBuffer=FrameBuffer, MONO_VLSB=0),
            "deflate": SimpleNamespace(DeflateIO=_inflated),
            "uctypes": SimpleNamespace(bytes_at=_list_at),
            "gc": SimpleNamespace(
                collect=int,
                disable=int,
                enable=int,
                threshold=lambda most: setattr(circuit, "garbage_limit", most),
                mem_free=lambda: circuit.free_heap,
            ),
            "micropython": SimpleNamespace(
                const=lambda value: value, kbd_intr=lambda key: setattr(self, "_interrupt_key", key)
            ),
            "os": SimpleNamespace(urandom=random.Random(0).randbytes, **files),
            "select": SimpleNamespace(
                POLLIN=1,
                poll=lambda: Poll(sleep),
                select=lambda streams, *_: (streams if self.typed else [], [], []),
            ),
            "__main__": ModuleType("__main__"),
            "vfs": SimpleNamespace(),
            "sys": SimpleNamespace(
                implementation=implementation,
                modules=self._modules,
                path=["", ".frozen", "/lib"],
                print_exception=print_exception,
                stdin=SimpleNamespace(buffer=SimpleNamespace(read=self._read_typed)),
            ),
            "time": SimpleNamespace(
                ticks_ms=lambda: int(circuit.ms) % 2**30,
                ticks_us=lambda: int(circuit.ms * 1000) % 2**30,
                sleep_ms=sleep,
                sleep_us=lambda us: sleep(us / 1000),
            ),
        }

    def run_main(self):
        names = vars(self.built_in["__main__"])
        names.update(__builtins__=self._builtins)  # There is no __file__ before MicroPython 1.27.
        source = (START_UP / "main.py").read_bytes()
        exec(compile(source, self.main_file, "exec", __future__.annotations.compiler_flag), names)

    @property
    def is_loading(self):
        return self._reading is not None

    def loaded(self):
        names = [name for name in self._modules if name.startswith("pocketdeck.")]
        return {name.removeprefix("pocketdeck.") for name in names}

    def module(self, name):
        return self._modules[name]

    def display(self):
        """The running game's display driver."""
        kinds = [self._lcd, *self._lcd.__subclasses__()]
        return next(thing for thing in gc.get_referrers(*kinds) if type(thing) in kinds)

    def _import(self, name, _globals=None, _locals=None, names=(), level=0):
        if name in self.built_in:
            return self.built_in[name]
        if not name.startswith("pocketdeck"):
            return __import__(name, fromlist=names)
        module = self._load(name)
        for inner in names or ():
            if not hasattr(module, inner) and _source(f"{name}.{inner}"):
                self._load(f"{name}.{inner}")
        return module if names else self._modules[name.partition(".")[0]]

    def _load(self, name):
        if name in self._modules:
            return self._modules[name]
        if name in self.broken:
            raise self.broken[name]
        package, _, last = name.rpartition(".")
        parent = package and self._load(package)
        if not _source(name):
            raise ImportError(f"no module named '{name}'")
        path, code, letters = _source(name)
        module = self._modules[name] = ModuleType(name)
        vars(module).update(__builtins__=self._builtins, __file__=path + ".mpy", __path__=path)
        self._reading = name
        self._sleep(letters / LETTERS_A_MS)
        self._reading = None
        self._depth += 1
        self.deepest_import = max(self.deepest_import, self._depth)
        try:
            exec(code, vars(module))
        finally:
            self._depth -= 1
        vars(module).update(self._replacements().get(name, {}))
        if name == "pocketdeck.hardware.lcd":
            self._lcd = module.Lcd
        if parent:
            setattr(parent, last, module)
        return module

    def _replacements(self):
        return {
            "pocketdeck_loader": {"mount": lambda: None, "spare_memory": lambda: None},
            "pocketdeck.graphics.painter": {"paint": painter.paint},
            "pocketdeck.hardware.halved": {"halve": halve},
            "pocketdeck.hardware.chip": {"ptr32": lambda at: Registers(self._circuit, at)},
        }

    def _address_of(self, thing):
        """The heap fills from its start. A scrap goes anywhere, so here it goes to the end."""
        end = self._circuit.model.heap_end
        return end if type(thing) is object else end - self._circuit.free_heap

    def _open(self, path, mode="r"):
        if plan := _plans().get("pocketdeck/" + PLANS + path.partition(PLANS)[2]):
            return io.BytesIO(plan)
        if mode == "wb" and self.typed_during_a_write:
            self.typed, self.typed_during_a_write = self.typed_during_a_write, b""
            is_held_back = self._interrupt_key not in list(self.typed)  # It may be -1.
            require(is_held_back, "Ctrl-C unwound littlefs in mid-write")
        return open(self._on_flash(path), mode)

    def _read_typed(self, count):
        data, self.typed = self.typed[:count], self.typed[count:]
        return data

    def _on_flash(self, path):
        return f"{self._root}{path}" if path.startswith(("/saves", "/" + RESCUE_WORDS)) else path

    def _with_paths(self, function):
        return lambda *paths: function(*map(self._on_flash, paths))


_FILE_FUNCTIONS = ("listdir", "mkdir", "remove", "rename", "stat")


def _list_at(address, size):
    """Its last word is the address of its items, which here is its own."""
    return address.to_bytes(struct.calcsize("P"), sys.byteorder).rjust(size, b"\0")


def _inflated(file):
    return io.BytesIO(zlib.decompress(file.read()))


@cache
def _plans():
    files = installed(package_files())
    return Plans(files | board_sources(files)).files()


@cache
def _built():
    sources = board_sources(installed(package_files()), is_keyed=False)
    return {module_name(path): source for path, source in sources.items()}


@cache
def _source(name):
    """Its path with no ending, its code, and how much of that there is to load."""
    stem = START_UP.joinpath(*name.split("."))
    file = next((p for p in (stem.with_suffix(".py"), stem / "__init__.py") if p.is_file()), None)
    if not file:
        return None
    source = _built().get(name) or file.read_bytes()
    # MicroPython evaluates no annotation.
    code = compile(source, name, "exec", __future__.annotations.compiler_flag)
    return stem.as_posix(), code, len(b"".join(source.split()))
