"""The panel's wires, and its reset. This loads first, so that the rest loads during the wait."""

import time

from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Board, Output, Wires


def reset_panel(board: "Board") -> "Wires":
    """Also darkens the backlight, and sets the pins that the board holds at a level."""
    # SPI comes before the reset, or a panel with no CS would count the clock's rise as a bit.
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
