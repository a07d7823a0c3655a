"""Steering among piles, and the move that A makes. A place is `place_in(pile, depth)`."""

from pocketdeck.compat import Any
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase, tr_count
from pocketdeck.piles.game import PileGame
from pocketdeck.piles.kinds import COLUMN, FOUNDATION, STOCK, WASTE
from pocketdeck.piles.packing import (
    FINISH_PLACE,
    FOLLOWED,
    TO_A_CELL,
    UP,
    card_of,
    depth_at,
    move_of,
    pile_at,
    place_in,
)
from pocketdeck.piles.view import PileView
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.rules import DEAL, FINISH, INVALID, NO_CARD, NO_MOVE, NO_PLACE
from pocketdeck.solitaire.screens.faces import HINTED, PICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.screens.spread import Spread as AnySpread
else:
    AnySpread = object


class PileSpread(AnySpread):
    """It has no use for `Spread`'s own drawing, which would cost the heap 3 KB."""

    chords = ()
    rows, first_place = 1, 0
    game: PileGame

    def __init__(self, screen: Screen, game: Any) -> None:
        self.game = game
        self._gate = screen.reserve()  # Holds nothing. Its key says whether any pile needs a look.
        self.view = PileView(screen, game)
        self.faces, self.shown = self.view.faces, self.view.shown
        self.corner_of = self.view.corner_of  # type: ignore[method-assign]
        self.marks, self.version = {}, 0
        self.offered: list[int] = []  # The moves between which the player is being asked.
        self.can_finish = False
        self._has_the_button = getattr(screen, "has_a_finish_button", False)
        self._asked_at, self._hinted = NO_PLACE, NO_MOVE
        self._moves_made = game.forgotten + game.depth()

    def card_at(self, place: int) -> int:
        pile = self.game.piles[pile_at(place)] if place >= 0 else []
        return pile[-1 - depth_at(place)] if pile else NO_CARD

    def place_of(self, card: int) -> int:
        source = self.game.pile_of(card)
        pile = self.game.piles[source]
        return place_in(source, len(pile) - 1 - pile.index(card))

    def target_of(self, move: int) -> int:
        return place_in(self.game.pile_for(move))

    def coverage(self, rows: int) -> list[int]:
        return []

    def neighbour(self, playable: list[int], place: int, keys: int) -> int:
        game, x, pile = self.game, self.view.x, pile_at(place)
        step = 1 if keys in (RIGHT, DOWN) else -1
        if self.offered:
            places = [self.target_of(move) for move in self.offered]
            return places[(places.index(place) + step) % len(places)]
        if place == FINISH_PLACE:
            return place_in(len(x) - 1)
        row, other_row = range(len(game.columns)), range(len(game.columns), len(x))
        if pile >= len(row):
            row, other_row = other_row, row
        if keys in (LEFT, RIGHT):
            return place_in(row[(pile - row[0] + step) % len(row)])
        if game.kinds[pile] != COLUMN:
            if step < 0 and self.can_finish:
                return FINISH_PLACE
        elif 0 <= depth_at(place) - step < len(game.columns[pile]) - game.hidden[pile]:
            return place_in(pile, depth_at(place) - step)
        return place_in(_nearest(x, x[pile], other_row))

    def moves_from(self, place: int, every_one: bool = False) -> list[int]:
        """Those worth asking about. A column's last card that has none stands for its whole run."""
        game, source, card = self.game, pile_at(place), self.card_at(place)
        if card == NO_CARD:
            return []
        if every_one:
            return [move_of(card, to) for to in game.destinations(card)]
        pile, cards = game.piles[source], [card]
        if not depth_at(place):
            cards += pile[game.first_free(source) : -1]
        parking: list[int] = []
        for card in cards:
            places = game.destinations(card)
            if places[:1] == [UP] and game.is_safe(card):
                return [move_of(card, UP)]
            empty = [to for to in places if to < TO_A_CELL and not game.columns[to]]
            is_a_whole_column = game.kinds[source] == COLUMN and pile[0] == card
            places = [to for to in places if to not in empty[0 if is_a_whole_column else 1 :]]
            last_resorts = [TO_A_CELL] + ([] if game.column_rule.kings_only else empty)
            if moves := [move_of(card, to) for to in places if to not in last_resorts]:
                return moves
            parking = parking or [move_of(card, to) for to in places]
        return parking

    def move_at(self, picked: int, place: int) -> int:
        for move in self.offered:
            if self.target_of(move) == place:
                return move
        if place == FINISH_PLACE:
            return FINISH
        if self.game.kinds[pile_at(place)] == STOCK:
            return DEAL if self.game.can_deal() else INVALID
        if self._hinted != NO_MOVE and place == self.place_of(card_of(self._hinted)):
            return self._hinted
        moves = self.moves_from(place)
        return NO_MOVE if moves[1:] else moves[0] if moves else INVALID

    def explain(self, picked: int, place: int) -> str:
        game, card, pile = self.game, self.card_at(place), pile_at(place)
        if card == NO_CARD:
            return phrase("nothing is here")
        if depth_at(place) and len(game.piles[pile]) - depth_at(place) <= game.first_free(pile):
            return phrase("it is covered")
        for home in game.homes_of(card):
            most = home in game.tops() and game.longest_run(home == NO_CARD)
            if 0 < most <= depth_at(place):
                return tr_count("only {count} card can move", "only {count} cards can move", most)
        return phrase("it fits nowhere")

    def after_a_pick(self, picked: int, cursor: int) -> int:
        if picked == NO_PLACE:
            cursor = self._asked_at if self.offered else cursor
            self.offered, self.marks, self._hinted = [], {}, NO_MOVE
            return cursor
        self._asked_at, self.offered = cursor, self.offered or self.moves_from(picked)
        look = self.marks[picked]
        self.marks = {self.target_of(move): HINTED for move in self.offered}
        self.marks[self.place_of(card_of(self.offered[0]))] = look
        return self.target_of(self.offered[0])

    def point_at(self, move: int, cursor: int) -> int:
        self.version += 1
        if move in (FINISH, DEAL):
            return FINISH_PLACE if move == FINISH else place_in(self.game.kinds.index(STOCK))
        self._hinted, source = move, self.place_of(card_of(move))
        self.marks = {source: PICKED, self.target_of(move): HINTED}
        return source

    def nearest(self, playable: list[int], place: int) -> int:
        """It follows a deal to the waste, and goes to the button as the win becomes certain."""
        game, could_finish = self.game, self.can_finish
        place, made = self._asked_at if self.offered else place, game.forgotten + game.depth()
        has_dealt = made > self._moves_made and game.moves[-1] in (DEAL, DEAL + FOLLOWED)
        self.offered, self._hinted, self._moves_made = [], NO_MOVE, made
        self.can_finish = self._has_the_button and game.is_decided() and not game.is_won()
        if self.can_finish and (place == FINISH_PLACE or not could_finish):
            return FINISH_PLACE
        pile = pile_at(max(0, place))
        if has_dealt and WASTE in game.kinds and game.kinds[pile] != STOCK:
            pile = game.kinds.index(WASTE)
        return place_in(pile)

    def piles(self) -> list[list[int]]:
        return self.game.piles

    def catch_up(self) -> None:
        for number, pile in enumerate(self.game.piles):
            if pile != self.shown[number]:
                self.shown[number] = pile[:]
        self.version += 1

    def go_together(self, source: int, target: int) -> bool:
        is_at_the_foundations = FOUNDATION in (self.game.kinds[source], self.game.kinds[target])
        return self.game.foundation_rule.whole_suits or not is_at_the_foundations

    def draw(self, scene: Scene, cursor: int) -> None:
        cursor = NO_PLACE if cursor == FINISH_PLACE else cursor
        is_inside = cursor > 0 and depth_at(cursor) and self.view.is_closed_up(pile_at(cursor))
        focus = cursor if is_inside else NO_PLACE
        if scene.layer(self._gate, (self.version, focus)):
            self.view.draw_piles(scene, self.marks, focus)
        self.view.draw_cursor(scene, cursor)


def _nearest(x: list[int], to: int, piles: range) -> int:
    return min(piles, key=lambda pile: abs(x[pile] - to))
