"""How a handheld's parts are joined to its chip."""

from collections.abc import Callable
from dataclasses import dataclass

from pocketdeck_host.emulation.panel import Glass, Panel


@dataclass(frozen=True)
class Wiring:
    glass: Glass
    spi: int
    sck: int
    mosi: int
    cs: int | None
    dc: int
    reset: int | None
    backlight: int | None
    buttons: dict[str, int]
    battery: int | None
    usb: int | None
    backlight_active_low: bool = False
    buttons_active_high: bool = False

    def new_panel(self, now_ms: Callable[[], float]) -> Panel:
        return Panel(self.glass, now_ms, self.cs is not None, self.backlight is not None)
