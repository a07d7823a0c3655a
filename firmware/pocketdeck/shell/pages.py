"""Instructions: pages of text, each with an optional picture above it."""

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import GOLD, MUTED, WHITE
from pocketdeck.graphics.scene import END
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B
from pocketdeck.shell.screen import FIRST_SLOT, HEADER, MARGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.loop import Shell

    # A heading, the text, and what draws a picture from a given y and returns its height.
    Page = tuple[str, str, Callable[[Scene, int], int] | None]


class Pages(Screen):
    name = "instructions"
    labels = ((UP | DOWN, "Page"), (A, "Done"))

    def __init__(self, shell: "Shell", title: str, pages: "list[Page]", sheet: str) -> None:
        super().__init__(shell)
        self.title = title
        self.sheet = sheet
        self.pages = pages
        self.index = 0

    def press(self, key: int) -> None:
        if key in (DOWN, RIGHT):
            self.index = min(self.index + 1, len(self.pages) - 1)
        elif key in (UP, LEFT):
            self.index = max(self.index - 1, 0)
        elif key in (A, B):
            self.shell.close()

    def repeat(self, key: int) -> None:
        pass

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if not scene.part(FIRST_SLOT, self.index):
            return
        heading, text, picture = self.pages[self.index]
        width = scene.width - 2 * MARGIN
        y = HEADER + 6
        scene.text(heading, MARGIN, y, width - 32, GOLD)
        scene.text(f"{self.index + 1}/{len(self.pages)}", MARGIN, y, width, MUTED, END)
        y += BODY_HEIGHT + 5
        if picture:
            y += picture(scene, y) + 5
        for line in scene.wrap(text, width):
            scene.text(line, MARGIN, y, width, WHITE)
            y += BODY_HEIGHT if line else BODY_HEIGHT // 2
