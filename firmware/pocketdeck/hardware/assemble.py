"""Wires the drivers to the pins that the board file names."""

import sys
import time

from machine import ADC, Pin
from rp2 import DMA

from pocketdeck.compat import const
from pocketdeck.graphics.painter import paint
from pocketdeck.hardware.battery import Battery
from pocketdeck.hardware.buttons import Buttons
from pocketdeck.hardware.chip import Clock, DmaBus, PulsedPin, ticks_ms
from pocketdeck.hardware.chips import chip_of, has_radio
from pocketdeck.hardware.ctrl_c import GuardedFlash
from pocketdeck.hardware.handheld import Backlight, Handheld, Piezo
from pocketdeck.hardware.lcd import Lcd
from pocketdeck.hardware.system import System, first_free_piece
from pocketdeck.hardware.wires import reset_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Board, Wires

_RADIO_POWER = const(23)  # This pin and the next two are the radio's, on a board that has one.
_RADIO_SELECT = const(25)
_SUPPLY_PIN = const(29)
# Untouched bytes at this point of start-up: a Pico W has under 127,000, and a Pico over 154,000.
_ROOM_FOR_LARGE_STRIPS = const(140_000)
_LARGER_THAN_ANY_HOLE = const(8000)


def assemble(board: "Board", wires: "Wires | None" = None) -> Handheld:
    """Without the `wires` of a panel already reset, this resets it and waits for it."""
    machine = sys.implementation._machine
    chip = chip_of(machine)
    assert chip
    spi, select, data, reset_at = wires or reset_panel(board)
    active = int(board.BUTTONS_ACTIVE_HIGH)
    pull = Pin.PULL_DOWN if active else Pin.PULL_UP
    pins = [Pin(number, Pin.IN, pull) for _, number in board.BUTTONS]
    bus = DmaBus(spi, DMA(), chip.spi_pages[board.SPI], chip.spi_requests[board.SPI])
    time.sleep_ms(1)  # For the pulls to settle on long wires.
    buttons = Buttons(list(zip([key for key, _ in board.BUTTONS], pins)), ticks_ms, active)
    battery = _battery(board, has_radio(machine))
    clock = Clock(buttons.waiting, battery)
    speaker = Piezo(None if board.PIEZO is None else PulsedPin(board.PIEZO))
    light = None
    if board.BACKLIGHT is not None:
        light = Backlight(PulsedPin(board.BACKLIGHT, board.BACKLIGHT_ACTIVE_LOW))
    # `gc.mem_free` would add 9 ms to the start.
    is_cramped = chip.heap_end - first_free_piece(_LARGER_THAN_ANY_HOLE) < _ROOM_FOR_LARGE_STRIPS
    panel: type[Lcd] = Lcd
    if board.GLASS:
        from pocketdeck.hardware.movable import MovableLcd

        panel = MovableLcd
    display = panel(board, bus, select, data, reset_at, light, clock, paint, is_cramped)
    for pin, contact in zip(pins, buttons.contacts):
        pin.irq(contact.on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
    if not wires:
        display.ready()
    storage = GuardedFlash("/saves")
    return Handheld(display, buttons, clock, storage, speaker, battery, System(), pins)


def _battery(board: "Board", has_radio: bool) -> Battery:
    usb_pin = board.USB_PIN
    is_on_the_supply = board.BATTERY_PIN == _SUPPLY_PIN
    if has_radio:
        if usb_pin is not None and _RADIO_POWER <= usb_pin <= _RADIO_SELECT:
            usb_pin = None  # Asking the radio instead would mean powering it up.
        if is_on_the_supply:
            Pin(_RADIO_SELECT, Pin.OUT, value=1)  # Otherwise the divider is cut off.
    try:
        sample = None if board.BATTERY_PIN is None else ADC(Pin(board.BATTERY_PIN)).read_u16
    except ValueError:  # An RP2350B measures on other pins. The game does without a gauge.
        sample = None
    usb = None if usb_pin is None else Pin(usb_pin, Pin.IN)
    return Battery(board.BATTERY, sample, board.BATTERY_DROP_MV, usb, is_on_the_supply)
