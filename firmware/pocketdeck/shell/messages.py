"""A line that covers the button labels for a moment. A longer one comes a line at a time."""

from pocketdeck.graphics.atlas import ARROW_RIGHT
from pocketdeck.graphics.colours import CREAM, GOLD, INK
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.shell.layout import FOOTER, MESSAGE_LAYER

_SAY_MS = 2200
_WARN_MS = 6000
_LINE_MS = 2000
_MORE = 12  # Room for the arrow that says that another line follows.


class Messages:
    def __init__(self) -> None:
        self.text = ""
        self._lines: list[str] = []  # Empty until it has been drawn.
        self._colour = CREAM
        self._ms = self._age_ms = 0
        self._is_warning = False
        self._serial = 0

    def say(self, text: str, colour: int = CREAM, ms: int = _SAY_MS) -> None:
        """A screen's own remark, which goes when the screen does."""
        if not self._is_warning:
            self.text, self._colour, self._ms = text, colour, ms
            self._age_ms = 0
            self._serial = self._serial + 16 & 0xFFFF
            if self._lines:
                self._lines.clear()

    def warn(self, text: str) -> None:
        """News of the handheld itself, which nothing but another warning cuts short."""
        self._is_warning = False
        self.say(text, GOLD, _WARN_MS)
        self._is_warning = True

    def clear(self) -> None:
        if self.text:
            self.say("")

    def tick(self, ms: int) -> bool:
        if not (self.text and self._lines):
            return bool(self.text)
        line = self._line()
        self._age_ms += ms
        if self._age_ms < self._ms:
            return self._line() != line
        self._is_warning = False
        self.clear()
        return True

    def draw(self, scene: Scene) -> None:
        if scene.layer(MESSAGE_LAYER, self._serial + self._line()) and self.text:
            self._describe(scene)

    def _describe(self, scene: Scene) -> None:
        lines, width, line = self._lines, scene.width, self._line()
        if not lines and ("\n" in self.text or scene.measure(self.text) > width - 2):
            lines += scene.wrap(self.text, width - _MORE - 2)
            self._ms = max(self._ms, _LINE_MS * len(lines))
        elif not lines:
            lines.append(self.text)
        scene.box(0, FOOTER, width, scene.height - FOOTER, self._colour)
        if line + 1 < len(lines):
            width -= _MORE
            scene.sprite(ARROW_RIGHT, width, FOOTER + 4, INK)
        scene.text(lines[line], 0, FOOTER + 1, width, INK, CENTRE)

    def _line(self) -> int:
        return self._age_ms // _LINE_MS % (len(self._lines) or 1)
