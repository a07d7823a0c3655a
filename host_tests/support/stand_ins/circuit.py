"""A Pico's pins, clocks and SPI wire, and the parts joined to them. `machine` and `rp2` act on it.

Its facts are typed from the datasheets, and never read from the firmware's table of chips.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from pocketdeck_host.emulation.panel import BrokenRuleError

PULL_UP, PULL_DOWN = 1, 2
RADIO_SELECT, SUPPLY_PIN = 25, 29
USB_HERTZ = 48_000_000


class Model(NamedTuple):
    machine: str
    spi_bases: tuple
    spi_requests: tuple
    hertz: int  # After power-on, and after lightsleep.
    watchdog: int
    heap_end: int
    has_radio: bool = False
    first_adc_pin: int = 26


_RP2040 = (0x4003C000, 0x40040000), (16, 18), 125_000_000, 0x40058000, 0x20040000
_RP2350 = (0x40080000, 0x40088000), (24, 26), 150_000_000, 0x400D8000, 0x2007F000
PICO = Model("Raspberry Pi Pico with RP2040", *_RP2040)
PICO_W = Model("Raspberry Pi Pico W with RP2040", *_RP2040, has_radio=True)
PICO_2 = Model("Raspberry Pi Pico2 with RP2350", *_RP2350)
PICO_2_W = Model("Raspberry Pi Pico 2 W with RP2350", *_RP2350, has_radio=True)


class Halt(BaseException):
    """Ends the firmware's thread. It is no Exception, or the firmware would recover from it."""


def require(holds, fault):
    if not holds:
        raise Halt from BrokenRuleError(fault)


@dataclass
class Pad:
    function: str = "none"  # Or "in", "out", "spi", "pwm" or "adc".
    level: int = 0
    pull: int | None = PULL_DOWN
    duty: int = 0
    handler: object = None


class Circuit:
    def __init__(self, model, wiring, panel):
        self.free_heap = 200_000
        self.garbage_limit = -1  # As on the chip, it outlives a soft reset.
        self.scratch = dict.fromkeys(range(model.watchdog + 0x0C, model.watchdog + 0x1C, 4), 0)
        self.model, self.wiring, self._panel = model, wiring, panel
        self.ms = 0.0
        self.pads = defaultdict(Pad)
        self.closed = set()  # The pins whose switches are pressed.
        self.volts, self.has_usb = 4.8, True
        self.peripheral_hertz = USB_HERTZ
        self.spi_block, self.spi_mode, self.spi_divisor = None, 0, 2
        self.sent_at_hertz = 0
        self.fifo = b""
        self.transfer = None  # What DMA has yet to send. It is read only as it goes.
        self.dma_channels = 0
        self.interrupts = 0
        self.lightsleeps = []  # When each began and ended.
        self.tones = []
        self._is_in_step = True
        panel.bytes_in_flight = lambda: bool(self.fifo or self.transfer)

    def read(self, number):
        wiring, pad = self.wiring, self.pads[number]
        if pad.function == "out":
            return pad.level
        if number in self.closed:
            return int(wiring.buttons_active_high)
        if number == wiring.usb:
            return int(self.has_usb and not self.model.has_radio)
        require(pad.pull, f"pin {number} was read while it floated")
        return int(pad.pull == PULL_UP)

    def switch(self, number, closed):
        pad = self.pads[number]
        before = pad.handler and self.read(number)
        (self.closed.add if closed else self.closed.discard)(number)
        if pad.handler and self.read(number) != before:
            self.interrupts += 1
            pad.handler()

    def volts_at(self, number):
        is_cut_off = (
            self.model.has_radio and number == SUPPLY_PIN and not self.is_at(RADIO_SELECT, 1)
        )
        return self.volts / 3 if number == self.wiring.battery and not is_cut_off else 0.01

    def is_at(self, number, level):
        """Whether a pin is a plain output at this level."""
        return (self.pads[number].function, self.pads[number].level) == ("out", level)

    def light(self):
        """The share of the time that the backlight is on."""
        pad = self.pads[self.wiring.backlight]
        high = {"out": pad.level, "pwm": pad.duty / 0xFFFF}.get(pad.function)
        return 0 if high is None else abs(self.wiring.backlight_active_low - high)

    def pad_changed(self, number):
        wiring, panel = self.wiring, self._panel
        is_low = self.is_at(number, 0)
        if number == wiring.cs:
            self._tell(panel.set_select, not is_low)
        elif number == wiring.dc:
            self._tell(panel.set_data, self.is_at(number, 1))
        elif number == wiring.reset:
            self._tell(panel.set_reset, not is_low)
            self._is_in_step |= is_low
        elif number == wiring.backlight:
            self._tell(panel.set_backlight, self.light() > 0)

    def start_spi(self, block, mode):
        """A panel with no CS counts the clock's first edge as a bit, until its RESET pin falls."""
        self.spi_block, self.spi_mode = block, mode
        self._is_in_step = self.wiring.cs is not None or self.wiring.reset is None

    def send(self, data, leave=0):
        """Put bytes on the wire behind the FIFO's, and `leave` the last few in the FIFO."""
        wiring = self.wiring
        is_joined = all(self.pads[pin].function == "spi" for pin in (wiring.sck, wiring.mosi))
        require(is_joined and self.spi_block == wiring.spi, "the panel is not on this SPI block")
        require(self._is_in_step, "SPI was set up after the reset of a panel with no CS")
        data, self.fifo = self.fifo + bytes(data), b""
        going = max(0, len(data) - leave)
        self.sent_at_hertz = self.peripheral_hertz / self.spi_divisor
        self._tell(self._panel.check_clock, self.spi_mode, self.sent_at_hertz)
        if going:
            self._tell(self._panel.receive, data[:going])
        self.ms += going * 8000 / self.sent_at_hertz
        self.fifo = data[going:]

    @staticmethod
    def _tell(action, *arguments):
        try:
            action(*arguments)
        except BrokenRuleError as error:
            raise Halt from error
