"""Wires the drivers to the pins that the board file names."""

import sys
import time

from machine import ADC, Pin

from pocketdeck.graphics.painter import paint
from pocketdeck.hardware.battery import Battery
from pocketdeck.hardware.buttons import Buttons
from pocketdeck.hardware.chip import Clock, DmaBus, PulsedPin, ticks_ms
from pocketdeck.hardware.flash import Flash
from pocketdeck.hardware.lcd import Lcd
from pocketdeck.hardware.pulsed import Backlight, Piezo
from pocketdeck.hardware.system import System

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Board

_RADIO_PINS = (23, 24, 25)
_RADIO_SELECT = 25
_SUPPLY_PIN = 29


class Handheld:
    def __init__(self, board: "Board") -> None:
        bus = self.bus = DmaBus(board.SPI, board.SPI_HZ, board.SCK, board.MOSI)
        self._pins = [Pin(number, Pin.IN, Pin.PULL_UP) for _, number in board.BUTTONS]
        time.sleep_ms(1)  # For the pull-ups to lift long wires.
        keys = [key for key, _ in board.BUTTONS]
        self.buttons = Buttons(list(zip(keys, self._pins)), ticks_ms)
        self.clock = Clock(self.buttons.waiting, bus.restore_speed)
        self.speaker = Piezo(None if board.PIEZO is None else PulsedPin(board.PIEZO))
        self.display = Lcd(
            board,
            bus,
            Pin(board.CS, Pin.OUT, value=1),
            Pin(board.DC, Pin.OUT, value=1),
            Pin(board.RESET, Pin.OUT, value=1),
            Backlight(PulsedPin(board.BACKLIGHT)),
            self.clock,
            paint,
        )
        self.battery = _battery(board)
        self.storage = Flash("/saves")
        self.system = System()
        for pin, contact in zip(self._pins, self.buttons.contacts):
            pin.irq(contact.on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def release(self) -> None:
        """Leave the board quiet, for the REPL or for the rescue screen."""
        self.speaker.tone(0)
        for pin in self._pins:
            pin.irq(None)
        self.display.finish()


def _battery(board: "Board") -> Battery:
    usb_pin = board.USB_PIN
    if "Pico W" in sys.implementation._machine:
        if usb_pin in _RADIO_PINS:
            usb_pin = None  # Asking the radio instead would mean powering it up.
        if board.BATTERY_PIN == _SUPPLY_PIN:
            Pin(_RADIO_SELECT, Pin.OUT, value=1)  # Otherwise the divider is cut off.
    sample = None if board.BATTERY_PIN is None else ADC(Pin(board.BATTERY_PIN)).read_u16
    usb = None if usb_pin is None else Pin(usb_pin, Pin.IN)
    return Battery(board.BATTERY, sample, board.BATTERY_DROP_MV, usb)
