"""Lists to choose from, and the question that is asked before anything is lost."""

from pocketdeck.compat import const
from pocketdeck.graphics.atlas import ARROW_LEFT, ARROW_RIGHT, BODY_HEIGHT
from pocketdeck.graphics.colours import EDGE, GOLD, INK, MUTED, PANEL, WHITE
from pocketdeck.graphics.scene import CENTRE, END
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, Y
from pocketdeck.shell.screen import FIRST_SLOT, FOOTER, HEADER, MARGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.options import Options
    from pocketdeck.shell.loop import Shell
    from pocketdeck.shell.screen import Labels

ROW = const(25)
_NOTE_SLOT = FIRST_SLOT
_SCROLL_SLOT = FIRST_SLOT + 1
_ROW_SLOT = FIRST_SLOT + 2
FREE_SLOT = FIRST_SLOT + 10  # The first that a menu leaves to its subclass.


class Item:
    turns = False

    def __init__(
        self, label: str, action: "Callable[[], object]", note: str = "", detail: str = ""
    ) -> None:
        self.label = label
        self.choose = action
        self.note = note
        self._detail = detail

    def detail(self) -> str:
        return self._detail

    def turn(self, step: int) -> None:
        pass


class Choice(Item):
    """An option. A or right gives its next value, and left the one before."""

    turns = True

    def __init__(self, label: str, options: "Options", key: str, note: str = "") -> None:
        super().__init__(label, lambda: self.turn(1), note)
        self._options = options
        self._key = key

    def detail(self) -> str:
        return self._options.label(self._key)

    def turn(self, step: int) -> None:
        self._options.turn(self._key, step)


class Menu(Screen):
    labels: "Labels" = ((A, "Choose"), (B, "Back"))
    top = HEADER + 5
    bottom = FOOTER - BODY_HEIGHT - 5
    left = MARGIN

    def __init__(self, shell: "Shell", name: str, title: str, items: list[Item]) -> None:
        super().__init__(shell)
        self.name = name
        self.title = title
        self.items = items
        self.index = 0
        self._first = 0

    def press(self, key: int) -> None:
        item = self.items[self.index]
        if key in (UP, DOWN):
            self.index = (self.index + (1 if key == DOWN else -1)) % len(self.items)
        elif key in (LEFT, RIGHT):
            item.turn(1 if key == RIGHT else -1)
        elif key == A:
            item.choose()
        elif key == B:
            self.back()

    def repeat(self, key: int) -> None:
        if key in (UP, DOWN):
            self.press(key)

    def back(self) -> None:
        self.shell.close()

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        count = len(self.items)
        shown = min(count, (self.bottom - self.top + 2) // ROW)
        self._first = max(min(self._first, self.index), self.index - shown + 1)
        for row in range(shown):
            self._draw_row(scene, row, self._first + row)
        if shown < count and scene.part(_SCROLL_SLOT, self._first):
            x, height = scene.width - 6, shown * ROW - 2
            scene.box(x, self.top, 4, height, PANEL, 2)
            y = self.top + height * self._first // count
            scene.box(x, y, 4, height * shown // count, EDGE, 2)
        note = self.items[self.index].note
        if scene.part(_NOTE_SLOT, note):
            scene.text(note, 2, FOOTER - BODY_HEIGHT - 2, scene.width - 4, MUTED, CENTRE)

    def _draw_row(self, scene: "Scene", row: int, index: int) -> None:
        item, chosen = self.items[index], index == self.index
        detail = item.detail()
        if not scene.part(_ROW_SLOT + row, (item.label, detail, chosen)):
            return
        x, y = self.left, self.top + row * ROW
        right = scene.width - MARGIN
        scene.box(x, y, right - x, ROW - 2, GOLD if chosen else PANEL, 6)
        right -= 8
        x = scene.text(item.label, x + 8, y + 3, right - x - 8, INK if chosen else WHITE) + 4
        if item.turns and chosen:
            right -= 9
            scene.sprite(ARROW_RIGHT, right + 3, y + 6, INK)
            scene.sprite(ARROW_LEFT, right - scene.measure(detail) - 13, y + 6, INK)
            x += 11
        scene.text(detail, x, y + 3, right - x, INK if chosen else MUTED, END)


class PauseMenu(Menu):
    """Covers a game's table, so that a pause is no time to think."""

    labels = ((A, "Choose"), (Y, "Resume"))

    def __init__(self, table: Screen, subtitle: str, items: list[Item]) -> None:
        shell = table.shell
        home = Item("Main menu", shell.go_home, "This game is kept")
        super().__init__(shell, "paused", "Paused", [Item("Resume", shell.close)] + items + [home])
        self.sleep_after_ms = table.sleep_after_ms
        self.top = (HEADER + self.bottom + 30 - ROW * len(self.items)) // 2
        self._subtitle = subtitle

    def press(self, key: int) -> None:
        super().press(B if key == Y else key)

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if scene.part(FREE_SLOT, 0):
            scene.text(self._subtitle, 0, self.top - 28, scene.width, GOLD, CENTRE)


class Confirm(Menu):
    """Cancel is chosen to begin with, so that a second tap does no harm."""

    top = 150

    def __init__(
        self, shell: "Shell", title: str, question: str, verb: str, action: "Callable[[], object]"
    ) -> None:
        items = [Item("Cancel", shell.close), Item(verb, self._go_ahead)]
        super().__init__(shell, "confirm", title, items)
        self._question = question
        self._action = action

    def _go_ahead(self) -> None:
        self._action()
        if self.shell.screen is self:
            self.shell.close()

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if scene.part(FREE_SLOT, 0):
            draw_paragraph(scene, self._question, HEADER, self.top)


def draw_paragraph(scene: "Scene", text: str, top: int, bottom: int, colour: int = WHITE) -> None:
    """Centred both ways between two heights."""
    width = scene.width - 2 * MARGIN
    lines = scene.wrap(text, width - MARGIN)
    if len(lines) > 1:  # Even the lines out, so that no word is left alone on the last.
        evened = scene.wrap(text, min(width - MARGIN, scene.measure(text) // len(lines) + 24))
        lines = evened if len(evened) == len(lines) else lines
    y = (top + bottom - len(lines) * (BODY_HEIGHT + 1)) // 2
    for line in lines:
        scene.text(line, MARGIN, y, width, colour, CENTRE)
        y += BODY_HEIGHT + 1
