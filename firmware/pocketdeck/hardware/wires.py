"""The panel's wires, and its reset. This loads first, so that the rest loads during the wait."""

import time

from machine import SPI, Pin, freq

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Board, Output, Wires

# SPI divides this by an even number, so the Pico 2's usual 150 MHz would give only 37.5.
SYSTEM_HERTZ = 125_000_000


def reset_panel(board: "Board") -> "Wires":
    """Also darkens the backlight, and sets the pins that the board holds at a level."""
    freq(SYSTEM_HERTZ, SYSTEM_HERTZ)  # type: ignore[call-overload]
    # SPI is set up once, before the reset, as a panel with no CS counts any clock edge as a bit.
    mode_3 = board.SPI_MODE & 1
    clock, out = Pin(board.SCK), Pin(board.MOSI)
    spi = SPI(
        board.SPI, board.SPI_HZ, polarity=mode_3, phase=mode_3, sck=clock, mosi=out, miso=None
    )
    for number, level in board.HOLD + ((board.BACKLIGHT, board.BACKLIGHT_ACTIVE_LOW),):
        if number is not None:
            Pin(number, Pin.OUT, value=level)
    # Where there is no CS, `bool` takes each level and does nothing with it.
    select: Output = bool if board.CS is None else Pin(board.CS, Pin.OUT, value=1)
    data = Pin(board.DC, Pin.OUT, value=0)
    if board.RESET is None:
        select(0)
        spi.write(b"\x01")  # SWRESET
        select(1)
    else:
        reset = Pin(board.RESET, Pin.OUT, value=0)
        time.sleep_us(100)
        reset(1)
    return spi, select, data, time.ticks_ms()  # type: ignore[return-value]
