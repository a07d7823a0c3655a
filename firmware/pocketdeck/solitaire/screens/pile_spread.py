"""Steering among piles, and the move that A makes. A place is as `Piles.card_at` takes it."""

from pocketdeck.compat import Any
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.piles import UP, move_of
from pocketdeck.solitaire.rules import DEAL, FINISH, INVALID, NO_CARD, NO_MOVE, NO_PLACE
from pocketdeck.solitaire.screens.faces import HINTED
from pocketdeck.solitaire.screens.pile_view import PileView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.screens.spread import Spread as AnySpread
else:
    AnySpread = object

FINISH_PLACE = 15 << 4  # The button in the header, once the win is certain.


class PileSpread(AnySpread):
    """It has no use for `Spread`'s own drawing, which would cost the heap 3 KB."""

    chords = ()
    rows, first_place = 1, 0

    def __init__(self, screen: Screen, game: Any) -> None:
        self.game, self._count = game, len(game.columns)
        self._gate = screen.reserve()  # Holds nothing. Its key says whether any pile needs a look.
        self.view = PileView(screen, game)
        self.view.lay_out(screen)
        self.faces = self.view.faces
        self.marks, self.leaving, self.version = {}, {}, 0
        self.offered: list[int] = []  # The moves between which the player is being asked.
        self.can_finish = False
        self._asked_at, self._hinted = NO_PLACE, NO_MOVE
        self._moves = len(game.moves)

    def coverage(self, rows: int) -> list[int]:
        return []

    def neighbour(self, playable: list[int], place: int, keys: int) -> int:
        pile, count, total = place >> 4, self._count, len(self.game.piles)
        step = 1 if keys in (RIGHT, DOWN) else -1
        if self.offered:
            places = [self.game.pile_for(move) << 4 for move in self.offered]
            return int(places[(places.index(place) + step) % len(places)])
        if place == FINISH_PLACE:
            return total - 1 << 4
        if keys in (LEFT, RIGHT):
            first, length = (0, count) if pile < count else (count, total - count)
            return first + (pile - first + step) % length << 4
        if pile >= count:
            if step < 0 and self.can_finish:
                return FINISH_PLACE
            return (pile - count if pile < count + 2 else pile - total + count) << 4
        if 0 <= (place & 15) - step < len(self.game.columns[pile]) - self.game.hidden[pile]:
            return place - step
        return (count + min(pile, 1) if pile < count - 4 else pile + total - count) << 4

    def moves_from(self, place: int, every_one: bool = False) -> list[int]:
        """Those worth asking about. A column's last card that has none stands for its whole run."""
        game, pile = self.game, place >> 4
        card = game.card_at(place)
        if card == NO_CARD:
            return []
        places = game.destinations(card)
        if every_one:
            return [move_of(card, to) for to in places]
        if not (places or place & 15) and pile < self._count:
            card = game.columns[pile][game.hidden[pile]]
            places = game.destinations(card)
        if places[:1] == [UP] and game.is_safe(card):
            places = [UP]
        empty = [to for to in places if to != UP and not game.columns[to]]
        needless = empty[0 if pile < self._count and game.columns[pile][0] == card else 1 :]
        return [move_of(card, to) for to in places if to not in needless]

    def move_at(self, picked: int, place: int) -> int:
        for move in self.offered:
            if self.game.pile_for(move) == place >> 4:
                return move
        if place == FINISH_PLACE:
            return FINISH
        if place >> 4 == self._count:
            return DEAL if self.game.can_deal() else INVALID
        if self._hinted != NO_MOVE and place == self.game.place_of(self._hinted >> 4):
            return self._hinted
        moves = self.moves_from(place)
        return NO_MOVE if moves[1:] else moves[0] if moves else INVALID

    def explain(self, picked: int, place: int) -> str:
        return (
            phrase("nothing is here")
            if self.game.card_at(place) == NO_CARD
            else phrase("it fits nowhere")
        )

    def after_a_pick(self, picked: int, cursor: int) -> int:
        if picked == NO_PLACE:
            cursor = self._asked_at if self.offered else cursor
            self.offered, self.marks, self._hinted = [], {}, NO_MOVE
            return cursor
        self._asked_at, self.offered = cursor, self.offered or self.moves_from(picked)
        look = self.marks[picked]
        self.marks = {self.game.pile_for(move) << 4: HINTED for move in self.offered}
        self.marks[self.game.place_of(self.offered[0] >> 4)] = look
        return int(self.game.pile_for(self.offered[0]) << 4)

    def point_at(self, move: int, cursor: int) -> int:
        self.version += 1
        if move >= FINISH:
            return FINISH_PLACE if move == FINISH else self._count << 4
        self._hinted, source = move, self.game.place_of(move >> 4)
        self.marks = {source: HINTED, self.game.pile_for(move) << 4: HINTED}
        return int(source)

    def nearest(self, playable: list[int], place: int) -> int:
        """It follows a deal to the waste, and goes to the button as the win becomes certain."""
        game, could_finish = self.game, self.can_finish
        place = self._asked_at if self.offered else place
        has_dealt = len(game.moves) > self._moves and game.moves[-1] == DEAL
        self.offered, self._hinted, self._moves = [], NO_MOVE, len(game.moves)
        self.can_finish = game.is_decided() and not game.is_won()
        if self.can_finish and not could_finish:
            return FINISH_PLACE
        if has_dealt and place >> 4 != self._count:
            return self._count + 1 << 4
        return 0 if place == FINISH_PLACE and not self.can_finish else place & ~15

    def draw(self, scene: Scene, cursor: int) -> None:
        is_shown = cursor not in (NO_PLACE, FINISH_PLACE)
        focus = cursor if is_shown and cursor & 15 and self.view.is_folded(cursor >> 4) else 0
        if scene.layer(self._gate, self.version << 8 | focus):
            self.view.draw_piles(scene, self.marks, focus)
        self.view.draw_cursor(scene, cursor, is_shown)
