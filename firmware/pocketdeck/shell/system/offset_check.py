"""Finds where an ST7735's glass lies in its memory, which differs from one module to the next."""

from pocketdeck.compat import Any
from pocketdeck.graphics.colours import GOLD, WHITE, rgb
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell.keys import DOWN, LEFT, PAD, RIGHT, UP, B
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.services import Services

_STEPS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}
_ADVICE = phrase("Move the white border until all four sides show, with nothing outside it.")
_BLACK, _WHITE = 0x00, 0xFF


class OffsetCheck(Screen):
    """The offset that is found stays until the power is cut."""

    name = "offset-check"
    background = rgb(0x000000)

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self.actions = (PAD, "", self._move), (B, phrase("Back"), self._leave)
        self._redraw = shell.redraw
        self._lcd: Any = shell.device.display
        self._layer = self.reserve()
        self._has_border = False

    def tick(self, ms: int) -> bool:
        """The border is the glass's own, outside the picture, so it follows the drawing."""
        if not self._has_border:
            self._draw_border(_WHITE)
        return False

    def draw(self, scene: Scene) -> None:
        self.draw_labels(scene)
        if scene.layer(self._layer, 0):
            self._has_border = False
            for row, line in enumerate(scene.wrap_evenly(tr(_ADVICE), scene.width - 32)):
                scene.text(line, 0, 40 + 20 * row, scene.width, WHITE, CENTRE)
            x, y = self._lcd.glass[2:4]
            scene.text(f"OFFSET = ({x}, {y})", 0, 160, scene.width, GOLD, CENTRE)

    def _move(self, key: int) -> None:
        (across, down), (width, height, x, y, most_x, most_y) = _STEPS[key], self._lcd.glass
        if 0 <= x + across <= most_x and 0 <= y + down <= most_y:
            self._draw_border(_BLACK)
            self._lcd.move(across, down)
            self._lcd.fill(0, 0, width, height, _BLACK)
            self._redraw()

    def _leave(self) -> None:
        self._draw_border(_BLACK)
        self.shell.close()

    def _draw_border(self, byte: int) -> None:
        width, height = self._lcd.glass[:2]
        for y in (0, height - 1):
            self._lcd.fill(0, y, width, y + 1, byte)
        for x in (0, width - 1):
            self._lcd.fill(x, 0, x + 1, height, byte)
        self._has_border = byte == _WHITE
