"""Draws columns of cards, with the stock, the waste and the foundations in a row above them."""

from pocketdeck.compat import Any
from pocketdeck.graphics.colours import CREAM, CURSOR, WHITE
from pocketdeck.graphics.designs import mark, new_design, panel
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.shell.layout import FOOTER, HEADER
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.screens import faces
from pocketdeck.solitaire.screens.faces import FREE, HEIGHT, Faces

ROW_TOP = HEADER + 2
COLUMNS_TOP = ROW_TOP + HEIGHT + 3
STRIP = 20  # Of a card whose rank and suit show.
FAN = 18  # From one card of the waste to the next.
_HIDDEN, _FOLDED = 3, 3
_ROOM = FOOTER - 1 - COLUMNS_TOP

_designs: dict[int, tuple[list[Any], Any]] = {}


def _excess(length: int, hidden: int) -> int:
    return _HIDDEN * hidden + STRIP * (length - hidden) + 2 - _ROOM


def tops_of(length: int, hidden: int, focus: int) -> list[int]:
    """The top of each card of a column, and last the bottom of the column.

    The last card is cut short first. Then a run is folded, but never at its ends or at `focus`.
    """
    heights = [_HIDDEN] * hidden + [STRIP] * (length - hidden)
    excess, at = _excess(length, hidden), hidden + 1
    while excess > 0:
        if at != focus:
            heights[at] = _FOLDED
            excess -= STRIP - _FOLDED
        at += 1
    tops = [COLUMNS_TOP]
    for height in heights[:-1]:
        tops.append(tops[-1] + height)
    return tops + [min(tops[-1] + HEIGHT + 1, FOOTER - 1)]


def _designs_for(width: int) -> tuple[list[Any], Any]:
    """The strip of a covered card by its look, and a fanned card of the waste."""
    if width not in _designs:
        strips = []
        for paper in faces.PAPERS[: faces.COVERED]:
            pieces = panel(0, 0, width, 6, faces.SHADOW, 3)  # It parts each from the card under it.
            pieces += panel(0, 1, width, STRIP + 2, paper, 3)
            pieces += mark(faces.RANKS, False, (width - 32) // 3, 0, paper)
            pieces += mark(faces.SUITS, True, width - 32 - (width - 32) // 3, 0, paper)
            strips.append(new_design(13, faces.INKS, pieces))
        pieces = panel(0, 0, FAN + 3, HEIGHT, WHITE, 3) + mark(faces.RANKS, False, -2, 0, WHITE)
        pieces += mark(faces.PIPS, True, -8, 0, WHITE)
        pieces += panel(FAN - 1, 0, 4, HEIGHT, faces.SHADOW, 0)
        _designs[width] = strips, new_design(13, faces.INKS, pieces)
    return _designs[width]


class PileView:
    def __init__(self, screen: Screen, game: Any) -> None:
        self._game, self._count = game, len(game.columns)
        self._first_layer = screen.reserve(len(game.piles) + 1)
        self.tops: list[list[int]] = [[]] * self._count  # Of each column, as it was last drawn.
        self._drawn: list[list[int]] = [[]] * len(game.piles)
        self._changes = bytearray(len(game.piles))

    def lay_out(self, screen: Screen) -> None:
        layout, count = screen.shell.layout, self._count
        self.faces = Faces(layout.column)
        self._strips, self._fanned = _designs_for(self.faces.width)
        left = (layout.width - count * layout.column) // 2 + 1
        columns = [left + number * layout.column for number in range(count)]
        self.x = columns + columns[:2] + columns[-4:]

    def fanned(self) -> int:
        """How many cards of the waste show beside its top one."""
        return max(0, min(self._game.draw, len(self._game.waste)) - 1)

    def box_of(self, place: int) -> tuple[int, int, int]:
        """The left, top and bottom of a card with those that lie on it."""
        pile = place >> 4
        if pile < self._count:
            tops = self.tops[pile]
            return self.x[pile], tops[-2 - (place & 15)] + 1, tops[-1]
        return (
            self.x[pile] + FAN * self.fanned() * (pile == self._count + 1),
            ROW_TOP,
            ROW_TOP + HEIGHT,
        )

    def draw_cursor(self, scene: Scene, place: int, is_shown: bool) -> None:
        if (
            scene.layer(self._first_layer + len(self.x), is_shown and self.box_of(place))
            and is_shown
        ):
            x, top, bottom = self.box_of(place)
            scene.frame(
                x - 2, top - 2, self.faces.width + 4, min(bottom + 2, FOOTER) - top + 2, CURSOR
            )

    def draw_piles(self, scene: Scene, marks: dict[int, int], focus: int) -> None:
        """`marks` are looks by place. The card at the place `focus` must not be folded."""
        game, drawn, changes = self._game, self._drawn, self._changes
        marked = {place >> 4: place for place in marks}
        is_changed, first, can_deal, number = scene.layer, self._first_layer, game.can_deal(), 0
        for pile in game.piles:
            if pile != drawn[number]:
                drawn[number] = pile[:]
                changes[number] = changes[number] + 1 & 255
            place = marked.get(number, 0)
            look = marks[place] if number in marked else FREE
            depth = (focus if focus and focus >> 4 == number else place) & 15
            depth = depth if depth and self.is_folded(number) else 0
            key = changes[number] << 12 | (place & 15) << 8 | look << 5 | depth << 1
            if is_changed(first + number, key | (number == self._count and can_deal)):
                self._draw_pile(scene, number, place & 15, look, depth)
            number += 1  # noqa: SIM113 - `enumerate` would allocate for each pile.

    def is_folded(self, column: int) -> bool:
        hidden = self._game.hidden[column]
        return _excess(len(self._game.columns[column]), hidden) > 0

    def _draw_pile(self, scene: Scene, number: int, mark_at: int, look: int, depth: int) -> None:
        x, pile = self.x[number], self._game.piles[number]
        if number < self._count:
            self._draw_column(scene, number, len(pile) - 1 - mark_at, look, len(pile) - 1 - depth)
        elif not pile:
            self._draw_hollow(scene, number, look)
        elif number == self._count:
            self.faces.draw_back(scene, x, ROW_TOP, False)
            scene.number(len(pile), x, ROW_TOP + 13, self.faces.width, CREAM, CENTRE)
        else:
            for card in pile[-1 - self.fanned() : -1] if number == self._count + 1 else ():
                scene.card(self._fanned, card, x, ROW_TOP)
                x += FAN
            scene.card(self.faces.designs[look], pile[-1], x, ROW_TOP)

    def _draw_hollow(self, scene: Scene, number: int, look: int) -> None:
        x, suit = self.x[number], number - self._count - 2
        y = COLUMNS_TOP + 1 if number < self._count else ROW_TOP
        self.faces.draw_hollow(scene, x, y, number == self._count, self._game.can_deal())
        if look != FREE:
            scene.frame(x, y, self.faces.width, HEIGHT, faces.PAPERS[look])
        if suit >= 0:
            x += (self.faces.width - 32) // 2
            scene.sprite(faces.PIPS + 8 * suit, x, y - 11, faces.PAPERS[faces.COVERED])

    def _draw_column(self, scene: Scene, number: int, marked: int, look: int, focus: int) -> None:
        column, down, x = self._game.columns[number], self._game.hidden[number], self.x[number]
        tops = self.tops[number] = tops_of(len(column), down, focus)
        if not column:
            self._draw_hollow(scene, number, look)
        width = self.faces.width
        if down:
            scene.box(x, COLUMNS_TOP + 1, width, _HIDDEN * down + 3, faces.BACK_MIDDLE, 3)
        for at, card in enumerate(column):
            y, height, its_look = tops[at], tops[at + 1] - tops[at], look if at >= marked else FREE
            if at < down:
                scene.box(x + 2, y + 1, width - 4, 1, WHITE)
            elif height == _FOLDED:
                scene.box(x, y, width, 6, faces.SHADOW, 3)
                scene.box(x, y + 1, width, 6, faces.PAPERS[its_look], 3)
            elif height <= HEIGHT:
                if height > STRIP:
                    scene.box(x, y + 1, width, height - 1, faces.PAPERS[its_look], 3)
                scene.card(self._strips[its_look], card, x, y)
            else:
                scene.box(x, y, width, 6, faces.SHADOW, 3)
                scene.card(self.faces.designs[its_look], card, x, y + 1)
