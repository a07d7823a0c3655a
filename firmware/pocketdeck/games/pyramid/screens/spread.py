"""Where the pyramid lies, and where the pad takes a cursor that rests only on playable cards."""

from pocketdeck.games.pyramid.rules import COLUMN, COVERS, ROW, STOCK, WASTE, Pyramid, match
from pocketdeck.graphics.colours import CREAM
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import tr
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.cards import KING, value
from pocketdeck.solitaire.rules import INVALID
from pocketdeck.solitaire.screens.faces import (
    COVERED,
    FREE,
    HEIGHT,
    ON_THE_LEFT,
    ON_THE_RIGHT,
    ROW_PITCH,
)
from pocketdeck.solitaire.screens.spread import NOTHING, TOP, Spread

_TO_THE_PILES = UP | RIGHT
_TO_THE_CORNER = DOWN | LEFT
_PILES_INSET, _PILES_TOP = 6, TOP + 2
_BOTTOM_ROW = 21  # Its first place.


class PyramidSpread(Spread):
    chords = (_TO_THE_PILES, _TO_THE_CORNER)
    rows = 7
    first_place = _BOTTOM_ROW
    run_y = _PILES_TOP + HEIGHT + 3

    def __init__(self, screen: Screen, game: Pyramid) -> None:
        self._pass_layer = screen.reserve()
        super().__init__(screen, game)
        layout, width = screen.shell.layout, self.faces.width
        left = (layout.width - 6 * layout.column - width) // 2
        self.x = [left + column * layout.column // 2 for column in COLUMN]
        self.x += [_PILES_INSET, layout.width - _PILES_INSET - width]
        self.y = [TOP + row * ROW_PITCH for row in ROW] + [_PILES_TOP] * 2

    def coverage(self, rows: int) -> list[int]:
        dealt = (1 << rows * (rows + 1) // 2) - 1  # A bit for each place in those rows.
        return [_look(self.game.standing & dealt, place) for place in range(STOCK)]

    def neighbour(self, playable: list[int], place: int, keys: int) -> int:
        return neighbour(playable, place, keys)

    def move_at(self, picked: int, place: int) -> int:
        if picked == NOTHING and value(self.game.card_at(place)) == KING:
            return match(place, place)
        if picked in (NOTHING, place):
            return NOTHING
        return match(picked, place) if self.game.is_match(picked, place) else INVALID

    def explain(self, picked: int, place: int) -> str:
        first, second = value(self.game.card_at(picked)), value(self.game.card_at(place))
        return f"{first} + {second} = {first + second}"

    def draw_cards(self, scene: Scene) -> None:
        super().draw_cards(scene)
        if scene.layer(self._pass_layer, self.game.pass_number):
            words = tr("Pass {number}/2").format(number=self.game.pass_number)
            scene.text(words, _PILES_INSET - 2, self.run_y, 68, CREAM)


def _look(standing: int, place: int) -> int:
    if not standing >> place & 1:
        return NOTHING
    if not standing & COVERS[place]:
        return FREE
    left = place + ROW[place] + 1  # The two places that lie on it are this and the next.
    on_the_left = ON_THE_LEFT if standing >> left & 1 else 0
    on_the_right = ON_THE_RIGHT if standing >> left + 1 & 1 else 0
    return COVERED + on_the_left + on_the_right


def neighbour(playable: list[int], place: int, keys: int) -> int:
    """Left and right go round the pyramid or the piles. Up and down change between the two."""
    count = len(playable) - (STOCK in playable) - (WASTE in playable)
    pyramid, piles = playable[:count], playable[count:]
    if keys == _TO_THE_CORNER:
        return playable[0]
    if keys == _TO_THE_PILES:
        return (piles or [place])[-1 if place == STOCK else 0]
    if keys in (LEFT, RIGHT):
        row = pyramid if place < STOCK else piles
        return row[(row.index(place) + (1 if keys == RIGHT else -1)) % len(row)]
    is_on_the_left = place == STOCK or (place < STOCK and COLUMN[place] <= 6)
    return ((piles if place < STOCK else pyramid) or [place])[0 if is_on_the_left else -1]
