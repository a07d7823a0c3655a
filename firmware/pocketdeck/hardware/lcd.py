"""ST7789, ILI9341 and ST7735 panels over SPI. They share every command that matters here.

They differ only in their tuning and in how their memory lies, and the build has already worked
both out from the board file.

The order that is safe on real glass is reset, 120 ms, registers, SLPOUT, paint, and then DISPON
and the backlight 120 ms after SLPOUT. Each step waits only for what is left of its time.
"""

from struct import pack_into

from pocketdeck.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from pocketdeck.device import Painter
    from pocketdeck.hardware.parts import Bus, Light, Output, Panel, Timer

_SLPIN = const(0x10)
_SLPOUT = const(0x11)
_NORON = const(0x13)
_INVOFF = const(0x20)
_INVON = const(0x21)
_DISPOFF = const(0x28)
_DISPON = const(0x29)
_CASET = const(0x2A)
_RASET = const(0x2B)
_RAMWR = const(0x2C)
_MADCTL = const(0x36)
_COLMOD = const(0x3A)
_RGB565 = b"\x55"

# The datasheets' wait after a reset, SLPIN or SLPOUT. One more covers a tick that was nearly over.
_SETTLE_MS = const(121)
# They allow commands 5 ms after SLPOUT, but some panels lose one even at 20 ms. The first picture
# is painted in the rest of the wait, so starting it this late costs nothing.
_PAINT_MS = const(50)

# The panel's stages. It takes pixels from _DARK onwards.
_RESET = const(0)
_ASLEEP = const(1)
_WAKING = const(2)
_DARK = const(3)
_ROUSED = const(4)  # Out of its sleep only to be painted.
_LIT = const(5)

_STRIP_PIXELS = const(3840)
# A small area goes in smaller strips, or the wire would stand idle for most of its painting.
_SMALL_AREA_PIXELS = const(12_000)
_SMALL_STRIP_PIXELS = const(2160)
_SPARING_STRIP_ROWS = const(2)


class Lcd:
    def __init__(
        self,
        panel: "Panel",
        bus: "Bus",
        select: "Output",
        data: "Output",
        reset_at: int,
        backlight: "Light | None",
        timer: "Timer",
        paint: "Painter",
        spare_memory: bool = False,
    ) -> None:
        """The panel has just been reset, at `reset_at` on the timer. This sends nothing."""
        self.width = panel.WIDTH
        self.height = panel.HEIGHT
        self.dims = backlight is not None
        self.spares_memory = spare_memory
        self._panel: Any = panel
        self._x_offset = panel.X_OFFSET
        self._y_offset = panel.Y_OFFSET
        self._bus = bus
        self._select = select
        self._data = data
        self._backlight = backlight
        self._timer = timer
        self._paint: Painter = paint
        # One strip is painted while the other is on the wire. A small heap has only the one.
        self._strip_pixels = _SPARING_STRIP_ROWS * self.width if spare_memory else _STRIP_PIXELS
        self._strip = bytearray(2 * self._strip_pixels)
        self._other_strip = self._strip if spare_memory else bytearray(2 * self._strip_pixels)
        self._halve: Any = None
        if panel.HALVED:
            from pocketdeck.hardware.halved import halve

            self._halve = halve
            self._strip_pixels //= 4  # Those that are left to send.
        self._small_strip_pixels = min(self._strip_pixels, _SMALL_STRIP_PIXELS)
        self._code = bytearray(1)
        self._span = bytearray(4)
        self._percent = 100
        self._stage = _RESET
        self._changed_at = reset_at

    def prepare(self) -> None:
        """Set the panel up and start it waking, as soon as its reset is over."""
        if self._stage == _RESET:
            self._wait(_SETTLE_MS)
            panel = self._panel
            self._command(_COLMOD, _RGB565)
            self._send(_MADCTL, bytes((panel.MADCTL,)))
            for code, values in panel.TUNING:
                self._send(code, values)
            self._send(_INVON if panel.INVERT else _INVOFF)
            self._send(_NORON)
            self._change_sleep(_SLPOUT, _WAKING)

    def ready(self) -> None:
        """Wait until the panel can be painted."""
        self.prepare()
        if self._stage == _ASLEEP:
            self._change_sleep(_SLPOUT, _ROUSED)
            self._wait(_PAINT_MS)
        elif self._stage == _WAKING:
            self._wait(_PAINT_MS)
            self._stage = _DARK
            for margin in self._panel.MARGINS:  # The strips start black.
                self._fill(*margin)
            self._panel = None  # So that it can be unloaded. On a board, `del` would hold on to it.

    def update(
        self, shapes: "array[int]", atlas: bytearray, left: int, top: int, right: int, bottom: int
    ) -> None:
        if self._stage < _DARK:
            self.ready()
        halve = self._halve
        if halve:
            left, top = left >> 1, top >> 1  # Four at once would allocate a tuple.
            right, bottom = right + 1 >> 1, bottom + 1 >> 1
        width = right - left
        is_small = width * (bottom - top) < _SMALL_AREA_PIXELS
        rows = (self._small_strip_pixels if is_small else self._strip_pixels) // width
        strip, other = self._strip, self._other_strip
        paint, bus = self._paint, self._bus
        y = top
        while y < bottom:
            if rows >= bottom - y:
                rows = bottom - y
                if rows * width > _SMALL_STRIP_PIXELS:  # Nothing overlaps the last strip's sending.
                    rows = rows * 5 >> 3
            if strip is other:
                bus.wait()
            if halve:
                paint(shapes, atlas, strip, 2 * left, 2 * y, 2 * right, 2 * (y + rows))
                halve(strip, strip, width, rows)
            else:
                paint(shapes, atlas, strip, left, y, right, y + rows)
            if y == top:
                x, row = self._x_offset, self._y_offset
                self.open_window(left + x, top + row, right + x, bottom + row)
            bus.start(strip, 2 * width * rows)
            strip, other = other, strip
            y += rows
        self._strip, self._other_strip = strip, other

    def open_window(self, left: int, top: int, right: int, bottom: int) -> None:
        """The bytes sent next are this area's pixels."""
        pack_into(">HH", self._span, 0, left, right - 1)
        self._command(_CASET, self._span)
        pack_into(">HH", self._span, 0, top, bottom - 1)
        self._send(_RASET, self._span)
        self._send(_RAMWR)

    def finish(self) -> None:
        self._bus.wait()
        self._select(1)
        if self._stage == _ROUSED:
            self._change_sleep(_SLPIN, _ASLEEP)

    def wake(self) -> None:
        if self._stage != _LIT:
            self.ready()
            self._wait(_SETTLE_MS)
            self._command(_DISPON)
            self._stage = _LIT
            self.finish()
            self.set_brightness(self._percent)

    def sleep(self) -> None:
        if self._stage == _LIT:
            if self._backlight:
                self._backlight.set(0)
            self._command(_DISPOFF)
            self._change_sleep(_SLPIN, _ASLEEP)

    def set_brightness(self, percent: int) -> None:
        self._percent = percent
        if self._backlight and self._stage == _LIT:
            self._backlight.set(percent)

    def _fill(self, left: int, top: int, right: int, bottom: int) -> None:
        """With what the strip holds."""
        self.open_window(left, top, right, bottom)
        for _ in range(top, bottom):
            self._bus.start(self._strip, 2 * (right - left))
        self._bus.wait()

    def _waited(self) -> int:
        return self._timer.now() - self._changed_at & 0x3FFFFFFF

    def _wait(self, ms: int) -> None:
        """Until this long after the last reset, SLPIN or SLPOUT."""
        ms -= self._waited()
        if ms > 0:
            self._timer.sleep(ms)

    def _change_sleep(self, code: int, stage: int) -> None:
        self._wait(_SETTLE_MS)
        self._command(code)
        self._select(1)
        self._changed_at = self._timer.now()
        self._stage = stage

    def _command(self, code: int, values: "bytes | bytearray | None" = None) -> None:
        # DC is read on a byte's last clock, so the wire must be empty before it moves.
        self._bus.wait()
        self._select(0)
        self._send(code, values)

    def _send(self, code: int, values: "bytes | bytearray | None" = None) -> None:
        data, bus, command = self._data, self._bus, self._code
        command[0] = code
        data(0)
        bus.write(command)
        data(1)
        if values:
            bus.write(values)
