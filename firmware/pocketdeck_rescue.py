"""Says on the screen and at the REPL why the game is not running.

This is installed as source and uses none of the package, so it works on an old MicroPython and
when the install was cut short. That is why it has a few panel commands of its own.
"""

import json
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
    "old": "This MicroPython is too old. Back up, then install the latest.",
    "riscv": "This MicroPython is for RISC-V. Back up, then install the Arm one.",
    "chip": "This chip is not supported. Use a Pico or a Pico 2.",
    "newer": "This MicroPython cannot load the game. Run the newest pocketdeck flash.",
    "repl": "B was held, so the REPL is open. Switch off and on to play.",
    "failed": "Pocketdeck could not start. Run pocketdeck flash again.",
}
_LINE = 24
_GREYS = (b"\0\0", b"\x42\x08", b"\x84\x10", b"\xbd\xf7", b"\xff\xff")
_SETTLE_MS = 125  # After the panel is reset, and after it is woken.


def explain(board: "Board", problem: "str | Exception") -> None:
    """`problem` is a key of MESSAGES, an error whose one word is such a key, or any other error."""
    key = str(problem)
    if key not in MESSAGES:
        if isinstance(problem, Exception):
            sys.print_exception(problem)
        key = "newer" if "incompatible .mpy" in key else "failed"
    print(MESSAGES[key])
    try:
        lines, scale = _translated(key), 1
    except Exception:  # English needs no file, no `deflate` and little memory.
        lines, scale = _in_english(key, board.WIDTH // 16 - 1), 2
    _show(board, lines, scale)


def _translated(key: str) -> "list[list[int]]":
    """A line is its columns of pixels."""
    from deflate import DeflateIO  # An old MicroPython lacks it.

    with open("/pocketdeck_rescue.bin", "rb") as file:
        first, words, letters = json.load(DeflateIO(file))
    lines = words.get(_saved_language(), words[first])[key]
    drawn = ["".join([letters[letter] for letter in line]) for line in lines]
    return [[int(line[at : at + 6], 16) for at in range(0, len(line), 6)] for line in drawn]


def _saved_language() -> str:
    newest = (0, "")
    for copy in "ab":
        try:
            with open("/saves/settings/" + copy) as file:
                sequence = int(file.readline().split()[2])
                newest = max(newest, (sequence, json.load(file).get("language", "")))
        except Exception:
            pass
    return newest[1]


def _in_english(key: str, most_letters: int) -> "list[list[int]]":
    lines = [""]
    for word in MESSAGES[key].split():
        if len(lines[-1]) + len(word) > most_letters:
            lines.append("")
        lines[-1] += word + " "
    return [_columns(line.strip()) for line in lines]


def _columns(text: str) -> "list[int]":
    pixels = bytearray(8 * len(text))
    framebuf.FrameBuffer(pixels, len(pixels), 8, framebuf.MONO_VLSB).text(text, 0, 0, 1)
    return list(pixels)


def _show(board: "Board", lines: "list[list[int]]", scale: int) -> None:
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

    def window(left: int, top: int, right: int, bottom: int) -> None:
        for code, first, last in ((0x2A, left, right - 1), (0x2B, top, bottom - 1)):
            command(code, first >> 8, first & 0xFF, last >> 8, last & 0xFF)
        command(0x2C)  # RAMWR

    _set(board.RESET, 0)
    time.sleep_ms(_SETTLE_MS)  # The game may have just reset or woken the panel.
    _set(board.RESET, 1)
    _set(board.CS, 0)
    if board.RESET is None:
        command(0x01)  # SWRESET
    time.sleep_ms(_SETTLE_MS)
    command(0x3A, 0x55)  # COLMOD
    command(0x36, board.MADCTL)
    for code, values in board.TUNING:
        command(code, *values)
    command(0x21 if board.INVERT else 0x20)
    command(0x13)  # NORON
    command(0x11)  # SLPOUT
    time.sleep_ms(_SETTLE_MS)
    size = 2 if getattr(board, "HALVED", False) else 1  # Of a pixel of the glass.
    for margin in board.MARGINS:
        if len(margin) == 2:  # An older one gives only rows.
            margin = 0, margin[0], board.WIDTH, margin[1]
        window(*margin)
        for _ in range(margin[1], margin[3]):
            spi.write(bytes(2 * (margin[2] - margin[0])))
    x, y, width = board.X_OFFSET, board.Y_OFFSET, board.WIDTH // size
    window(x, y, x + width, y + board.HEIGHT // size)
    top = (board.HEIGHT - _LINE * len(lines)) // 2
    for y in range(0, board.HEIGHT, max(scale, size)):
        index, within = divmod(y - top, _LINE)
        dots = _dots(lines[index] if 0 <= index < len(lines) else [], within // scale, scale, size)
        row = bytes((2 * width - len(dots)) // 4 * 2) + dots
        spi.write((row + bytes(2 * width - len(row))) * max(1, scale // size))
    command(0x29)  # DISPON
    _set(board.CS, 1)
    _set(board.BACKLIGHT, not dark)


def _dots(line: "list[int]", bit: int, scale: int, size: int) -> bytes:
    """One row of a line's pixels. On small glass, a pixel may be the mean of four dots."""
    if scale >= size:
        return b"".join([_GREYS[4 * (column >> bit & 1)] * (scale // size) for column in line])
    pairs = [(column >> bit & 1) + (column >> bit + 1 & 1) for column in line]
    return b"".join([_GREYS[sum(pairs[at : at + 2])] for at in range(0, len(pairs), 2)])


def _set(number: "int | None", level: int) -> None:
    if number is not None:
        Pin(number, Pin.OUT, value=level)
