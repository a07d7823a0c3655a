"""Slides the cards from where they are shown to where the game has them, one flight at a time.

It needs no word of the move, so an undo, Auto-up and any maker's rules all slide alike.
"""

from pocketdeck.compat import Any
from pocketdeck.graphics.scene import Scene
from pocketdeck.shell.layout import OVERLAY_LAYER
from pocketdeck.solitaire.screens.faces import FREE, HEIGHT, SHADOW

_FIRST_MS, _QUICKEST_MS = 120, 30
_LONGEST_FRAME_MS = 30  # After a stall it goes on from where it was.
_NO_PILE = -1

TYPE_CHECKING = False
if TYPE_CHECKING:
    Spot = tuple[int, int, int]  # Of a run: its left, and the tops of its first and last cards.


class Slide:
    def __init__(self, spread: Any) -> None:
        self.spread = spread
        self.wanted = spread.piles()
        self.cards: list[int] = []  # Those in the air, which are in none of `spread.shown`.
        self.start = self.end = (0, 0, 0)
        self._target = _NO_PILE
        self._ms, self._left_ms = _FIRST_MS, 0

    def tick(self, ms: int) -> bool:
        """Returns whether any card is still on its way."""
        self._left_ms -= min(ms, _LONGEST_FRAME_MS)
        if self._left_ms <= 0:
            self._land()
            self._take_off()
        return bool(self.cards)

    def draw(self, scene: Scene) -> None:
        x, first, last = self._now(0), self._now(1), self._now(2)
        if not scene.layer(OVERLAY_LAYER, (self.cards[0] * 256 + last) * 512 + x):
            return
        faces, gaps = self.spread.faces, len(self.cards) - 1
        for at in range(0 if last > first else gaps, gaps + 1):
            y = min(first + (last - first) * at // (gaps or 1), scene.height - HEIGHT)
            scene.box(x, y - 1, faces.width, 6, SHADOW, 3)
            scene.card(faces.designs[FREE], self.cards[at], x, y)

    def lift(self, source: int, cards: list[int]) -> None:
        spread, pile = self.spread, self.spread.shown[source]
        self.cards = cards
        self.start = self._spot_in(source, pile)
        spread.shown[source] = [card for card in pile if card not in cards]
        spread.version += 1

    def fly_to(self, target: int) -> None:
        self._target, self._left_ms = target, self._ms
        self.end = self._spot_in(target, self.spread.shown[target] + self.cards)

    def _now(self, measure: int) -> int:
        """It slows as it arrives."""
        way, left = self.start[measure] - self.end[measure], self._left_ms
        return self.end[measure] + way * left * left // (self._ms * self._ms)

    def _spot_in(self, number: int, pile: list[int]) -> "Spot":
        cards, corner_of = self.cards, self.spread.corner_of
        x, last = corner_of(number, pile.index(cards[-1]), len(pile))
        return x, corner_of(number, pile.index(cards[0]), len(pile))[1] if cards[1:] else last, last

    def _land(self) -> None:
        if self.cards:
            self.spread.shown[self._target] = self.spread.shown[self._target] + self.cards
            self.spread.version += 1
            self.cards, self._ms = [], max(_QUICKEST_MS, self._ms * 7 // 8)

    def _take_off(self) -> None:
        """Cards that lie uncovered go first, and of those the ones for the lowest pile."""
        shown, flights = self.spread.shown, []
        for target, pile in enumerate(self.wanted):
            if pile == shown[target]:
                continue
            length = len(shown[target])
            if pile[:length] == shown[target]:
                source = self._source_of(pile[length])
                if source != _NO_PILE:
                    cards = self._run_from(source, target, pile[length:])
                    flights.append((shown[source][-1] not in cards, length, source, target, cards))
        if flights:
            _, _, source, target, cards = min(flights)
            self.lift(source, cards)
            self.fly_to(target)

    def _source_of(self, card: int) -> int:
        for number, pile in enumerate(self.spread.shown):
            if card in pile and card not in self.wanted[number]:
                return number
        return _NO_PILE

    def _run_from(self, source: int, target: int, cards: list[int]) -> list[int]:
        """The first of these, and those after it that can go with it."""
        count = 1
        if self.spread.go_together(source, target):
            while count < len(cards) and cards[count] in self.spread.shown[source]:
                count += 1
        return cards[:count]
