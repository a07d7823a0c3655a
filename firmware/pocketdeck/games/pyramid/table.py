"""How the pyramid, its piles and the cursor look."""

from pocketdeck.games.pyramid.rules import COLUMN, COVERS, NO_CARD, PASSES, ROW, STOCK, WASTE
from pocketdeck.graphics.atlas import CROSS, ENTRY, SHEET, beside
from pocketdeck.graphics.colours import CREAM, CURSOR, GOLD, INK, WHITE, rgb
from pocketdeck.graphics.scene import END
from pocketdeck.shell.screen import FIRST_SLOT, HEADER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.pyramid.rules import Pyramid
    from pocketdeck.graphics.scene import Scene

CARDS = beside(__file__, "cards.bin")
FELT = rgb(0x0C4838)
HEIGHT = 44

# How a card looks. A BURIED card shows only its top, between the two that cover it.
FREE, PICKED, MATCHED, HINTED, COVERED, BURIED = range(6)
_DIMMED = rgb(0xA8B8B0)
_PAPER = (WHITE, rgb(0xFFE070), rgb(0x80F0B8), rgb(0x98E0FF), _DIMMED, _DIMMED)
_RED, _DARK_RED = rgb(0xD81020), rgb(0xA00010)
_HOLLOW = rgb(0x083024)

_SUITS = SHEET + 13 * ENTRY  # After the ranks.
_PIPS = _SUITS + 4 * ENTRY
_RECYCLE = _PIPS + 4 * ENTRY

_ROW_PITCH = 25
_TOP = HEADER + 4
_CARDS_SLOT = FIRST_SLOT  # Holds nothing. Its key says whether any card needs a look.
_COUNTS_SLOT = _CARDS_SLOT + WASTE + 2
_CURSOR_SLOT = _COUNTS_SLOT + 4
FREE_SLOT = _CURSOR_SLOT + 1


def draw_card(scene: "Scene", card: int, x: int, y: int, width: int, look: int = FREE) -> None:
    suit = card // 13
    paper = _PAPER[look]
    ink = INK if suit in (0, 3) else _RED if look < COVERED else _DARK_RED
    scene.box(x, y, width, _ROW_PITCH + 6 if look == BURIED else HEIGHT, paper, 3)
    inset = (width - 32) // 3
    scene.stamp(SHEET + card % 13 * ENTRY, x + inset, y, ink, paper)
    scene.stamp(_SUITS + suit * ENTRY, x + width - 32 - inset, y, ink, paper)
    if look != BURIED:
        scene.stamp(_PIPS + suit * ENTRY, x + (width - 32) // 2, y, ink, paper)


class Table:
    def __init__(self, screen_width: int) -> None:
        pitch = 34 if screen_width == 240 else 44
        self.card_width = width = pitch - (2 if screen_width == 240 else 4)
        left = (screen_width - 6 * pitch - width) // 2
        self._x = [left + column * pitch // 2 for column in COLUMN]
        self._x += [6, screen_width - 6 - width]
        self._y = bytes([_TOP + row * _ROW_PITCH for row in ROW] + [_TOP + 2, _TOP + 2])
        self.marks: dict[int, int] = {}  # The look of a place that is picked or hinted.
        self.leaving: dict[int, int] = {}  # The card of a place that has just been matched.
        self.rows = 7  # Fewer, while the cards are being dealt.
        self.version = 0  # Add one after any change to these, or to the game.

    def draw(self, scene: "Scene", game: "Pyramid", cursor: int) -> None:
        """A negative cursor is not drawn."""
        if scene.part(_CARDS_SLOT, self.version):
            self._draw_cards(scene, game)
            self._draw_counts(scene, game)
        if scene.part(_CURSOR_SLOT, cursor) and cursor >= 0:
            x, y = self._x[cursor], self._y[cursor]
            scene.frame(x - 2, y - 2, self.card_width + 4, HEIGHT + 4, CURSOR)

    def _draw_cards(self, scene: "Scene", game: "Pyramid") -> None:
        marks, leaving, width = self.marks, self.leaving, self.card_width
        standing = game.standing & (1 << self.rows * (self.rows + 1) // 2) - 1
        for place in leaving:
            if place < STOCK:
                standing |= 1 << place
        for place in range(WASTE + 1):
            look = FREE
            if place in leaving:
                card, look = leaving[place], MATCHED
            elif place >= STOCK:
                card = game.card_at(place)
            else:
                card = game.deck[place] if standing >> place & 1 else NO_CARD
                covers = standing & COVERS[place]
                if covers:
                    look = BURIED if covers == COVERS[place] else COVERED
            if place in marks:
                look = marks[place]
            key = card << 3 | look
            if card == NO_CARD and place == STOCK:
                key = -1 - game.can_deal()
            if not scene.part(_CARDS_SLOT + 1 + place, key):
                continue
            x, y = self._x[place], self._y[place]
            if card != NO_CARD:
                if 0 < place < STOCK:  # An edge, to part it from the cards that it lies on.
                    scene.box(x - 1, y - 1, width + 2, HEIGHT - _ROW_PITCH + 1, FELT)
                draw_card(scene, card, x, y, width, look)
            elif place >= STOCK:
                scene.box(x, y, width, HEIGHT, _HOLLOW, 3)
                if place == STOCK and game.can_deal():
                    scene.sprite(_RECYCLE, x + (width - 32) // 2, y, CREAM)
                elif place == STOCK:
                    scene.sprite(CROSS, x + width // 2 - 6, y + 16, _DIMMED)

    def _draw_counts(self, scene: "Scene", game: "Pyramid") -> None:
        left, right, below = self._x[STOCK], self._x[WASTE], _TOP + HEIGHT + 5
        if scene.part(_COUNTS_SLOT, len(game.stock)):
            scene.number(len(game.stock), left + self.card_width + 5, _TOP + 2, 24, CREAM)
        if scene.part(_COUNTS_SLOT + 1, len(game.waste)):
            scene.number(len(game.waste), right - 29, _TOP + 2, 24, CREAM, END)
        if scene.part(_COUNTS_SLOT + 2, game.pass_number):
            scene.text(f"Pass {game.pass_number}/{PASSES}", left - 2, below, 64, CREAM)
        if scene.part(_COUNTS_SLOT + 3, game.run) and game.run:
            scene.text(f"Run {game.run}", scene.width - 66, below, 60, GOLD, END)
