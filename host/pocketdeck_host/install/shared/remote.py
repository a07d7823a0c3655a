"""The board's files, reached by running code at its raw REPL.

Whatever talks to the board is a job: a generator that yields the code to run, and is sent the
board's output and traceback. SOFT_RESET asks for Ctrl-D instead. It is answered with two empty
strings, or with any traceback if the REPL did not come back and Ctrl-C had to be sent.
Paths are from the root, with forward slashes.
"""

import binascii
import hashlib
import json

from pocketdeck.hardware.chips import CHIPS
from pocketdeck_host.install.shared import advice
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import DRAFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar

    Result = TypeVar("Result")
    Job = Generator[str, tuple[str, str], Result]
    Files = dict[str, bytes]
    Listing = dict[str, int | None]  # A file's size, or None for a folder.

SOFT_RESET = ""
ON_BOARD = "on_board.py"

_CHUNK = 6144
_REPLY = "=>"  # A timer that boot.py left running may print lines of its own.
# A watchdog outlasts Ctrl-C and Ctrl-D, and MicroPython has no call that stops it. This clears
# its ENABLE bit, in the first exchange, since it may have only a moment left.
_IDENTIFY = """
import gc, json, os, sys
i = sys.implementation
name = os.uname().machine if hasattr(os, "uname") else sys.platform
watched = False
for chip, control in {}:
    if i.name == "micropython" and chip in name:
        import machine
        watched = bool(machine.mem32[control] >> 30 & 1)
        machine.mem32[control + 0x3000] = 1 << 30
gc.collect()
free = gc.mem_free() if hasattr(gc, "mem_free") else None
print("=>" + json.dumps([i.name, tuple(i.version)[:3], name, getattr(i, "_mpy", 0), free, watched]))
""".format([(chip.name, chip.watchdog_page << 12) for chip in CHIPS])  # noqa: UP032


class Interpreter:
    def __init__(self, version: "list[int]", machine: str, mpy: int) -> None:
        self.version = tuple(version)
        self.release = ".".join(map(str, version))
        self.machine = machine  # Such as "Raspberry Pi Pico W with RP2040".
        self.mpy = mpy  # The .mpy format that it loads.


class Remote:
    def __init__(self, port: str) -> None:
        """`port` is only for messages."""
        self.port = port
        self.boot_starts_a_watchdog = False
        self.free_heap: int | None = None  # Once boot.py has run.
        self._folders = {""}  # Those known to exist.

    def open(self) -> "Job[Interpreter]":
        interpreter = yield from self.identify()
        yield from self.reset()
        return interpreter

    def identify(self) -> "Job[Interpreter]":
        try:
            reply = yield from self.run(_IDENTIFY)
        except UserError:  # The program that was stopped has filled the heap, or is still printing.
            yield from self._soft_reset()
            reply = yield from self.run(_IDENTIFY)
        name, version, machine, mpy, _, _ = reply
        if name == "circuitpython":
            raise UserError(advice.CIRCUITPYTHON)
        if not any(chip.name in machine for chip in CHIPS):
            chips = " or ".join(chip.name for chip in CHIPS)
            raise UserError(
                f"the board on {self.port} ({machine}) is not an {chips}; use a Pico or a Pico 2"
            )
        return Interpreter(version, machine, mpy)

    def reset(self) -> "Job[None]":
        """Clears away the program that was running, and sends the code that the rest calls."""
        yield from self._soft_reset()
        self.free_heap, self.boot_starts_a_watchdog = (yield from self.run(_IDENTIFY))[-2:]
        folder = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1]
        with open(folder + ON_BOARD, "rb") as file:
            source = file.read().decode()
        yield from self.run(source + "reply(None)")

    def space(self) -> "Job[tuple[int, int]]":
        """The size of a block, and how many are free."""
        block_size, free_blocks = yield from self.call("space")
        return block_size, free_blocks

    def list_files(self, top_folder: str = "") -> "Job[Listing]":
        """What is in the root, and everything under one of its folders."""
        listing: Listing = {}
        folders = [""]
        for folder in folders:
            for name, size in (yield from self.call("entries", "/" + folder)):
                path = folder + "/" + name if folder else name
                listing[path] = size
                if size is None and (folder or name == top_folder):
                    folders.append(path)
        self._folders.update(folders)
        return listing

    def holds(self, path: str, data: bytes) -> "Job[bool]":
        """Whether a file that exists has these contents, by a hash made on the board."""
        return bool((yield from self.call("digest", "/" + path)) == _digest(data))

    def starts_with(self, path: str, mark: bytes) -> "Job[bool]":
        return (yield from self._read_piece(path, 0, len(mark))) == mark

    def read_part(self, path: str, start: int, size: int) -> "Job[bytes]":
        """It is shorter if the file ends first, and is not checked."""
        data = b""
        for at in range(start, start + size, _CHUNK):
            piece = yield from self._read_piece(path, at, min(_CHUNK, start + size - at))
            data += piece
            if not piece:
                break
        return data

    def read(self, path: str) -> "Job[bytes]":
        data = b""
        while True:
            piece = yield from self._read_piece(path, len(data), _CHUNK)
            data += piece
            if len(piece) < _CHUNK:
                break
        if not (yield from self.holds(path, data)):
            raise UserError(f"/{path} was garbled on its way from the board; try another cable")
        return data

    def write(self, path: str, data: bytes, sent: "Callable[[int], object]" = int) -> "Job[None]":
        """The path gets the whole file, read back and checked, or else keeps what it had."""
        yield from self._make_folder(path.rpartition("/")[0])
        for start in range(0, len(data) or 1, _CHUNK):
            piece = data[start : start + _CHUNK]
            encoded = binascii.b2a_base64(piece)
            yield from self.call("write", "/" + DRAFT, "ab" if start else "wb", encoded)
            sent(len(piece))
        if not (yield from self.call("move_if_sound", "/" + DRAFT, "/" + path, _digest(data))):
            raise UserError(
                f"/{path} did not read back as it was sent; run the command again, "
                "and if it recurs try another cable or board"
            )

    def rename(self, source: str, target: str) -> "Job[None]":
        yield from self.call("os.rename", "/" + source, "/" + target)

    def remove(self, path: str) -> "Job[None]":
        """A file, or an empty folder."""
        yield from self.call("os.rmdir" if path in self._folders else "os.remove", "/" + path)
        self._folders.discard(path)

    def call(self, function: str, *arguments: object) -> "Job[Any]":
        return (yield from self.run(f"reply({function}(*{arguments!r}))"))

    def run(self, code: str) -> "Job[Any]":
        """The code must print one reply."""
        output, traceback = yield code
        if traceback.strip():
            raise UserError(_explain(traceback.strip().split("\n")[-1]))
        try:
            return json.loads(("\n" + output).split("\n" + _REPLY)[1].split("\n")[0])
        except (IndexError, ValueError):
            raise self._garbled()

    def _soft_reset(self) -> "Job[None]":
        _, is_stuck = yield SOFT_RESET
        if is_stuck:
            raise UserError(
                "the board's boot.py never returns, so no game could start; "
                f"{advice.RENAME_BOOT}, or {advice.ERASE}"
            )

    def _read_piece(self, path: str, start: int, count: int) -> "Job[bytes]":
        encoded = yield from self.call("read", "/" + path, start, count)
        try:
            return binascii.a2b_base64(encoded)
        except ValueError:
            raise self._garbled()

    def _make_folder(self, folder: str) -> "Job[None]":
        if folder not in self._folders:
            parent, _, name = folder.rpartition("/")
            yield from self._make_folder(parent)
            if [name, None] not in (yield from self.call("entries", "/" + parent)):
                yield from self.call("os.mkdir", "/" + folder)
            self._folders.add(folder)

    def _garbled(self) -> UserError:
        return UserError(
            f"the reply from {self.port} was garbled; close any other program that uses the "
            "port, remove a boot.py that prints, and run the command again"
        )


def _explain(exception: str) -> str:
    if "ENOSPC" in exception or exception.endswith("OSError: 28"):
        cure = advice.FREE_SOME_SPACE
        return f"there is no space left on the board; {cure}, and run the command again"
    return f"the board failed with {exception!r}; switch it off and on, and run the command again"


def _digest(data: bytes) -> str:
    return binascii.hexlify(hashlib.sha256(data).digest()).decode()
