"""How the pyramid, its piles and the cursor look."""

from array import array

from pocketdeck.compat import const
from pocketdeck.games.pyramid.rules import COLUMN, NO_CARD, ROW, STOCK, WASTE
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

# How a card looks. A covered card shows its top, and one side too if a cover has gone.
FREE, PICKED, MATCHED, HINTED = range(4)
_COVERED = const(4)  # Plus 1 for a cover on its left, and 2 for one on its right.
_DIMMED = rgb(0xA8B8B0)
_PAPER = (WHITE, rgb(0xFFE070), rgb(0x80F0B8), rgb(0x98E0FF)) + (_DIMMED,) * 4
_INKS = (INK, rgb(0xD81020), rgb(0xD81020), INK, INK, rgb(0xA00010), rgb(0xA00010), INK)
_HOLLOW = rgb(0x083024)

_SUITS = SHEET + 13 * ENTRY  # After the ranks.
_PIPS = _SUITS + 4 * ENTRY
_RECYCLE = _PIPS + 4 * ENTRY

_ROW_PITCH = const(25)
_TOP = HEADER + 4
_CARDS_SLOT = FIRST_SLOT  # Holds nothing. Its key says whether any card needs a look.
_COUNTS_SLOT = _CARDS_SLOT + WASTE + 2
_CURSOR_SLOT = _COUNTS_SLOT + 4
FREE_SLOT = _CURSOR_SLOT + 1


class Table:
    def __init__(self, screen_width: int) -> None:
        pitch = 34 if screen_width == 240 else 44
        self.card_width = width = pitch - 2
        left = (screen_width - 6 * pitch - width) // 2
        self._x = [left + column * pitch // 2 for column in COLUMN]
        self._x += [6, screen_width - 6 - width]
        self._y = bytes([_TOP + row * _ROW_PITCH for row in ROW] + [_TOP + 2, _TOP + 2])
        spare = width - 32  # The rank, the suit and the large pip are drawn for a card 32 wide.
        self._face = array("H", (0, spare // 3, 0, 0, spare - spare // 3, 0, 0, spare // 2, 0))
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

    def draw_card(self, scene: "Scene", card: int, x: int, y: int, look: int = FREE) -> None:
        face, suit, paper = self._face, card // 13, _PAPER[look]
        face[0] = SHEET + card % 13 * ENTRY
        face[3] = _SUITS + suit * ENTRY
        if look < _COVERED:
            face[6] = _PIPS + suit * ENTRY
            scene.box(x, y, self.card_width, HEIGHT, paper, 3)
            scene.stamps(face, 3, x, y, _INKS[suit], paper)
            return
        scene.box(x, y, self.card_width, _ROW_PITCH - 1, paper, 3)
        if look != _COVERED + 3:
            side = self.card_width // 2 - 1
            scene.box(x + (side + 2) * (look & 1), y + 16, side, HEIGHT - 16, paper, 3)
        scene.stamps(face, 2, x, y, _INKS[suit + 4], paper)

    def _draw_cards(self, scene: "Scene", game: "Pyramid") -> None:
        marks, leaving, deck = self.marks, self.leaving, game.deck
        standing = game.standing & (1 << self.rows * (self.rows + 1) // 2) - 1
        for place in leaving:
            if place < STOCK:
                standing |= 1 << place
        for place in range(28):
            covers = standing >> place + ROW[place] + 1 & 3 if place < 21 else 0
            look = (
                _COVERED + covers
                if covers
                else MATCHED
                if place in leaving
                else marks.get(place, 0)
            )
            key = look if standing >> place & 1 else -1
            if scene.part(_CARDS_SLOT + 1 + place, key) and key >= 0:
                self.draw_card(scene, deck[place], self._x[place], self._y[place], look)
        for place in (STOCK, WASTE):
            self._draw_pile(scene, game, place)

    def _draw_pile(self, scene: "Scene", game: "Pyramid", place: int) -> None:
        card = self.leaving.get(place, game.card_at(place))
        look = MATCHED if place in self.leaving else self.marks.get(place, FREE)
        can_redeal = card == NO_CARD and place == STOCK and game.can_deal()
        if not scene.part(_CARDS_SLOT + 1 + place, card << 4 | look << 1 | int(can_redeal)):
            return
        x, y, width = self._x[place], self._y[place], self.card_width
        if card != NO_CARD:
            self.draw_card(scene, card, x, y, look)
            return
        scene.box(x, y, width, HEIGHT, _HOLLOW, 3)
        if can_redeal:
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
            scene.text(
                "Pass 1/2" if game.pass_number == 1 else "Pass 2/2", left - 2, below, 64, CREAM
            )
        if scene.part(_COUNTS_SLOT + 3, game.run) and game.run:
            scene.text(f"Run {game.run}", scene.width - 66, below, 60, GOLD, END)
