"""Instructions: pages of text, each with an optional picture above it."""

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import GOLD, MUTED, WHITE
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B
from pocketdeck.shell.layout import HEADER, MARGIN
from pocketdeck.shell.screen import Context, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # A heading, the text, and what draws a picture from a given y and returns its height.
    Page = tuple[str, str, Callable[[Scene, int], int] | None]
else:
    Page = object

_GAP = 5
_PAGE_NUMBER = 32  # Its width.


class Pages(Screen):
    name = "instructions"

    def __init__(self, shell: Context, title: str, pages: "list[Page]", sheet: str = "") -> None:
        super().__init__(shell)
        self.title = title
        self.sheet = sheet
        self.pages = pages
        self.index = 0
        self.actions = (
            (UP | DOWN, "Page", self._turn),
            (LEFT | RIGHT, "", self._turn),
            (A, "Done", shell.close),
            (B, "", shell.close),
        )
        self._layer = self.reserve()

    def repeat(self, key: int) -> None:
        pass

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if not scene.layer(self._layer, self.index):
            return
        heading, text, picture = self.pages[self.index]
        width = scene.width - 2 * MARGIN
        y = HEADER + _GAP + 1
        scene.text(heading, MARGIN, y, width - _PAGE_NUMBER, GOLD)
        scene.text(f"{self.index + 1}/{len(self.pages)}", MARGIN, y, width, MUTED, END)
        y += BODY_HEIGHT + _GAP
        if picture:
            y += picture(scene, y) + _GAP
        for line in scene.wrap(text, width):
            scene.text(line, MARGIN, y, width, WHITE)
            y += BODY_HEIGHT if line else BODY_HEIGHT // 2

    def _turn(self, key: int) -> None:
        step = 1 if key in (DOWN, RIGHT) else -1
        self.index = max(0, min(self.index + step, len(self.pages) - 1))
