"""The chip's own blocks: SPI with DMA, PWM, and the clock with its two ways to rest."""

import select
import time
from io import IOBase

import machine
from machine import PWM, SPI, Pin

from pocketdeck.compat import Any, Callable, const, micropython, ptr32
from pocketdeck.hardware.battery import Battery
from pocketdeck.hardware.wires import SYSTEM_HERTZ

ticks_ms: Callable[[], int] = time.ticks_ms  # type: ignore[assignment]

_SSPDR = const(8)
_SSPSR_WORD = const(3)
_SSPSR_BUSY = const(0x10)

# A host waits 100 ms after a plug goes in before it speaks, so a doze this short misses nothing.
# A key's interrupt ends it at once.
_DOZE_MS = const(80)


@micropython.viper
def _drain(page: int) -> object:
    spi = ptr32(page << 12)
    while spi[_SSPSR_WORD] & _SSPSR_BUSY:
        pass


class DmaBus:
    def __init__(self, spi: SPI, dma: Any, page: int, request: int) -> None:
        """`page` is the SPI block's address in pages of 4 KB, as the address would allocate."""
        self.write = spi.write
        self._page = page
        self._dma = dma
        control = self._dma.pack_ctrl(size=0, inc_write=False, treq_sel=request)
        self._dma.config(write=(self._page << 12) + _SSPDR, ctrl=control)
        self._active = self._dma.active

    def start(self, buffer: bytearray, length: int) -> None:
        active, dma = self._active, self._dma  # Now, while the wire is still busy.
        while active():
            pass
        dma.read = buffer
        dma.count = length
        active(True)

    def wait(self) -> None:
        active = self._active
        while active():
            pass
        _drain(self._page)


class PulsedPin:
    def __init__(self, number: int, active_low: bool = False) -> None:
        self._pin = Pin(number, Pin.OUT, value=active_low)
        self._active_low = active_low
        self._pwm: PWM | None = None

    def start(self, hertz: int, duty: int) -> None:
        if self._active_low:
            duty = 0xFFFF - duty
        if self._pwm:
            self._pwm.freq(hertz)
            self._pwm.duty_u16(duty)
        else:
            self._pwm = PWM(self._pin, freq=hertz, duty_u16=duty)

    def stop(self) -> None:
        # PWM freezes at either level, in sleep and after deinit, so the pin is taken back.
        self._pin.init(Pin.OUT, value=self._active_low)
        if self._pwm:
            self._pwm.deinit()
            self._pwm = None


class Clock(IOBase):
    def __init__(self, pressed: Callable[[], bool], battery: Battery) -> None:
        self.now = ticks_ms
        self.sleep = time.sleep_ms
        self._pressed = pressed
        self._battery = battery
        self._poll = select.poll()
        self._poll.register(self, select.POLLIN)
        self._poll.ipoll(0)  # Only its first call allocates.

    def rest(self, ms: int) -> None:
        self._poll.ipoll(ms)  # It looks again after each interrupt, as sleep_ms would not.

    def ioctl(self, request: int, events: int) -> int:
        return events if self._pressed() else 0

    def doze(self) -> None:
        while not self._pressed():
            # lightsleep stops USB's clock. A host that gets no answer gives up for good.
            if self._battery.is_only_supply():
                machine.lightsleep(_DOZE_MS)
            else:
                self.rest(_DOZE_MS)
        # lightsleep leaves the clocks at their defaults, and SPI's speed depends on them.
        machine.freq(SYSTEM_HERTZ, SYSTEM_HERTZ)  # type: ignore[call-overload]
