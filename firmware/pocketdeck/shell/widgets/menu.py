"""A list to choose from."""

from pocketdeck.compat import Callable
from pocketdeck.graphics.atlas import ARROW_LEFT, ARROW_RIGHT, BODY_HEIGHT
from pocketdeck.graphics.colours import EDGE, GOLD, INK, MUTED, PANEL, WHITE
from pocketdeck.graphics.scene import CENTRE, END, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.saving.options import Options
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B
from pocketdeck.shell.layout import FOOTER, HEADER, MARGIN
from pocketdeck.shell.screen import Context, Screen

ROW = 25
TIGHTEST_ROW = 19  # Rows close up this far if the menu then need not scroll.
WITHOUT_NOTES = FOOTER - 2  # The bottom of a menu that shows no notes.
_NOTE_TOP = FOOTER - BODY_HEIGHT - 2
_MOST_ROWS = 10
_PADDING = 8
ICON_WIDTH = 20


class Item:
    """A row of a menu. Its `label` is in English, which is how a script chooses it."""

    turns = False
    is_the_hint = False  # Then Right chooses it too, from the first row of a pause.
    shown = ""  # What the row says, if that is not the translation of its label.
    icon = 0  # A sprite to draw before it.
    icon_colour = GOLD

    def __init__(
        self, label: str, action: Callable[[], object], note: str = "", detail: str = ""
    ) -> None:
        self.label = label
        self.choose = action
        self.note = note
        self._detail = detail

    def words(self) -> str:
        return self.shown or tr(self.label)

    def detail(self) -> str:
        return self._detail

    def turn(self, step: int) -> None:
        pass


class Choice(Item):
    """A row that changes an option. A or right gives its next value, and left the one before."""

    turns = True

    def __init__(self, options: Options, label: str, key: str, note: str = "") -> None:
        super().__init__(label, lambda: self.turn(1), note)
        self._options = options
        self._key = key

    def detail(self) -> str:
        return self._options.phrase_for(self._key)

    def turn(self, step: int) -> None:
        self._options.turn(self._key, step)


class Menu(Screen):
    top = HEADER + 5
    bottom = _NOTE_TOP - 1

    def __init__(self, shell: Context, name: str, title: str, items: list[Item]) -> None:
        super().__init__(shell)
        self.name = name
        self.title = title
        self.items = items
        self.index = 0
        self.first = 0  # The item in the top row.
        self.actions = (
            (A, phrase("Choose"), self.choose),
            (B, phrase("Back"), shell.close),
            (UP | DOWN, "", self.move),
            (LEFT | RIGHT, "", self.turn),
        )
        self._note_layer = self.reserve()
        self._scroll_bar_layer = self.reserve()
        self._first_row_layer = self.reserve(_MOST_ROWS)

    def choose(self) -> None:
        """A row may load code, which is too deep for a key's own calls."""
        self.shell.do_next(self.items[self.index].choose)

    def move(self, key: int) -> None:
        self.index = (self.index + (1 if key == DOWN else -1)) % len(self.items)

    def turn(self, key: int) -> None:
        self.items[self.index].turn(1 if key == RIGHT else -1)

    def repeat(self, key: int) -> None:
        if key in (UP, DOWN):
            self.press(key)

    def rows(self) -> tuple[int, int]:
        """How many show, and the height of each. They close up above a tall message."""
        room, count = (
            min(self.bottom, self.shell.messages.top or FOOTER) - self.top,
            len(self.items),
        )
        if room < count * TIGHTEST_ROW:
            return room // ROW or 1, ROW
        return count, min(ROW, room // count)

    def load_icon(self, item: Item) -> None:
        """Called before a row is drawn, for a menu whose sheet could not hold every icon."""

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        count = len(self.items)
        shown, pitch = self.rows()
        self.first = max(min(self.first, self.index, count - shown), self.index - shown + 1)
        for row in range(min(count, _MOST_ROWS)):
            if row >= shown:
                scene.layer(self._first_row_layer + row, None)
                continue
            item, chosen = self.items[self.first + row], self.first + row == self.index
            if scene.layer(self._first_row_layer + row, (item.label, item.detail(), chosen, pitch)):
                self.load_icon(item)
                _draw_row(scene, item, chosen, self.top + row * pitch, pitch)
        if scene.layer(self._scroll_bar_layer, (self.first, shown)) and shown < count:
            x, height = scene.width - 6, shown * pitch - 2
            scene.box(x, self.top, 4, height, PANEL, 2)
            y = self.top + height * self.first // count
            scene.box(x, y, 4, height * shown // count, EDGE, 2)
        note = self.items[self.index].note
        if self.bottom < _NOTE_TOP and scene.layer(self._note_layer, note):
            scene.text(tr(note), 2, _NOTE_TOP, scene.width - 4, MUTED, CENTRE)


def _draw_row(scene: Scene, item: Item, chosen: bool, y: int, pitch: int) -> None:
    height = pitch - (2 if pitch > TIGHTEST_ROW else 1)
    right = scene.width - MARGIN
    scene.box(MARGIN, y, right - MARGIN, height, GOLD if chosen else PANEL, 6)
    x, y, right = MARGIN + _PADDING, y + (height - BODY_HEIGHT + 1) // 2, right - _PADDING
    if item.icon:
        scene.sprite(item.icon, x - 2, y, INK if chosen else item.icon_colour)
        x += ICON_WIDTH + 4
    detail = tr(item.detail())
    x = scene.text(item.words(), x, y, right - x, INK if chosen else WHITE) + 4
    if item.turns and chosen:
        right -= 9
        scene.sprite(ARROW_RIGHT, right + 3, y + 3, INK)
        scene.sprite(ARROW_LEFT, right - scene.measure(detail) - 13, y + 3, INK)
        x += 11
    scene.text(detail, x, y, right - x, INK if chosen else MUTED, END)
