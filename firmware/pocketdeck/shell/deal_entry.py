"""Entering a deal number with the pad."""

from pocketdeck.graphics.atlas import ARROW_DOWN, ARROW_UP, LARGE, LARGE_TYPE
from pocketdeck.graphics.colours import GOLD, INK, MUTED, PANEL, WHITE
from pocketdeck.graphics.scene import CENTRE
from pocketdeck.rng import LAST_DEAL
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B
from pocketdeck.shell.menu import draw_paragraph
from pocketdeck.shell.screen import FIRST_SLOT, FOOTER, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.loop import Shell

_DIGITS = len(str(LAST_DEAL))


class DealEntry(Screen):
    name = "deal-number"
    title = "Deal number"
    sheet = LARGE_TYPE
    labels = ((UP | DOWN, "Digit"), (A, "Play"), (B, "Back"))

    def __init__(self, shell: "Shell", rules: str, start: "Callable[[int], None]") -> None:
        """`rules` names the options that two players must share to get the same game."""
        super().__init__(shell)
        self._rules = rules
        self._start = start
        self._digits = [0] * _DIGITS
        self._at = 0

    def press(self, key: int) -> None:
        if key in (LEFT, RIGHT):
            self._at = (self._at + (1 if key == RIGHT else -1)) % _DIGITS
        elif key in (UP, DOWN):
            self._digits[self._at] = (self._digits[self._at] + (1 if key == UP else -1)) % 10
        elif key == A:
            self._start(int("".join(str(digit) for digit in self._digits), 10))
        elif key == B:
            self.shell.close()

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        pitch = scene.width * 3 // 20
        for at, digit in enumerate(self._digits):
            chosen = at == self._at
            if scene.part(FIRST_SLOT + at, (digit, chosen)):
                x, width = (scene.width - _DIGITS * pitch) // 2 + at * pitch + 2, pitch - 4
                scene.box(x, 56, width, 42, GOLD if chosen else PANEL, 6)
                scene.number(digit, x, 66, width, INK if chosen else WHITE, CENTRE, LARGE)
                if chosen:
                    scene.sprite(ARROW_UP, x + width // 2 - 5, 42, GOLD)
                    scene.sprite(ARROW_DOWN, x + width // 2 - 5, 102, GOLD)
        if scene.part(FIRST_SLOT + _DIGITS, 0):
            draw_paragraph(scene, self._rules, 116, 160)
            words = "Race a friend on the same cards. A chosen deal sets no record."
            draw_paragraph(scene, words, 156, FOOTER, MUTED)
