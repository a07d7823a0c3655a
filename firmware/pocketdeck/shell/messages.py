"""A remark that covers the button labels, or the header, for a moment. A long one stands taller."""

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import CREAM, GOLD, INK
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import tr
from pocketdeck.saving.saves import GRAVEST_FIRST
from pocketdeck.shell.layout import FOOTER, HEADER, MESSAGE_LAYER

_SAY_MS = 2200
_WARN_MS = 6000
_LINE_MS = 2000  # One of several lines stays at least this long for each.


class Messages:
    def __init__(self) -> None:
        self.text = ""  # Once it has been drawn, this is in the player's language,
        self.top = self.bottom = 0  # and these are its edges.
        self._is_high = False
        self._message = ""
        self._colour = CREAM
        self._ms = self._age_ms = 0
        self._warnings: list[str] = []  # The first is showing, and the rest wait for it.
        self._serial = 0

    def say(self, text: str, colour: int = CREAM, ms: int = _SAY_MS, is_high: bool = False) -> None:
        """A screen's own remark, which goes when the screen does. A high one spares the labels."""
        if not self._warnings:
            self._show(text, colour, ms)
            self._is_high = is_high

    def warn(self, text: str) -> None:
        """News of the handheld itself. Each piece has its turn, and the gravest comes first."""
        waiting = [each for each in self._warnings if each != text] + [text]
        of_saves = [each for each in GRAVEST_FIRST if each in waiting]
        self._warnings = of_saves + [each for each in waiting if each not in of_saves]
        if self._warnings[0] == text:
            self._show(text, GOLD, _WARN_MS)

    def clear(self) -> None:
        if self.text:
            self.say("")

    def tick(self, ms: int) -> bool:
        if not (self.text and self.bottom):
            return bool(self.text)
        self._age_ms += ms
        if self._age_ms < self._ms:
            return False
        self._warnings = self._warnings[1:]
        self._show(self._warnings[0] if self._warnings else "", GOLD, _WARN_MS)
        return True

    def draw(self, scene: Scene) -> None:
        if scene.layer(MESSAGE_LAYER, self._serial) and self.text:
            self._describe(scene)

    def _show(self, text: str, colour: int, ms: int) -> None:
        self.text = self._message = text
        self._colour, self._ms, self._is_high = colour, ms, False
        self._age_ms = self.top = self.bottom = 0
        self._serial = self._serial + 1 & 0xFFFF

    def _describe(self, scene: Scene) -> None:
        self.text, width = tr(self._message), scene.width
        lines = [self.text]
        if "\n" in self.text or scene.measure(self.text) > width - 2:
            lines = scene.wrap_evenly(self.text, width - 4)
            self._ms = max(self._ms, _LINE_MS * len(lines))
        more = BODY_HEIGHT * (len(lines) - 1)
        self.top, self.bottom = (
            (0, HEADER + more) if self._is_high else (FOOTER - more, scene.height)
        )
        scene.box(0, self.top, width, self.bottom - self.top, self._colour)
        for row, line in enumerate(lines):
            scene.text(line, 0, self.top + 1 + row * BODY_HEIGHT, width, INK, CENTRE)
