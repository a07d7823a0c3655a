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
    # Release 1's main.py asks for this, after an upgrade that was cut short.
    "incomplete": "The install is incomplete. Run pocketdeck flash again.",
    "damaged": "The game's file is damaged. Run pocketdeck flash again.",
    "old": "This MicroPython is too old. Back up, then install the latest.",
    "riscv": "This MicroPython is for RISC-V. Back up, then install the Arm one.",
    "chip": "This chip is not supported. Use a Pico or a Pico 2.",
    "newer": "This MicroPython cannot load the game. Run the newest pocketdeck flash.",
    "repl": "B was held, so the REPL is open. Switch off and on to play.",
    "failed": "Pocketdeck could not start. Run pocketdeck flash again.",
}
_LETTER = 16  # The built-in font, doubled.
_LINE = 24
_SETTLE_MS = 125  # After the panel is reset, and after it is woken.


def explain(board: "Board", problem: "str | Exception") -> None:
    """`problem` is a key of MESSAGES, an error whose one word is such a key, or any other error."""
    key = str(problem)
    if key not in MESSAGES:
        if isinstance(problem, Exception):
            sys.print_exception(problem)
        key = "newer" if "incompatible .mpy" in key else "failed"
    print(MESSAGES[key])
    _show(board, _wrap(MESSAGES[key], board.WIDTH // _LETTER - 1))


def _wrap(message: str, columns: int) -> "list[str]":
    lines = [""]
    for word in message.split():
        if len(lines[-1]) + len(word) > columns:
            lines.append("")
        lines[-1] += word + " "
    return [line.strip() for line in lines]


def _show(board: "Board", lines: "list[str]") -> None:
    # An upgrade that was cut short can leave an older board module, without the newer values.
    mode_3 = getattr(board, "SPI_MODE", 0) & 1
    dark = getattr(board, "BACKLIGHT_ACTIVE_LOW", False)
    clock, out, hertz = Pin(board.SCK), Pin(board.MOSI), min(board.SPI_HZ, 10_000_000)
    spi = SPI(board.SPI, hertz, polarity=mode_3, phase=mode_3, sck=clock, mosi=out, miso=None)
    for number, level in getattr(board, "HOLD", ()):
        _set(number, level)
    _set(board.BACKLIGHT, dark)
    _set(board.CS, 1)
    data = Pin(board.DC, Pin.OUT, value=1)

    def command(code: int, *values: int) -> None:
        data(0)
        spi.write(bytes([code]))
        data(1)
        spi.write(bytes(values))

    def span(code: int, first: int, count: int) -> None:
        last = first + count - 1
        command(code, first >> 8, first & 0xFF, last >> 8, last & 0xFF)

    _set(board.RESET, 0)
    time.sleep_ms(_SETTLE_MS)  # The game may have just reset or woken the panel.
    _set(board.RESET, 1)
    _set(board.CS, 0)
    if board.RESET is None:
        command(0x01)  # SWRESET
    time.sleep_ms(_SETTLE_MS)
    command(0x3A, 0x55)  # COLMOD
    command(0x36, board.MADCTL)
    command(0x21 if board.INVERT else 0x20)
    command(0x13)  # NORON
    command(0x11)  # SLPOUT
    time.sleep_ms(_SETTLE_MS)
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
        if any(small):
            pixels = b"".join(bytes(small[x : x + 2]) * 2 for x in range(0, len(small), 2))
        else:
            pixels = bytes(2 * board.WIDTH)  # Most rows are blank, and doubling one is slow.
        spi.write(pixels * 2)
    command(0x29)  # DISPON
    _set(board.CS, 1)
    _set(board.BACKLIGHT, not dark)


def _set(number: "int | None", level: int) -> None:
    if number is not None:
        Pin(number, Pin.OUT, value=level)
