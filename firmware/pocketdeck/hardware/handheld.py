"""The drivers together, as the shell is handed them."""

from machine import Pin

from pocketdeck.hardware.lcd import Lcd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.device import Battery, Buttons, Clock, Speaker, Storage
    from pocketdeck.hardware.system import System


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
        pins: list[Pin],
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
