"""A whole handheld on the stand-ins.

The firmware never returns, so it has a thread of its own. That thread and the test's take turns:
the firmware runs until it sleeps past the time that the test has allowed.
"""

import threading
from dataclasses import replace

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.boards.firmware import firmware_values
from pocketdeck_host.emulation.harness import Harness
from support.stand_ins.circuit import PICO, Circuit, Halt
from support.stand_ins.interpreter import Interpreter
from support.wirings import WIRINGS


class StandIn(Harness):
    def __init__(self, root, board="waveshare_lcd_1_3", model=PICO, version=(1, 28, 0), **changes):
        """Each change is to the board file and, where it is one of the wiring's, to the wiring."""
        rewired = {key: value for key, value in changes.items() if hasattr(WIRINGS[board], key)}
        self.circuit = None
        super().__init__(replace(WIRINGS[board], **rewired))
        self.circuit = Circuit(model, self.wiring, self.panel)
        changes.pop("glass", None)  # No board file has that.
        self.board_values = firmware_values(replace(load_board(board), **changes))
        self.printed = []
        self.restarts = 0
        self._root, self._version = root, version
        self._to_firmware, self._to_test = threading.Semaphore(0), threading.Semaphore(0)
        self._until = 0.0
        self._thread = self._fault = self._signal = None
        self.interpreter = self._new_interpreter()
        self.is_at_the_repl = False

    def now_ms(self):
        return self.circuit.ms if self.circuit else 0.0

    def run(self, ms):
        self._until = self.now_ms() + ms
        if not self._thread:
            self._thread = threading.Thread(target=self._main, daemon=True)
            self._thread.start()
        if self.is_at_the_repl:
            self.circuit.ms = self._until
            return
        self._to_firmware.release()
        self._to_test.acquire()
        self.spi_hertz = self.circuit.sent_at_hertz
        if self._fault:
            raise self._fault

    def set_switch(self, button, closed):
        self.circuit.switch(self.wiring.buttons[button], closed)

    def supply(self, volts, usb):
        self.circuit.volts, self.circuit.has_usb = volts, usb

    def files(self):
        paths = [path for path in self._root.rglob("*") if path.is_file()]
        return {path.relative_to(self._root).as_posix(): path.read_bytes() for path in paths}

    def run_to_the_repl(self):
        self.run_until(lambda: self.is_at_the_repl, 3000, 100)

    def ctrl_c(self):
        self._signal = KeyboardInterrupt()
        self.run_to_the_repl()

    def ctrl_d(self):
        """A soft reset, which leaves the pins and the panel as they are."""
        self._soft_reset()
        self._thread, self.is_at_the_repl = None, False

    def switch_off(self):
        if self._thread:
            self._signal = Halt()
            self._to_firmware.release()
            self._thread.join()

    def _soft_reset(self):
        self.circuit.dma_channels = 0
        self.interpreter = self._new_interpreter()
        self.circuit.ms += 10

    def _restarts(self):
        """MicroPython answers a SystemExit from main.py with a soft reset."""
        try:
            self.interpreter.run_main()
        except SystemExit:
            return True
        return False

    def _new_interpreter(self):
        return Interpreter(
            self.circuit, self._sleep, self.board_values, self._version, self._root, self.printed
        )

    def _main(self):
        self._to_firmware.acquire()
        try:
            while self._restarts():
                self.restarts += 1
                self._soft_reset()
        except KeyboardInterrupt:
            pass
        except Halt as halt:
            self._fault = halt.__cause__
        except BaseException as error:
            self._fault = error
        self.is_at_the_repl = True
        self._to_test.release()

    def _sleep(self, ms, is_woken=lambda: False):
        circuit = self.circuit
        end = circuit.ms + ms
        while end > self._until and not is_woken():
            circuit.ms = max(circuit.ms, self._until)
            if not isinstance(self._signal, Halt):
                self._to_test.release()
                self._to_firmware.acquire()
            if self._signal:
                signal = self._signal
                self._signal = signal if isinstance(signal, Halt) else None
                raise signal
        if not is_woken():
            circuit.ms = max(circuit.ms, end)
