"""Cards that a finger has picked up. They follow it, and slide on from where it lets go."""

from pocketdeck.compat import Any
from pocketdeck.solitaire.rules import NO_MOVE, NO_PLACE
from pocketdeck.solitaire.screens.faces import HEIGHT
from pocketdeck.solitaire.screens.slide import Slide

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[int, int, int, int]  # Left, top, width and height.
    # Where cards may be dropped, the move that this makes, and the pile that they then slide to.
    Drop = tuple[Box, int, int]

_REACH = 8  # A drop may miss by this many pixels.


class Hand(Slide):
    def __init__(
        self, screen: Any, source: int, cards: list[int], drops: "list[Drop]", x: int, y: int
    ) -> None:
        screen.pick(NO_PLACE)
        screen.shell.messages.clear()
        super().__init__(screen.spread)
        self.lift(source, cards)
        self._screen, self._source = screen, source
        self._lay_at = self.end = self.start
        self._grip = x, y
        self._drops = [
            ((self.start[0], self.start[1], self.spread.faces.width, HEIGHT), NO_MOVE, source)
        ]
        self._drops += drops
        self._is_held = True
        self._may_set_others_off = hasattr(screen.game, "auto_up")
        screen.slide = self

    def tick(self, ms: int) -> bool:
        return self._is_held or super().tick(ms)

    def is_held(self) -> bool:
        """A key takes the cards out of the hand."""
        return self._is_held and self._screen.slide is self

    def follow(self, x: int, y: int) -> None:
        left, first, last = self._lay_at
        room = self._screen.shell.layout.width - self.spread.faces.width
        down = max(1 - first, y - self._grip[1])
        left = max(0, min(left + x - self._grip[0], room))
        self.start = self.end = left, first + down, last + down

    def drop(self, x: int, y: int) -> None:
        """On whatever the card or the finger is over. A wrong drop is no mistake."""
        self.follow(x, y)
        middle = self.start[0] + self.spread.faces.width // 2, self.start[1] + HEIGHT // 2
        misses = [
            (min(_miss(box, *middle), _miss(box, x, y)), _miss(box, *middle), move, pile)
            for box, move, pile in self._drops
        ]
        miss, _, move, pile = min(misses)
        self._let_go(move if miss <= _REACH else NO_MOVE, pile)

    def put_back(self) -> None:
        self._let_go(NO_MOVE, self._source)

    def _let_go(self, move: int, pile: int) -> None:
        screen, held_at, self._is_held = self._screen, self.start, False
        screen.end_animation()
        depth = screen.game.depth()
        if move != NO_MOVE:
            screen.make(move)
        if screen.shell.settings["motion"]:
            has_moved = screen.game.depth() > depth  # A lesson may have refused.
            self.wanted = self.spread.piles() if self._may_set_others_off else []
            self.lift(self._source, self.cards)
            self.fly_to(pile if has_moved else self._source)
            self.start, screen.slide = held_at, self


def _miss(box: "Box", x: int, y: int) -> int:
    left, top, width, height = box
    return max(0, left - x, x - left - width + 1, top - y, y - top - height + 1)
