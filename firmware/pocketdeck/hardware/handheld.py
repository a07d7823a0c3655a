"""The drivers together, as the shell is handed them, and the two smallest: light and sound."""

from pocketdeck.compat import const
from pocketdeck.hardware.lcd import Lcd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

    from pocketdeck.device import Battery, Buttons, Clock, Speaker, Storage
    from pocketdeck.hardware.parts import Pulses
    from pocketdeck.hardware.system import System

_BACKLIGHT_HERTZ = const(2000)


class Handheld:
    def __init__(
        self,
        display: Lcd,
        buttons: "Buttons",
        clock: "Clock",
        storage: "Storage",
        speaker: "Speaker",
        battery: "Battery",
        system: "System",
        pins: "list[Pin]",
    ) -> None:
        self.display = display
        self.buttons = buttons
        self.clock = clock
        self.storage = storage
        self.speaker = speaker
        self.battery = battery
        self.system = system
        self._pins = pins

    def release(self) -> None:
        """Leave the board quiet, for the REPL or for the rescue screen."""
        self.speaker.tone(0)
        self.system.limit_garbage(-1)  # None, as one would outlive a soft reset.
        for pin in self._pins:
            pin.irq(None)
        self.display.finish()


class Backlight:
    def __init__(self, pulses: "Pulses") -> None:
        self._pulses = pulses

    def set(self, percent: int) -> None:
        if percent:
            # Squared, since the eye sees equal steps of duty as ever smaller steps of light.
            self._pulses.start(_BACKLIGHT_HERTZ, percent * percent * 0xFFFF // 10_000)
        else:
            self._pulses.stop()


class Piezo:
    def __init__(self, pulses: "Pulses | None") -> None:
        self._pulses = pulses

    def tone(self, hertz: int) -> None:
        if not self._pulses:
            return
        if hertz:
            self._pulses.start(hertz, 0x8000)
        else:
            self._pulses.stop()
