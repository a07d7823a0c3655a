"""Says on the screen and at the REPL why the game is not running.

This is installed as source and uses none of the package, so it works on an old MicroPython and
when the install was cut short. That is why it has a few panel commands of its own.
"""

import sys
import time

import framebuf
from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Board

MESSAGES = {
    "incomplete": "The install is incomplete. Run pocketdeck flash again.",
    "damaged": "The game's file is damaged. Run pocketdeck flash again.",
    "old": "This MicroPython is too old. Install 1.25 or later from micropython.org",
    "newer": "This MicroPython cannot load the game. Run the newest pocketdeck flash.",
    "repl": "B was held, so the REPL is open. Switch off and on to play.",
    "failed": "Pocketdeck could not start. Run pocketdeck flash again.",
}
_LETTER = 16  # The built-in font, doubled.
_LINE = 24


def explain(board: "Board", problem: "str | Exception") -> None:
    if isinstance(problem, Exception):
        sys.print_exception(problem)
        problem = "newer" if "incompatible .mpy" in str(problem) else "failed"
    print(MESSAGES[problem])
    _show(board, _wrap(MESSAGES[problem], board.WIDTH // _LETTER - 1))


def _wrap(message: str, columns: int) -> "list[str]":
    lines = [""]
    for word in message.split():
        if len(lines[-1]) + len(word) > columns:
            lines.append("")
        lines[-1] += word + " "
    return [line.strip() for line in lines]


def _show(board: "Board", lines: "list[str]") -> None:
    spi = SPI(board.SPI, 10_000_000, sck=Pin(board.SCK), mosi=Pin(board.MOSI), miso=None)
    backlight = Pin(board.BACKLIGHT, Pin.OUT, value=0)
    select = Pin(board.CS, Pin.OUT, value=1)
    data = Pin(board.DC, Pin.OUT, value=1)
    reset = Pin(board.RESET, Pin.OUT, value=0)
    time.sleep_ms(2)
    reset(1)
    time.sleep_ms(125)
    select(0)

    def command(code: int, *values: int) -> None:
        data(0)
        spi.write(bytes([code]))
        data(1)
        spi.write(bytes(values))

    def span(code: int, first: int, count: int) -> None:
        last = first + count - 1
        command(code, first >> 8, first & 0xFF, last >> 8, last & 0xFF)

    command(0x11)  # SLPOUT
    time.sleep_ms(10)
    command(0x3A, 0x55)  # COLMOD
    command(0x36, board.MADCTL)
    command(0x21 if board.INVERT else 0x20)
    command(0x13)  # NORON
    margin = board.MARGINS[0][1] if board.MARGINS else 0
    height = board.HEIGHT + 2 * margin
    span(0x2A, board.X_OFFSET, board.WIDTH)
    span(0x2B, board.Y_OFFSET - margin, height)
    command(0x2C)  # RAMWR

    # One 32-bit pair of pixels for each 16-bit pixel of a half-width row doubles it sideways.
    half = board.WIDTH // 2
    small = bytearray(half * 2)
    row = framebuf.FrameBuffer(small, half, 1, framebuf.RGB565)
    top = (height - _LINE * len(lines)) // 2
    for y in range(0, height, 2):
        index, within = divmod(y - top, _LINE)
        row.fill(0)
        if 0 <= index < len(lines):
            row.text(lines[index], (half - 8 * len(lines[index])) // 2, -(within // 2), 0xFFFF)
        pixels = b"".join(bytes(small[x : x + 2]) * 2 for x in range(0, len(small), 2))
        spi.write(pixels * 2)
    command(0x29)  # DISPON
    select(1)
    backlight(1)
