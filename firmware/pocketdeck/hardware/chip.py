"""The RP2040's own blocks: SPI with DMA, PWM, and the clock with its two ways to rest."""

import time

import machine
import rp2
from machine import PWM, SPI, Pin

from pocketdeck.compat import const, micropython, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ticks_ms: "Callable[[], int]" = time.ticks_ms  # type: ignore[assignment]

_SYSTEM_HERTZ = const(125_000_000)

_SPI0_PAGE = const(0x4003C)  # Addresses over 2**30 would allocate, so pages of 4 KB stand in.
_SPI1_PAGE = const(0x40040)
_SSPDR = const(8)
_SSPSR_WORD = const(3)
_SSPSR_BUSY = const(0x10)
_DREQ_SPI0_TX = const(16)
_DREQ_SPI1_TX = const(18)

_LOOK_MS = const(5)
# A key's interrupt ends lightsleep at once. Were it to fail to, this still wakes in good time.
_DOZE_MS = const(100)


@micropython.viper
def _drain(page: int) -> object:
    spi = ptr32(page << 12)
    while spi[_SSPSR_WORD] & _SSPSR_BUSY:
        pass


class DmaBus:
    def __init__(self, block: int, hertz: int, clock_pin: int, data_pin: int) -> None:
        """Make this before any other pin, as a default MISO could fall on one of them."""
        self._hertz = hertz
        self._spi = SPI(block, hertz, sck=Pin(clock_pin), mosi=Pin(data_pin), miso=None)
        self.restore_speed()
        self.write = self._spi.write
        self._page = _SPI1_PAGE if block else _SPI0_PAGE
        self._dma = rp2.DMA()
        request = _DREQ_SPI1_TX if block else _DREQ_SPI0_TX
        control = self._dma.pack_ctrl(size=0, inc_write=False, treq_sel=request)
        self._dma.config(write=(self._page << 12) + _SSPDR, ctrl=control)
        self._active = self._dma.active

    def restore_speed(self) -> None:
        """SPI is capped at 24 MHz until the peripheral clock is raised, and sleep resets it."""
        machine.freq(_SYSTEM_HERTZ, _SYSTEM_HERTZ)  # type: ignore[call-overload]
        self._spi.init(baudrate=self._hertz)

    def start(self, buffer: bytearray, length: int) -> None:
        active = self._active
        while active():
            pass
        self._dma.read = buffer  # type: ignore[attr-defined]
        self._dma.count = length  # type: ignore[attr-defined]
        active(True)

    def wait(self) -> None:
        active = self._active
        while active():
            pass
        _drain(self._page)


class PulsedPin:
    def __init__(self, number: int) -> None:
        self._pin = Pin(number, Pin.OUT, value=0)
        self._pwm: PWM | None = None

    def start(self, hertz: int, duty: int) -> None:
        if self._pwm:
            self._pwm.freq(hertz)
            self._pwm.duty_u16(duty)
        else:
            self._pwm = PWM(self._pin, freq=hertz, duty_u16=duty)

    def stop(self) -> None:
        # PWM can freeze high, in sleep and after deinit, so the pin is taken back from it.
        self._pin.init(Pin.OUT, value=0)
        if self._pwm:
            self._pwm.deinit()
            self._pwm = None


class Clock:
    def __init__(self, pressed: "Callable[[], bool]", after_doze: "Callable[[], None]") -> None:
        self.now = ticks_ms
        self.sleep = time.sleep_ms
        self._pressed = pressed
        self._after_doze = after_doze

    def rest(self, ms: int) -> None:
        # No interrupt ends sleep_ms, so it is taken in short pieces.
        pressed, sleep = self._pressed, self.sleep
        while ms > 0 and not pressed():
            sleep(ms if ms < _LOOK_MS else _LOOK_MS)
            ms -= _LOOK_MS

    def doze(self) -> None:
        while not self._pressed():
            machine.lightsleep(_DOZE_MS)
        self._after_doze()
