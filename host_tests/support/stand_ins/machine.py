"""`machine`, as far as the firmware uses it. Each refusal has the words of MicroPython's own."""

import math
from types import SimpleNamespace

from support.stand_ins import circuit as board
from support.stand_ins.circuit import require

_GPIOS = range(30)
_SLOWEST_PWM_HERTZ = 8


def _refuse_unless(holds, words):
    if not holds:
        raise ValueError(words)


class _Part:
    circuit = None  # Each board gets subclasses that name its own.


class Pin(_Part):
    IN, OUT = 0, 1
    PULL_UP, PULL_DOWN = board.PULL_UP, board.PULL_DOWN
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, number, *how, **named):
        _refuse_unless(type(number) is int and number in _GPIOS, "invalid pin")
        self.number, self.pad = number, self.circuit.pads[number]
        if how or named:
            self.init(*how, **named)

    def init(self, mode, pull=None, *, value=None):
        self.pad.pull = pull
        if value is not None:
            self.pad.level = int(bool(value))
        self.join({self.IN: "in", self.OUT: "out"}[mode])

    def value(self, level=None):
        if level is None:
            return self.circuit.read(self.number)
        self.pad.level = int(bool(level))
        return self.circuit.pad_changed(self.number)

    __call__ = value

    def irq(self, handler=None, trigger=IRQ_FALLING | IRQ_RISING, hard=False):
        require(trigger == self.IRQ_FALLING | self.IRQ_RISING, "only both edges are modelled")
        require(hard or not handler, "a bounce would overflow the queue of soft interrupts")
        self.pad.handler = handler and (lambda: handler(self))

    def join(self, function):
        self.pad.function = function
        self.circuit.pad_changed(self.number)


class SPI(_Part):
    def __init__(self, block, baudrate, *, polarity=0, phase=0, sck, mosi, miso=-1):
        _refuse_unless(block in (0, 1), f"SPI({block}) doesn't exist")
        for name, pin, place in (("SCK", sck, 2), ("MOSI", mosi, 3)):
            _refuse_unless(
                (pin.number // 8 % 2, pin.number % 4) == (block, place), f"bad {name} pin"
            )
            pin.join("spi")
        require(miso is None, "the default MISO would take a pin that is in use")
        self.circuit.start_spi(block, polarity << 1 | phase)
        self.circuit.spi_divisor = 2 * math.ceil(self.circuit.peripheral_hertz / baudrate / 2)

    def write(self, data):
        require(not self.circuit.transfer, "SPI was written while DMA was feeding it")
        self.circuit.send(memoryview(data))


class PWM(_Part):
    def __init__(self, pin, *, freq, duty_u16):
        self._pin = pin
        self.freq(freq)
        pin.pad.duty = duty_u16
        pin.join("pwm")

    def freq(self, hertz):
        _refuse_unless(hertz >= _SLOWEST_PWM_HERTZ, "freq too small")
        _refuse_unless(hertz <= self.circuit.model.hertz // 2, "freq too large")
        if self._pin.number != self.circuit.wiring.backlight:
            self.circuit.tones.append((self._pin.number, hertz))

    def duty_u16(self, duty):
        self._pin.pad.duty = duty
        self.circuit.pad_changed(self._pin.number)

    def deinit(self):
        require(self._pin.pad.function != "pwm", "PWM was stopped, and its pin left frozen")


class ADC(_Part):
    def __init__(self, pin):
        _refuse_unless(
            pin.number >= self.circuit.model.first_adc_pin, "Pin doesn't have ADC capabilities"
        )
        self._number = pin.number
        pin.join("adc")

    def read_u16(self):
        return round(self.circuit.volts_at(self._number) / 3.3 * 0xFFFF)


def machine_module(circuit, sleep):
    """`sleep(ms, until)` lets time pass."""

    def freq(hertz, peripherals=board.USB_HERTZ):
        _refuse_unless(
            peripherals in (hertz, board.USB_HERTZ),
            "peripheral freq must be 48_000_000 or the same as the MCU freq",
        )
        circuit.peripheral_hertz = peripherals

    def lightsleep(ms):
        require(not circuit.has_usb, "lightsleep stopped USB's clock on USB power")
        require(not (circuit.transfer or circuit.fifo), "lightsleep cut a transfer short")
        is_pulsed = any(pad.function == "pwm" for pad in circuit.pads.values())
        require(not is_pulsed, "lightsleep froze a PWM pin")
        began, interrupts = circuit.ms, circuit.interrupts
        sleep(ms, lambda: circuit.interrupts != interrupts)
        circuit.lightsleeps.append((began, circuit.ms))
        circuit.peripheral_hertz = circuit.model.hertz

    parts = {
        part.__name__: type(part.__name__, (part,), {"circuit": circuit})
        for part in _Part.__subclasses__()
    }
    return SimpleNamespace(freq=freq, lightsleep=lightsleep, mem32=circuit.scratch, **parts)
