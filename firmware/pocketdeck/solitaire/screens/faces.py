"""How playing cards look."""

from pocketdeck.compat import Any
from pocketdeck.data import beside
from pocketdeck.graphics.atlas import CROSS, ENTRY, SHEET
from pocketdeck.graphics.colours import CREAM, INK, WHITE, rgb
from pocketdeck.graphics.scene import Scene
from pocketdeck.graphics.shapes import mark, new_design, panel

CARDS = beside(__file__, "cards.bin")  # The `sheet` of a screen that shows playing cards.
FELT = rgb(0x0C4838)  # The `background` of a table.
HEIGHT = 44  # Of a card.
ROW_PITCH = 25  # How much of a covered card shows.

FREE, PICKED, HINTED, COVERED = range(4)  # Looks of a card: plain, yellow, blue, dimmed.
ON_THE_LEFT, ON_THE_RIGHT = 1, 2  # Added to COVERED, for the cards that lie on it.
TUCKED = COVERED + ON_THE_LEFT + ON_THE_RIGHT  # Only its top shows.
FACE_DOWN = TUCKED + 1  # The look of a card's back.
_DIMMED = rgb(0xC8D4CC)
_YELLOW, _BLUE = rgb(0xFFE070), rgb(0x98E0FF)
PAPERS = (WHITE, _YELLOW, _BLUE) + (_DIMMED,) * 4
# By suit: on white, and then darker for any other paper. In four colours the black suits stay cool
# and the red ones warm, which any eye can tell apart, and none is green.
_RED, _DARK_RED = rgb(0xB80818), rgb(0x980008)
_TWO_COLOURS = (INK, _RED, _RED, INK), (INK, _DARK_RED, _DARK_RED, INK)
_FOUR_COLOURS = (
    (rgb(0x0848E0), rgb(0xB85800), _RED, INK),
    (rgb(0x0840D0), rgb(0x884800), _DARK_RED, INK),
)
_HOLLOW = rgb(0x083024)
SHADOW = rgb(0x102820)
_BACK = rgb(0x2C5C9C)
BACK_MIDDLE = rgb(0x4478C0)
_RANK_WIDTH = 21
_DRAWN_WIDTH = 32  # The sprites are placed for a card this wide.
_RADIUS = 3

RANKS = SHEET
SUITS = RANKS + 13 * ENTRY
PIPS = SUITS + 4 * ENTRY
_RECYCLE = PIPS + 4 * ENTRY
MEDIUM_RANKS = _RECYCLE + ENTRY  # For a card 22 wide. Each of these has four suits after it.
SMALL_RANKS = MEDIUM_RANKS + 17 * ENTRY
TUCKED_SUITS = SMALL_RANKS + 17 * ENTRY  # In place of SUITS, where no pip shows.

# A table shares them with the screen that shows how it is won, as they take over 1 KB.
_designs: dict[tuple[int, bool], list[Any]] = {}


class Faces:
    def __init__(self, pitch: int, looks: int = FACE_DOWN + 1, four_colours: bool = False) -> None:
        """For cards side by side, this far apart: 24 pixels or more.

        It has designs for this many of the `looks`, from the first.
        """
        width = self.width = pitch - 2
        spare, edge = width - _DRAWN_WIDTH, ROW_PITCH - 2
        self.inks = _FOUR_COLOURS if four_colours else _TWO_COLOURS
        self.designs = _designs.get((pitch, four_colours), [])  # By look, for `scene.card`.
        if len(self.designs) >= looks:
            return
        self.designs = _designs[pitch, four_colours] = []
        for look, paper in enumerate(PAPERS[:looks]):
            pieces = panel(0, 0, width, ROW_PITCH + 2 if look == TUCKED else HEIGHT, paper, _RADIUS)
            if spare < 0:  # There is no room for a suit beside the rank.
                pieces += mark(RANKS, False, (width - _RANK_WIDTH) // 2, 0, paper)
            else:
                pieces += mark(RANKS, False, spare // 3, 0, paper)
                pieces += mark(SUITS, True, spare - spare // 3, 0, paper)
            if look == TUCKED:  # It runs on under a dark line, the edge of the cards on it.
                pieces += panel(0, edge, width, 4, SHADOW, 0)
            else:
                pieces += mark(PIPS, True, spare // 2, 0, paper)
            if COVERED < look < TUCKED:
                left = -1 if look == COVERED + ON_THE_LEFT else width // 2 - 1
                pieces += panel(left, edge, width // 2 + 2, HEIGHT - edge, SHADOW, 2)
            self.designs.append(new_design(13, self.inks[look != FREE], pieces))
        back: tuple[int, ...] = ()
        for inset, colour in ((0, WHITE), (1, _BACK), (5, BACK_MIDDLE)):
            back += panel(inset, inset, width - 2 * inset, HEIGHT - 2 * inset, colour, _RADIUS)
        if looks > FACE_DOWN:
            self.designs.append(new_design(13, self.inks[0], back))

    def draw_back(self, scene: Scene, x: int, y: int, has_emblem: bool = True) -> None:
        scene.box(x, y, self.width, HEIGHT, WHITE, _RADIUS)
        scene.box(x + 2, y + 2, self.width - 4, HEIGHT - 4, _BACK, 2)
        if has_emblem:
            scene.sprite(PIPS + ENTRY, x + (self.width - _DRAWN_WIDTH) // 2, y - 11, CREAM)

    def draw_hollow(self, scene: Scene, x: int, y: int, is_stock: bool, can_deal: bool) -> None:
        """An empty pile."""
        scene.box(x, y, self.width, HEIGHT, _HOLLOW, _RADIUS)
        if is_stock and can_deal:
            scene.sprite(_RECYCLE, x + (self.width - _DRAWN_WIDTH) // 2, y, CREAM)
        elif is_stock:
            scene.sprite(CROSS, x + self.width // 2 - 6, y + 16, _DIMMED)
