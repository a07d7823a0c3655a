"""Instructions: pages of text, each with an optional picture. A long one runs on."""

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import GOLD, MUTED, WHITE
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B
from pocketdeck.shell.layout import FOOTER, HEADER, MARGIN
from pocketdeck.shell.screen import Context, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # A heading, the text, and what draws a picture from a given y and returns its height.
    Page = tuple[str, str, Callable[[Scene, int], int] | None]
else:
    Page = object

_GAP = 5
_PAGE_NUMBER = 36  # Its width.
_HEADING_TOP = HEADER + _GAP + 1
_TEXT_TOP = _HEADING_TOP + BODY_HEIGHT + _GAP
_MOST_LETTERS = 240  # Each is a shape, and a warning must find some left.


class Pages(Screen):
    """Each page is a heading, text, and None or `picture(scene, y)`, which returns its height."""

    name = "instructions"

    def __init__(self, shell: Context, title: str, pages: "list[Page]", sheet: str = "") -> None:
        super().__init__(shell)
        self.title = title
        self.sheet = sheet
        self.pages = pages
        self.index = 0
        # Each screenful: its page, and where that page's lines begin and end on it.
        self.leaves: list[tuple[int, int, int]] = []
        self._width = 0  # Of the screen that they were broken for.
        self.actions = (
            (UP | DOWN, phrase("Page"), self._turn),
            (LEFT | RIGHT, "", self._turn),
            (A, phrase("Done"), shell.close),
            (B, "", shell.close),
        )
        self._layer = self.reserve()

    def repeat(self, key: int) -> None:
        pass

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if scene.width != self._width:
            self._break_pages(scene)
        if not scene.layer(self._layer, self.index):
            return
        page, first, end = self.leaves[self.index]
        heading, text, picture = self.pages[page]
        width, y = scene.width - 2 * MARGIN, _TEXT_TOP
        scene.text(tr(heading), MARGIN, _HEADING_TOP, width - _PAGE_NUMBER, GOLD)
        scene.text(f"{self.index + 1}/{len(self.leaves)}", MARGIN, _HEADING_TOP, width, MUTED, END)
        if picture and not first:
            y += picture(scene, y) + _GAP
        for line in scene.wrap(tr(text), width)[first:end]:
            scene.text(line, MARGIN, y, width, WHITE)
            y += _height(line)

    def _break_pages(self, scene: Scene) -> None:
        self._width, self.leaves = scene.width, []
        for page, (_, text, picture) in enumerate(self.pages):
            scene.layer(self._layer, -1 - page)  # A picture gives its height only by being drawn.
            room = FOOTER - _TEXT_TOP - (picture(scene, _TEXT_TOP) + _GAP if picture else 0)
            lines, first = scene.wrap(tr(text), scene.width - 2 * MARGIN), 0
            while first < len(lines):
                end = _end_of_leaf(lines, first, room)
                self.leaves.append((page, first, end))
                first, room = end + int(lines[end : end + 1] == [""]), FOOTER - _TEXT_TOP
        self.index = min(self.index, len(self.leaves) - 1)

    def _turn(self, key: int) -> None:
        step = 1 if key in (DOWN, RIGHT) else -1
        self.index = max(0, min(self.index + step, len(self.leaves) - 1))


def _height(line: str) -> int:
    return BODY_HEIGHT if line else BODY_HEIGHT // 2


def _end_of_leaf(lines: list[str], first: int, room: int) -> int:
    """Text that runs on is broken between paragraphs if it can be, and never leaves a lone line."""
    letters = gap = 0
    for at in range(first, len(lines)):
        room -= _height(lines[at])
        letters += len(lines[at]) - lines[at].count(" ")
        gap = gap if lines[at] else at
        if room < 0 or letters > _MOST_LETTERS:
            return max(first + 1, gap or min(at, len(lines) - 2))
    return len(lines)
