"""A board on the emulator's bench, wired as its file says."""

from dataclasses import dataclass

from pocketdeck_host.bench.visit import PICO_W_HEAP
from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.panels import usual_place
from pocketdeck_host.emulation.handheld import EmulatedHandheld, flash_with
from pocketdeck_host.emulation.panel import Glass
from pocketdeck_host.emulation.wiring import Wiring
from pocketdeck_host.install.uf2 import MicroPython
from pocketdeck_host.languages.choosing import with_language
from pocketdeck_host.sources.package import Files
from pocketdeck_host.toolchain.build import build

Figures = dict[str, float]

SCRATCH = 0x4005800C  # The watchdog's first scratch register, where a program can leave a figure.
_NOTE_THE_HEAP = b"import gc, machine\nmachine.mem32[%d] = gc.mem_free() + gc.mem_alloc()\n"


@dataclass(frozen=True)
class Rig:
    board: Board
    micropython: MicroPython
    language: str | None = None  # As --language takes it.
    heap: int = PICO_W_HEAP  # The most bytes that `ballast` leaves.

    def switch_on(self, more_files: Files, package: Files | None = None) -> EmulatedHandheld:
        board = self.board
        columns, rows = (board.width, board.height)[:: -1 if board.rotation % 180 else 1]
        memory, start = usual_place(board)
        turns = board.rotation // 90
        wiring = Wiring(
            Glass(board.controller, rows, turns, board.invert, board.bgr, columns, start, memory),
            *(board.spi, board.sck, board.mosi, board.cs, board.dc, board.reset, board.backlight),
            buttons=dict(reversed(board.button_pins())),
            battery=board.battery_pin,
            usb=board.usb_pin,
            backlight_active_low=board.backlight_active_low,
            buttons_active_high=board.buttons_active_high,
        )
        files = build(board, package=with_language(package, self.language))
        flash = flash_with(self.micropython, files | more_files)
        return EmulatedHandheld(wiring, flash, quick=True)  # The tests run the same code strictly.

    def ballast(self) -> bytes:
        """A `boot.py` that leaves this image with no more than `heap`."""
        handheld = self.switch_on({"main.py": _NOTE_THE_HEAP % SCRATCH})
        handheld.run_until(lambda: handheld.chip.read_uint32(SCRATCH), 1000)
        excess = handheld.chip.read_uint32(SCRATCH) - self.heap
        return b"ballast = bytearray(%d)\n" % excess if excess > 0 else b""
