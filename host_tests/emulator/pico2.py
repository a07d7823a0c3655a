"""A handheld around rp2350js, which runs in Node.js and reports what reached the panel's pins."""

import base64
import json
import subprocess
from pathlib import Path

from pocketdeck_host.emulation.harness import Harness
from pocketdeck_host.install.filesystem import read_image

JAVASCRIPT = Path(__file__).parents[1] / "javascript"
_CLOCK_HERTZ = 125_000_000  # The emulator's never changes.


class EmulatedPico2(Harness):
    def __init__(self, node, wiring, button_pins, uf2_path, micropython):
        """For a board whose buttons and backlight have the usual levels. It starts on USB power."""
        self._ms, self._is_in_flight = 0.0, False
        super().__init__(wiring)
        self._micropython = micropython
        panel = self.panel
        panel.bytes_in_flight = lambda: self._is_in_flight
        self._outputs = {
            wiring.cs: lambda level: panel.set_select(level != 0),
            wiring.dc: lambda level: panel.set_data(level == 1),
            wiring.reset: lambda level: panel.set_reset(level != 0),
            wiring.backlight: lambda level: panel.set_backlight(level == 1),
        }
        self._outputs.pop(None, None)
        pins = json.dumps({"spi": wiring.spi, "outputs": list(self._outputs)})
        command = [node, JAVASCRIPT / "pico2.js", uf2_path, pins]
        self._node = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        for pin in button_pins:  # The emulator has no pull-ups, and a key may have two pins.
            self._ask(pin=pin, level=True)
        self.supply(4.8, usb=True)

    def now_ms(self):
        return self._ms

    def run(self, ms):
        self._ask(run=ms)

    def set_switch(self, button, closed):
        self._ask(pin=self.wiring.buttons[button], level=not closed)

    def supply(self, volts, usb):
        self._ask(pin=self.wiring.usb, level=usb, adc=round(volts / 9.9 * 4095))

    def files(self):
        start = self._micropython.filesystem_start
        reply = self._ask(flash=[start, start + self._micropython.filesystem_size])
        return read_image(base64.b64decode(reply["flash"]))

    def switch_off(self):
        self._node.communicate()

    def _ask(self, **request):
        print(json.dumps(request), file=self._node.stdin, flush=True)
        line = self._node.stdout.readline()
        assert line, "rp2350js stopped; its error is on standard error"
        reply = json.loads(line)
        for event in reply["events"]:
            self._ms, self._is_in_flight = event["ms"], event.get("inFlight", False)
            if "bytes" in event:
                self.spi_hertz = _CLOCK_HERTZ / event["divisor"]
                self.panel.check_clock(event["mode"], self.spi_hertz)
                self.panel.receive(bytes(event["bytes"]))
            else:
                self._outputs[event["pin"]](event["level"])
        self._ms = reply["ms"]
        return reply
