"""What every simulated handheld offers, whatever stands in for its chip."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pocketdeck_host.emulation.wiring import Wiring

_WITH_B = {"x": "down", "y": "up"}


class Harness(ABC):
    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring
        self.panel = wiring.new_panel(self.now_ms)
        self.spi_hertz = 0.0

    @abstractmethod
    def now_ms(self) -> float: ...

    @abstractmethod
    def run(self, ms: float) -> None:
        """Raises BrokenRuleError if the panel objects to anything."""

    @abstractmethod
    def set_switch(self, button: str, closed: bool) -> None: ...

    def run_until(self, is_done: Callable[[], object], limit_ms: float, step_ms: float = 1) -> None:
        end = self.now_ms() + limit_ms
        while not is_done():
            if self.now_ms() > end:
                raise TimeoutError(f"nothing came of {limit_ms} ms on the emulated chip")
            self.run(step_ms)

    def boot(self, step_ms: float = 1) -> None:
        self.run_until(lambda: self.panel.is_visible, 3000, step_ms)

    def press(self, button: str, down_ms: float = 30, up_ms: float = 50) -> None:
        """A button that the board lacks is pressed as its owner would press it."""
        switches = [button] if button in self.wiring.buttons else ["b", _WITH_B[button]]
        for switch in switches:
            self.set_switch(switch, True)
        self.run(down_ms)
        for switch in switches:
            self.set_switch(switch, False)
        self.run(up_ms)

    def tap(self, *buttons: str) -> None:
        """Each button, once the screen has answered the one before."""
        updates = self.panel.updates
        for button in buttons:
            seen = len(updates)
            self.press(button)
            self.run_until(lambda: len(updates) > seen, 3000)  # noqa: B023 - it is called at once.
            self.run(30)
