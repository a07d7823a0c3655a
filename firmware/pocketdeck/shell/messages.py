"""A line of text that covers the button labels for a moment."""

from pocketdeck.compat import const
from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import CREAM, GOLD, INK
from pocketdeck.graphics.scene import CENTRE
from pocketdeck.shell.screen import MESSAGE_SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene

_SAY_MS = const(2200)
_WARN_MS = const(6000)


class Messages:
    def __init__(self) -> None:
        self.text = ""
        self._colour = CREAM
        self._left_ms = 0
        self._is_warning = False
        self._is_unseen = False
        self._serial = 0

    def say(self, text: str, colour: int = CREAM, ms: int = _SAY_MS) -> None:
        """A screen's own remark, which goes when the screen does."""
        if not self._is_warning:
            self._set(text, colour, ms)

    def warn(self, text: str) -> None:
        """News of the handheld itself, which nothing but another warning cuts short."""
        self._is_warning = self._is_unseen = True
        self._set(text, GOLD, _WARN_MS)

    def clear(self) -> None:
        if self.text:
            self.say("", ms=0)

    def tick(self, ms: int) -> bool:
        if not self.text:
            return False
        if self._is_unseen:
            return True
        self._left_ms -= ms
        if self._left_ms > 0:
            return False
        self._is_warning = False
        self.clear()
        return True

    def draw(self, scene: "Scene") -> None:
        if not (scene.part(MESSAGE_SLOT, self._serial) and self.text):
            return
        self._is_unseen = False
        width = scene.width
        fits = scene.measure(self.text) <= width - 4
        lines = [self.text] if fits else scene.wrap(self.text, width - 8)
        y = scene.height - 1 - BODY_HEIGHT * len(lines)
        scene.box(0, y, width, scene.height - y, self._colour)
        for line in lines:
            scene.text(line, 0, y + 1, width, INK, CENTRE)
            y += BODY_HEIGHT

    def _set(self, text: str, colour: int, ms: int) -> None:
        self.text = text
        self._colour = colour
        self._left_ms = ms
        self._serial = self._serial + 1 & 0xFFFF
