"""The battery gauge and its warning."""

from pocketdeck.compat import const
from pocketdeck.graphics.atlas import BOLT
from pocketdeck.graphics.colours import BAR, CORAL, MINT, MUTED
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.device import Battery

# A level is one of these, or one to four bars.
UNKNOWN, USB, LOW = -2, -1, 0

# Millivolts: the least that can be believed, then where each of the four bars begins, then the
# most that can be believed.
CHEMISTRIES = {
    "lipo": (2700, 3500, 3700, 3820, 3980, 4500),
    "aaa": (2000, 3300, 3600, 3900, 4200, 5200),
    "nimh": (2000, 3350, 3600, 3720, 3850, 4600),
}
# A load or a note pulls the voltage down for a moment, so a level is only regained by this much.
_HYSTERESIS_MV = const(80)
_READ_EVERY_MS = const(5000)


class Gauge:
    def __init__(self, battery: "Battery", warn: "Callable[[str], None]") -> None:
        self.level = UNKNOWN
        self._battery = battery
        self._warn = warn
        self._waited_ms = 0
        self._read()

    def tick(self, ms: int) -> bool:
        self._waited_ms += ms
        if self._waited_ms < _READ_EVERY_MS:
            return False
        self._waited_ms = 0
        return self._read()

    def draw(self, scene: Scene, layer: int) -> None:
        level = self.level
        if not scene.layer(layer, level):
            return
        x = scene.width - 32
        if level == USB:
            scene.sprite(BOLT, x - 19, 3, MINT)
            scene.text("USB", x - 7, 2, 32, MUTED)
            return
        colour = CORAL if level == LOW else MUTED
        scene.box(x, 3, 23, 14, colour, 3)
        scene.box(x + 23, 7, 2, 6, colour)
        scene.box(x + 1, 4, 21, 12, BAR, 2)
        if level == UNKNOWN:
            scene.text("?", x, 2, 23, MUTED, CENTRE)
        for bar in range(level):
            scene.box(x + 2 + 5 * bar, 6, 4, 8, MINT)

    def _read(self) -> bool:
        before = self.level
        self.level = USB if self._battery.on_usb() else self._bars(self._battery.millivolts())
        if self.level == LOW and before != LOW:
            self._warn(phrase("The battery is low"))
        return self.level != before

    def _bars(self, millivolts: int) -> int:
        steps = CHEMISTRIES.get(self._battery.chemistry)
        if not steps or not steps[0] <= millivolts <= steps[5]:
            return UNKNOWN
        bars = 4
        while bars:
            margin = _HYSTERESIS_MV if LOW <= self.level < bars else 0
            if millivolts >= steps[bars] + margin:
                break
            bars -= 1
        return bars
