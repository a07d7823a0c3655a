"""An emulated RP2040 with the panel model on its SPI and switches on its pins.

It runs only when told to, in simulated time, so every run is the same.
"""

from collections.abc import Callable
from typing import Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.simulator import Simulator

from pocketdeck_host.emulation.harness import Harness
from pocketdeck_host.emulation.panel import BrokenRuleError
from pocketdeck_host.emulation.strict_chip import StrictChip, WatchedChip
from pocketdeck_host.emulation.wiring import Wiring
from pocketdeck_host.install.filesystem import make_image, read_image
from pocketdeck_host.install.uf2 import FLASH, MicroPython
from pocketdeck_host.sources.package import Files

SPI_FUNCTION, PWM_FUNCTION = 1, 4
_CYCLES_A_MS = 125_000
_SSPCR0, _SSPCPSR = 0x00, 0x10
_USB_VOLTS = 4.8
_INTERRUPT_MS = 1
_RAM = 0x20000000
_LEFT_TO_DMA = 16  # So that its end, and the emptying of the FIFO, come at their true times.


def flash_with(micropython: MicroPython, files: Files) -> bytes:
    code = micropython.code.ljust(micropython.filesystem_start, b"\xff")
    return code + make_image(files, micropython.filesystem_size)


class EmulatedHandheld(Harness):
    def __init__(self, wiring: Wiring, flash: bytes, quick: bool = False) -> None:
        """It starts on USB power, with no USB host: one would slow MicroPython threefold.

        `quick` keeps the same time and runs several times as fast. It misses unaligned writes,
        unaligned 16-bit reads, and a strip that is changed while DMA is sending it.
        """
        self.chip: Any = WatchedChip() if quick else StrictChip()
        chip = self.chip
        chip.load_bootrom(BOOTROM_B1)
        chip.flash[: len(flash)] = flash
        chip.core.pc = FLASH
        super().__init__(wiring)
        self._simulator = Simulator(rp2040=chip)
        self._stop = chip.clock.create_alarm(self._pause)
        self._connect_panel(quick)
        self.supply(_USB_VOLTS, usb=True)

    def now_ms(self) -> float:
        return float(self.chip.clock.nanos) / 1e6

    def awake_ms(self) -> float:
        """How long the core has spent running, and not waiting for an event."""
        return float(self.chip.core.cycles) / _CYCLES_A_MS

    def stack_peak(self) -> int:
        """The most bytes of stack in use at any time since power-on."""
        return int(self.chip.stack_peak())

    def key_stack(self, button: str = "up") -> int:
        """Tap a button, and return the bytes of stack that its interrupt took.

        A key can come at any moment, so the worst case is this on top of `stack_peak`.
        """
        self.run_until(lambda: self.chip.core.waiting and not self.chip.core.ipsr, 3000, 0.3)
        self.set_switch(button, True)
        taken = int(self.chip.take_interrupt())
        self.press(button)
        return taken

    def press(self, button: str, down_ms: float = 30, up_ms: float = 50) -> None:
        """A release can land on deep calls. Its interrupt is left out of the stack's peak, since
        `key_stack` is added to that, and two never nest."""
        super().press(button, down_ms, 0)
        if up_ms:
            peak = self.stack_peak()
            self.run(_INTERRUPT_MS)
            self.chip.set_stack_peak(peak)
            self.run(up_ms - _INTERRUPT_MS)

    def run(self, ms: float) -> None:
        """Raises BrokenRuleError if the panel objects, and HardFaultError if the chip would."""
        self._simulator.stopped = False
        self._stop.schedule(ms * 1e6)
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def set_switch(self, button: str, closed: bool) -> None:
        pin = self.chip.gpio[self.wiring.buttons[button]]
        if closed:
            pin.set_input_value(self.wiring.buttons_active_high)
        else:
            pin.release_input()  # So that a missing or wrong pull shows.

    def supply(self, volts: float, usb: bool) -> None:
        """`volts` is what reaches the divider."""
        if self.wiring.battery is not None:
            self.chip.adc.channel_values[self.wiring.battery - 26] = round(volts / 9.9 * 4095)
        if self.wiring.usb is not None:
            self.chip.gpio[self.wiring.usb].set_input_value(usb)

    def is_plain_low(self, number: int) -> bool:
        pin = self.chip.gpio[number]
        return bool(pin.value == GPIOPinState.LOW and pin.function_select != PWM_FUNCTION)

    def files(self, micropython: MicroPython) -> Files:
        start = micropython.filesystem_start
        return read_image(bytes(self.chip.flash[start : start + micropython.filesystem_size]))

    def _pause(self) -> None:
        self._simulator.stopped = True

    def _connect_panel(self, quick: bool) -> None:
        wiring, panel, chip = self.wiring, self.panel, self.chip
        spi = chip.spi[wiring.spi]
        sending: list[bytes] = []

        def follow(number: int | None, action: Callable[[bool], None], floats_high: bool) -> None:
            def changed(state: GPIOPinState, _: GPIOPinState) -> None:
                is_high = state != GPIOPinState.LOW if floats_high else state == GPIOPinState.HIGH
                action(is_high)

            if number is not None:
                chip.gpio[number].add_listener(changed)

        def begin_byte(value: int) -> None:
            if not self._is_streaming:
                self._read_spi_settings(spi)
            more = self._run_ahead(spi) if quick and self._is_streaming else b""
            sending.append(bytes((value,)) + more)
            last_clock.schedule(len(sending[-1]) * 8e9 / self.spi_hertz)

        def end_byte() -> None:
            panel.receive(sending.pop())
            self._is_streaming = True
            spi.complete_transmit(0)
            self._is_streaming = False

        follow(wiring.cs, panel.set_select, True)
        follow(wiring.dc, panel.set_data, False)
        follow(wiring.reset, panel.set_reset, True)
        follow(wiring.backlight, self._backlight_changed, wiring.backlight_active_low)
        panel.bytes_in_flight = lambda: bool(sending)
        last_clock = chip.clock.create_alarm(end_byte)
        spi.on_transmit = begin_byte
        self._is_streaming = False

    def _run_ahead(self, spi: Any) -> bytes:
        """Takes most of what DMA has yet to send, so that it need not go a byte at a time."""
        channel = next((each for each in self.chip.dma.channels if each.active), None)
        if not channel or channel._trans_count <= _LEFT_TO_DMA:
            return b""
        count, start = channel._trans_count - _LEFT_TO_DMA, channel._read_addr - _RAM
        channel._trans_count -= count
        channel._read_addr += count
        queued = bytes(spi.tx_fifo.pull() for _ in range(spi.tx_fifo.item_count))
        data = queued + bytes(self.chip.sram[start : start + count])
        for byte in data[count:]:
            spi.tx_fifo.push(byte)
        return data[:count]

    def _backlight_changed(self, is_high: bool) -> None:
        is_pulsed = self.chip.gpio[self.wiring.backlight].function_select == PWM_FUNCTION
        is_on = is_high != self.wiring.backlight_active_low or (is_pulsed and self.panel.backlight)
        if is_on != self.panel.backlight:
            self.panel.set_backlight(is_on)

    def _read_spi_settings(self, spi: Any) -> None:
        # The emulator takes clk_peri to be 125 MHz, which would hide the 24 MHz cap.
        is_on_the_system_clock = self.chip.clocks.peri_ctrl >> 5 & 7 < 2
        control = spi.read_uint32(_SSPCR0)
        divisor = spi.read_uint32(_SSPCPSR) * (1 + (control >> 8 & 0xFF))
        self.spi_hertz = (125e6 if is_on_the_system_clock else 48e6) / divisor
        self.panel.check_clock((control >> 6 & 1) << 1 | control >> 7 & 1, self.spi_hertz)
        for number in (self.wiring.sck, self.wiring.mosi):
            if self.chip.gpio[number].function_select != SPI_FUNCTION:
                raise BrokenRuleError(f"pin {number} is not connected to the SPI block")
