"""Entering a deal number with the pad."""

from pocketdeck.compat import Callable
from pocketdeck.graphics.atlas import ARROW_DOWN, ARROW_UP, LARGE, LARGE_TYPE
from pocketdeck.graphics.colours import GOLD, INK, MUTED, PANEL, WHITE
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase
from pocketdeck.rng import LAST_DEAL
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B
from pocketdeck.shell.layout import FOOTER
from pocketdeck.shell.screen import Context, Screen
from pocketdeck.shell.widgets.paragraph import draw_paragraph

_DIGITS = len(str(LAST_DEAL))
_TOP, _HEIGHT = 56, 42  # Of a digit's box.
_RULES_TOP, _ADVICE_TOP = 116, 156


class DealEntry(Screen):
    name = "deal-number"
    title = phrase("Deal number")
    sheet = LARGE_TYPE

    def __init__(self, shell: Context, rules: str, start: Callable[[int], None]) -> None:
        """`rules` names the options that two players must share to get the same game."""
        super().__init__(shell)
        self._rules = rules
        self.digits = [0] * _DIGITS
        self.cursor = 0
        self.actions = (
            (UP | DOWN, phrase("Digit"), self._roll),
            (LEFT | RIGHT, "", self._move),
            (A, phrase("Play"), lambda: start(int("".join(map(str, self.digits)), 10))),
            (B, phrase("Back"), shell.close),
        )
        self._first_digit_layer = self.reserve(_DIGITS)
        self._words_layer = self.reserve()

    def cell(self, at: int) -> tuple[int, int, int, int]:
        """A digit's left, top, width and height."""
        width = self.shell.layout.width
        pitch = width * 3 // 20
        return (width - _DIGITS * pitch) // 2 + at * pitch + 2, _TOP, pitch - 4, _HEIGHT

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        for at, digit in enumerate(self.digits):
            chosen = at == self.cursor
            if scene.layer(self._first_digit_layer + at, (digit, chosen)):
                x, _, width, _ = self.cell(at)
                scene.box(x, _TOP, width, _HEIGHT, GOLD if chosen else PANEL, 6)
                scene.number(digit, x, _TOP + 10, width, INK if chosen else WHITE, CENTRE, LARGE)
                if chosen:
                    scene.sprite(ARROW_UP, x + width // 2 - 5, _TOP - 14, GOLD)
                    scene.sprite(ARROW_DOWN, x + width // 2 - 5, _TOP + _HEIGHT + 4, GOLD)
        if scene.layer(self._words_layer, 0):
            draw_paragraph(scene, self._rules, _RULES_TOP, _ADVICE_TOP + 4)
            words = phrase("Race a friend on the same cards. A chosen deal sets no record.")
            draw_paragraph(scene, words, _ADVICE_TOP, FOOTER, MUTED)

    def _move(self, key: int) -> None:
        self.cursor = (self.cursor + (1 if key == RIGHT else -1)) % _DIGITS

    def _roll(self, key: int) -> None:
        self.digits[self.cursor] = (self.digits[self.cursor] + (1 if key == UP else -1)) % 10
