"""An ST7789, ILI9341 or ST7735 that decodes its bytes, and objects to anything unsafe.

That is all that the datasheets forbid, and any step outside the order that real glass needs: reset,
120 ms, registers, SLPOUT, paint, and then DISPON and the backlight 120 ms after SLPOUT.
"""

import random
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageChops

from pocketdeck_host.replaying.pictures import picture

SWRESET, SLPIN, SLPOUT, NORON, INVOFF, INVON = 0x01, 0x10, 0x11, 0x13, 0x20, 0x21
DISPOFF, DISPON, CASET, RASET, RAMWR, MADCTL, COLMOD = 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3A

_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
_FASTEST_HERTZ = {"st7789": 62_500_000, "ili9341": 62_500_000, "st7735": 15_150_000}
_SETTLE_MS, _SHORT_WAIT_MS = 120, 5

# How many bytes follow each command.
_COMMON = dict.fromkeys((SWRESET, SLPIN, SLPOUT, NORON, INVOFF, INVON, DISPOFF, DISPON), 0)
_COMMON |= {CASET: 4, RASET: 4, MADCTL: 1, COLMOD: 1}
_ST7789 = {0xB2: 5, 0xB7: 1, 0xBB: 1, 0xC0: 1, 0xC2: 1, 0xC3: 1, 0xC4: 1, 0xC6: 1, 0xD0: 2}
_ST7735 = {0xB1: 3, 0xB2: 3, 0xB3: 6, 0xB4: 1, 0xC0: 3, 0xC1: 1, 0xC2: 2, 0xC3: 2, 0xC4: 2, 0xC5: 1}
_LENGTHS = {
    "st7789": _COMMON | _ST7789 | {0xD6: 1, 0xE0: 14, 0xE1: 14},
    "ili9341": _COMMON | {0xB1: 2, 0xB6: 3, 0xC0: 1, 0xC1: 1, 0xC5: 2, 0xC7: 1},
    "st7735": _COMMON | _ST7735 | {0xE0: 16, 0xE1: 16},
}


class BrokenRuleError(Exception):
    pass


@dataclass(frozen=True)
class Glass:
    controller: str
    rows: int
    quarter_turns: int  # Anticlockwise, to stand the picture upright.
    inverts: bool
    swaps_red_and_blue: bool = False
    columns: int = 240
    start: tuple[int, int] = (0, 0)  # Its first column and row in the memory,
    memory: tuple[int, int] = (240, 320)  # which has so many of each.

    @property
    def mirrors(self) -> bool:
        return self.controller == "ili9341"


class Update(NamedTuple):
    """The pixels sent while CS stayed low or, where there is no CS, those of one window."""

    ended_ms: float
    pixels: int


class Panel:
    def __init__(
        self,
        glass: Glass,
        now_ms: Callable[[], float],
        has_select: bool = True,
        has_light_switch: bool = True,
    ) -> None:
        self.glass = glass
        self._columns, self._rows = glass.memory
        self.bytes_in_flight: Callable[[], bool] = lambda: False
        self.updates: list[Update] = []
        self.backlight = not has_light_switch
        self.settings: dict[int, bytes] = {}
        self._now = now_ms
        self._memory = array("H", random.Random(0).randbytes(2 * self._columns * self._rows))
        self._written = bytearray(self._columns * self._rows)
        self._in_this_update = bytearray(self._columns * self._rows)
        self._pixels_in_update = 0
        self._has_select = has_select
        self._is_selected = not has_select
        self._is_data = False
        self._reset_fell_at: float | None = None
        self._was_reset = False
        self._reset()
        self._changed_at -= _SETTLE_MS  # Power came long before the first instruction.

    def set_reset(self, high: bool) -> None:
        if not high:
            self._reset_fell_at = self._now()
        elif self._reset_fell_at is not None:
            _require(self._now() - self._reset_fell_at >= 0.01, "reset was low for under 10 us")
            self._reset_fell_at = None
            self._was_reset = True
            self._reset()

    def set_select(self, high: bool) -> None:
        if self._is_selected == high:
            _require(not self.bytes_in_flight(), "CS changed while bytes were in flight")
        if high and self._is_selected:
            self._end_update()
        self._is_selected = not high

    def set_data(self, high: bool) -> None:
        if self._is_data != high:
            _require(not self.bytes_in_flight(), "DC changed while bytes were in flight")
        self._is_data = high

    def set_backlight(self, on: bool) -> None:
        if on and not self.backlight:
            _require(self.is_awake, "the backlight went on while the panel was asleep")
            self._require_wait("the backlight", _SETTLE_MS)
        self.backlight = on
        self._check_what_shows()

    def check_clock(self, mode: int, hertz: float) -> None:
        _require(mode in (0, 3), f"SPI mode {mode}: the panel takes 0 or 3")
        _require(self._has_select or mode == 3, f"SPI mode {mode}: a panel with no CS takes only 3")
        _require(
            hertz <= _FASTEST_HERTZ[self.glass.controller], f"SPI at {hertz:.0f} Hz is too fast"
        )

    def receive(self, data: bytes) -> None:
        if self._is_data and self._is_selected and self._command == RAMWR:
            self._arguments += data
            if not self._has_select and self._is_window_full():
                self._end_update()
            return
        _require(self._is_selected, "a byte was sent with CS high")
        _require(self._reset_fell_at is None, "a byte was sent during reset")
        for byte in data:
            if self._is_data:
                self._take_argument(byte)
            else:
                self._take_command(byte)

    @property
    def is_visible(self) -> bool:
        return self.is_awake and self._is_on and self.backlight

    def picture(self) -> Image.Image:
        """What someone who holds the handheld upright would see."""
        self._store_pixels()
        glass = self.glass
        image = picture(b"".join(self._memory[row] for row in self._shown_rows()), glass.columns)
        if self._inverts != glass.inverts:
            image = ImageChops.invert(image)
        if bool(self._madctl & _BGR) != glass.swaps_red_and_blue:
            image = Image.merge("RGB", image.split()[::-1])
        if glass.mirrors:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        image = image.rotate(90 * glass.quarter_turns, expand=True)
        return image if self.is_visible else Image.new("RGB", image.size)

    def _reset(self) -> None:
        self.is_awake = self._is_on = self._inverts = False
        self.settings = {MADCTL: b"\0", COLMOD: b"\x66"}
        self._window = {CASET: (0, self._columns - 1), RASET: (0, self._rows - 1)}
        self._command: int | None = None
        self._arguments = bytearray()
        self._pixels_done = 0
        self._changed_at = self._now()  # The last reset, SLPIN or SLPOUT.
        self._is_fresh_from_reset = True

    def _require_wait(self, what: str, ms: int) -> None:
        waited = self._now() - self._changed_at
        _require(waited >= ms, f"{what} came {waited:.1f} ms into a {ms} ms wait")

    def _is_window_full(self) -> bool:
        (left, right), (top, bottom) = self._window[CASET], self._window[RASET]
        sent = self._pixels_done + len(self._arguments) // 2
        return sent >= (right - left + 1) * (bottom - top + 1)

    def _end_update(self) -> None:
        self._store_pixels()
        if self._pixels_in_update:
            self.updates.append(Update(self._now(), self._pixels_in_update))
            self._in_this_update = bytearray(self._columns * self._rows)
        self._pixels_in_update = 0

    @property
    def _madctl(self) -> int:
        return self.settings[MADCTL][0]

    def _take_command(self, code: int) -> None:
        lengths = _LENGTHS[self.glass.controller]
        self._store_pixels()
        if self._command is not None and code != SWRESET:
            is_whole = len(self._arguments) == lengths.get(self._command, 0)
            _require(is_whole, f"command {self._command:02X} was cut short")
        _require(self._was_reset or code == SWRESET, "a command came before any reset")
        _require(code in lengths or code == RAMWR, f"the {self.glass.controller} has no {code:02X}")
        # A panel that was asleep needs only 5 ms after a reset, but firmware cannot tell.
        is_painting = code in (CASET, RASET, RAMWR) and not self._is_fresh_from_reset
        self._require_wait(f"command {code:02X}", _SHORT_WAIT_MS if is_painting else _SETTLE_MS)
        _require(self.is_awake or code not in (RAMWR, DISPON), f"command {code:02X} came in sleep")
        self._command, self._arguments, self._pixels_done = code, bytearray(), 0
        if code in (SLPIN, SLPOUT):
            self._is_fresh_from_reset = False
            self.is_awake = code == SLPOUT
            self._changed_at = self._now()
        elif code == SWRESET:
            self._was_reset = True
            self._reset()
        elif code in (INVOFF, INVON):
            self._inverts = code == INVON
        elif code in (DISPOFF, DISPON):
            self._is_on = code == DISPON
        elif code == RAMWR:
            sixteen_bits = b"\x05" if self.glass.controller == "st7735" else b"\x55"
            _require(
                self.settings[COLMOD] == sixteen_bits, "pixels were sent while COLMOD was 18-bit"
            )
        self._check_what_shows()

    def _take_argument(self, byte: int) -> None:
        code = self._command or 0
        length = _LENGTHS[self.glass.controller].get(code, 0)
        _require(len(self._arguments) < length, f"command {code:02X} got too many bytes")
        self._arguments.append(byte)
        if len(self._arguments) < length:
            return
        values = self.settings[code] = bytes(self._arguments)
        if code in (CASET, RASET):
            first, last = int.from_bytes(values[:2], "big"), int.from_bytes(values[2:], "big")
            limit = self._columns if (code == CASET) != bool(self._madctl & _MV) else self._rows
            _require(first <= last < limit, f"window {first} to {last} is out of range")
            self._window[code] = first, last

    def _store_pixels(self) -> None:
        if self._command != RAMWR:
            return
        whole = len(self._arguments) & ~1
        pixels = array("H", self._arguments[:whole])
        del self._arguments[:whole]
        (left, right), (top, bottom) = self._window[CASET], self._window[RASET]
        at = 0
        while at < len(pixels):
            y, x = divmod(self._pixels_done, right - left + 1)
            count = min(right - left + 1 - x, len(pixels) - at)
            self._store_row(left + x, top + y % (bottom - top + 1), pixels[at : at + count])
            self._pixels_done += count
            at += count

    def _store_row(self, x: int, y: int, pixels: "array[int]") -> None:
        start = self._address(x, y)
        step = self._address(x + 1, y) - start
        stop = start + step * len(pixels)
        where = slice(start, stop if stop >= 0 else None, step)
        if any(self._in_this_update[where]):
            before = zip(self._in_this_update[where], self._memory[where], pixels, strict=True)
            is_steady = all(old == new for again, old, new in before if again)
            _require(is_steady, "a pixel was painted twice in one update, which flickers")
        self._memory[where] = pixels
        self._written[where] = self._in_this_update[where] = b"\1" * len(pixels)
        self._pixels_in_update += len(pixels)

    def _address(self, x: int, y: int) -> int:
        column, row = (y, x) if self._madctl & _MV else (x, y)
        column = self._columns - 1 - column if self._madctl & _MX else column
        row = self._rows - 1 - row if self._madctl & _MY else row
        return row * self._columns + column

    def _shown_rows(self) -> list[slice]:
        column, row = self.glass.start
        starts = [each * self._columns + column for each in range(row, row + self.glass.rows)]
        return [slice(start, start + self.glass.columns) for start in starts]

    def _check_what_shows(self) -> None:
        if self.is_visible:
            is_filled = all(0 not in self._written[row] for row in self._shown_rows())
            _require(is_filled, "the backlight showed memory that was never filled")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise BrokenRuleError(fault)
