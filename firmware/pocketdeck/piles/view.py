"""Draws the columns of a pile game, with all its other piles in a row above them."""

from pocketdeck.graphics.atlas import ENTRY
from pocketdeck.graphics.colours import CREAM, CURSOR, WHITE, rgb
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.piles.game import PileGame
from pocketdeck.piles.kinds import COLUMN, FOUNDATION, STOCK, WASTE
from pocketdeck.piles.packing import depth_at, pile_at
from pocketdeck.shell.layout import FOOTER, HEADER, Layout
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.cards import KING, suit
from pocketdeck.solitaire.rules import NO_PLACE
from pocketdeck.solitaire.screens.faces import (
    BACK_MIDDLE,
    COVERED,
    FREE,
    HEIGHT,
    MEDIUM_RANKS,
    PAPERS,
    PIPS,
    RANKS,
    SHADOW,
    SMALL_RANKS,
    TUCKED_SUITS,
    Faces,
)

ROW_TOP = HEADER + 2
COLUMNS_TOP = ROW_TOP + HEIGHT + 3
FAN = 18  # From one card of the waste to the next.
# How much of a covered card shows. Each but the last has its rank and its suit in a type to fit.
LARGE, MEDIUM, SMALL, SMALLEST, FOLDED = 20, 14, 9, 8, 3
_HIDDEN = 3
_FAINT_EDGE = rgb(0xA0B0A8)  # The smallest type touches it, and would merge with a dark one.
_UNMARKED = 0, FREE
_ROOM = FOOTER - 1 - COLUMNS_TOP
_MOST_SHAPES = 250  # Of the scene's 400, for the columns. Two decks can need more.


def tops_of(length: int, hidden: int, focus: int) -> list[int]:
    """The top of each card of a column, and last the bottom of the column.

    A long one closes up from its end. Its first and last cards, and the one at `focus`, give last.
    """
    heights = [_HIDDEN] * hidden + [LARGE] * (length - hidden)
    if hidden:
        heights[hidden - 1] += _HIDDEN  # Or the cursor's frame would cover a lone one.
    inner = [at for at in range(length - 2, hidden, -1) if at != focus]
    stages = [(MEDIUM, inner), (SMALL, inner), (FOLDED, inner), (1, inner)]
    if sum(heights[:hidden]) + SMALLEST * (length - hidden) <= _ROOM:
        stages[2] = SMALLEST, inner + [hidden, length - 1, focus]
    excess = sum(heights) - _ROOM
    for height, cards in stages:
        for at in cards:
            if excess > 0 and heights[at] > height:
                excess -= heights[at] - height
                heights[at] = height
    tops = [COLUMNS_TOP]
    for height in heights[:-1]:
        tops.append(tops[-1] + height)
    return tops + [min(tops[-1] + HEIGHT + 1, FOOTER - 1)]


class PileView:
    def __init__(self, screen: Screen, game: PileGame) -> None:
        self._game = game
        self._first_layer = screen.reserve(len(game.piles) + 1)
        self.tops: list[list[int]] = [[]] * len(game.columns)  # Of each, as it was last drawn.
        # The game's piles, or behind them during a slide. Each is replaced, and never changed.
        self.shown: list[list[int]] = [[]] * len(game.piles)
        self._is_crowded = False
        self._has_four_colours = screen.shell.settings["four-colours"]
        self.lay_out(screen.shell.layout)

    def lay_out(self, layout: Layout) -> None:
        """The foundations are at the right of the row, and overlap if they must."""
        game = self._game
        across = max(7, len(game.columns))
        pitch = min(layout.column, layout.width // across)
        self.faces = Faces(pitch, COVERED, self._has_four_colours)
        left = (layout.width - across * pitch) // 2 + 1
        self.x = [left + (across - len(game.columns)) * pitch // 2] * len(game.columns)
        for number in range(len(game.columns)):
            self.x[number] += number * pitch
        x, right = left, left + (across - 1) * pitch
        for kind in game.kinds[len(self.x) : -len(game.foundations)]:
            self.x.append(x)
            x += pitch * 2 if kind == WASTE and self._most_fanned() else pitch
        gaps = len(game.foundations) - 1
        pitch = min(pitch, (right - x) // gaps)
        self.x += [right - (gaps - number) * pitch for number in range(gaps + 1)]

    def fanned(self, pile: int, length: int) -> int:
        """How many of its cards show beside its top one, when it is so long."""
        is_the_waste = self._game.kinds[pile] == WASTE
        return max(0, min(self._most_fanned(), length - 1)) if is_the_waste else 0

    def corner_of(self, pile: int, at: int, length: int) -> tuple[int, int]:
        """Of the card at this index of a pile, when that is so long."""
        if pile < len(self.tops):
            hidden = min(self._game.hidden[pile], length)
            return self.x[pile], tops_of(length, hidden, length - 1)[at] + 1
        return self.x[pile] + FAN * self.fanned(pile, length), ROW_TOP

    def box_of(self, place: int) -> tuple[int, int, int]:
        """The left, top and bottom of a card with those that lie on it."""
        pile = pile_at(place)
        if pile < len(self.tops):
            return self.x[pile], self.tops[pile][-2 - depth_at(place)] + 1, self.tops[pile][-1]
        return self.corner_of(pile, 0, len(self.shown[pile])) + (ROW_TOP + HEIGHT,)

    def is_closed_up(self, pile: int) -> bool:
        """Whether a card in it would grow under the cursor."""
        return pile < len(self.tops) and self.tops[pile][-1:] == [FOOTER - 1]

    def draw_cursor(self, scene: Scene, place: int) -> None:
        box = place != NO_PLACE and self.box_of(place)
        if scene.layer(self._first_layer + len(self.x), box) and box:
            x, top, bottom = box
            width = self.faces.width + 4
            x = min(max(0, x - 2), scene.width - width)
            scene.frame(x, top - 2, width, min(bottom + 2, FOOTER) - top + 2, CURSOR)

    def draw_piles(self, scene: Scene, marks: dict[int, int], focus: int) -> None:
        """`marks` are looks by place. The card at the place `focus` shows in full."""
        game = self._game
        shapes = 4 * sum(map(len, game.columns)) - 3 * sum(game.hidden)
        self._is_crowded = shapes > _MOST_SHAPES
        marked = {pile_at(place): (depth_at(place), look) for place, look in marks.items()}
        in_focus = pile_at(focus)
        # The stock comes just after the columns. When it is empty, it shows whether it can deal.
        face_down = game.hidden + [game.can_deal()] + [0] * len(self.shown)
        for number, pile in enumerate(self.shown):
            mark = marked.get(number, _UNMARKED)
            depth = depth_at(focus) if number == in_focus else mark[0]
            key = pile, mark, depth, face_down[number], self._is_crowded
            if scene.layer(self._first_layer + number, key):
                if game.kinds[number] == COLUMN and pile:
                    self._draw_column(scene, number, mark[0], mark[1], depth)
                else:
                    self._draw_pile(scene, number, mark[1])

    def _most_fanned(self) -> int:
        return min(self._game.stock_rule.draw, 3) - 1 if self._game.stock_rule else 0

    def _draw_pile(self, scene: Scene, number: int, look: int) -> None:
        x, pile, faces = self.x[number], self.shown[number], self.faces
        if not pile:
            self._draw_hollow(scene, number, look)
        elif self._game.kinds[number] == STOCK:
            faces.draw_back(scene, x, ROW_TOP, False)
            scene.number(len(pile), x, ROW_TOP + 13, faces.width, CREAM, CENTRE)
        else:
            for card in pile[-1 - self.fanned(number, len(pile)) : -1]:
                ink = faces.inks[0][suit(card)]
                scene.box(x, ROW_TOP, FAN + 3, HEIGHT, WHITE, 3)
                scene.sprite(RANKS + card % KING * ENTRY, x - 2, ROW_TOP, ink)
                scene.sprite(PIPS + suit(card) * ENTRY, x - 8, ROW_TOP, ink)
                scene.box(x + FAN - 1, ROW_TOP, 4, HEIGHT, SHADOW)
                x += FAN
            scene.card(faces.designs[look], pile[-1], x, ROW_TOP)

    def _draw_hollow(self, scene: Scene, number: int, look: int) -> None:
        game, x, y, width = self._game, self.x[number], ROW_TOP, self.faces.width
        kind = game.kinds[number]
        if kind == COLUMN:
            y, self.tops[number] = COLUMNS_TOP + 1, tops_of(0, 0, 0)
        self.faces.draw_hollow(scene, x, y, kind == STOCK, game.can_deal())
        if look != FREE:
            scene.frame(x, y, width, HEIGHT, PAPERS[look])
        if kind == FOUNDATION and not game.foundation_rule.whole_suits:
            its_suit = (number - game.kinds.index(FOUNDATION)) % 4
            scene.sprite(PIPS + its_suit * ENTRY, x + (width - 32) // 2, y - 11, PAPERS[COVERED])

    def _draw_column(self, scene: Scene, number: int, marked: int, look: int, focus: int) -> None:
        """`marked` and `focus` are depths. On a crowded table, cards have no edges between them."""
        column = self.shown[number]
        down = min(self._game.hidden[number], len(column))
        x, width, last = self.x[number], self.faces.width, len(column) - 1
        inks = self.faces.inks
        tops = self.tops[number] = tops_of(len(column), down, last - focus)
        if down:
            scene.box(x, COLUMNS_TOP + 1, width, tops[down] - COLUMNS_TOP + 3, BACK_MIDDLE, 3)
        for at in range(down):
            scene.box(x + 2, tops[at] + 1, width - 4, 1, WHITE)
        for at in range(down, len(column)):
            y, height = tops[at], tops[at + 1] - tops[at]
            its_look = look if at >= last - marked else FREE
            if height > HEIGHT:
                scene.box(x, y, width, 6, SHADOW, 3)
                scene.card(self.faces.designs[its_look], column[at], x, y + 1)
                continue
            if not self._is_crowded or at in (down, last - marked):
                bottom = tops[-1] if self._is_crowded else min(tops[-1], y + height + 3)
                scene.box(x, y, width, 6, SHADOW if height > SMALL else _FAINT_EDGE, 3)
                scene.box(x, y + 1, width, bottom - y - 1, PAPERS[its_look], 3)
            if height >= SMALLEST:
                _draw_index(scene, column[at], x, y, width, height, inks[its_look != FREE])


def _draw_index(
    scene: Scene, card: int, x: int, y: int, width: int, height: int, inks: tuple[int, ...]
) -> None:
    """Its rank and its suit, in the largest type that fits."""
    ranks = MEDIUM_RANKS if height >= MEDIUM else SMALL_RANKS
    suits, drawn_width = ranks + KING * ENTRY, 22
    if height >= LARGE and width >= 28:
        ranks, suits, drawn_width = RANKS, TUCKED_SUITS, 32
    margin, ink = max(-1, (width - drawn_width) // 3), inks[suit(card)]
    scene.sprite(ranks + card % KING * ENTRY, x + margin, y, ink)
    scene.sprite(suits + suit(card) * ENTRY, x + width - drawn_width - margin, y, ink)
