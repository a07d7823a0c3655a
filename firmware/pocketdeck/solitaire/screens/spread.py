"""How a solitaire's cards and piles lie on the table. Each game says where, and how to steer."""

from pocketdeck.compat import Any
from pocketdeck.graphics.colours import CREAM, CURSOR, GOLD
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import tr
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.rules import DEAL, NO_CARD, NO_MOVE
from pocketdeck.solitaire.screens.faces import FREE, HEIGHT, HINTED, Faces

NOTHING = NO_MOVE  # Also no place, and the look of a place with no card.
TOP = HEADER + 4  # Where the highest cards lie.
_BY_THE_SCORE = 48, 1  # Where a card goes that leaves the game.
_COUNT_WIDTH, _RUN_WIDTH, _GAP = 24, 66, 5


class Spread:
    """Where a solitaire's cards lie, how each looks, and what the pad and A do."""

    chords: tuple[int, ...] = ()
    rows = 0  # They are dealt one after another.
    across = 7  # Cards in its widest row. Over seven, they are narrower.
    first_place = 0  # Where the cursor starts.
    hides_stock = False
    run_y = 0
    # Each place's left and top: those of the cards laid out, then the stock's and the waste's.
    x: list[int]
    y: list[int]

    def __init__(self, screen: Screen, game: Any) -> None:
        self.game, layout = game, screen.shell.layout
        pitch = min(layout.column, layout.width // self.across)
        self.faces = Faces(pitch, four_colours=screen.shell.settings["four-colours"])
        self.looks: list[int] = []  # What `coverage` gave last.
        self._resting_looks: list[int] = []  # The same, when the cards last came to rest.
        self.marks: dict[int, int] = {}  # The look of a place that is picked or hinted.
        self.shown: list[list[int]] = []  # By place. It lags the game during a slide.
        self.version = 0  # Add one after any change to these, or to the game.
        # Its layers.
        self._gate = screen.reserve()  # Holds nothing. Its key says whether any card needs a look.
        self._cards = screen.reserve(game.size + 2)
        self._stock_count = screen.reserve()
        self._waste_count = screen.reserve()
        self._run = screen.reserve()
        self._cursor = screen.reserve()

    def coverage(self, rows: int) -> list[int]:
        """The look of each card laid out, or NOTHING, if only these rows have been dealt."""
        raise NotImplementedError

    def neighbour(self, playable: list[int], place: int, keys: int) -> int:
        """Where a direction or one of `chords` takes the cursor."""
        raise NotImplementedError

    def move_at(self, picked: int, place: int) -> int:
        """The move that A makes, or NOTHING if it only picks a card or puts it back."""
        raise NotImplementedError

    def explain(self, picked: int, place: int) -> str:
        """Why `move_at` gave INVALID."""
        raise NotImplementedError

    def point_at(self, move: int, cursor: int) -> int:
        """Light a move's cards, and return where the cursor should be."""
        places = () if move == DEAL else self.game.places(move)
        self.marks = dict.fromkeys(places, HINTED)
        return places[0] if places else cursor

    def after_a_pick(self, picked: int, cursor: int) -> int:
        """Where the cursor goes when a card has been picked, or put back."""
        return cursor

    def nearest(self, playable: list[int], place: int) -> int:
        """Where the cursor settles after the cards have changed."""
        if place in playable or not playable:
            return place
        size, x = self.game.size, self.x
        if place >= size:
            return playable[-1]
        return min(playable, key=lambda to: abs(x[to] - x[place]) if to < size else 999)

    def piles(self) -> list[list[int]]:
        """What a slide is to make of `shown`. The last holds the cards that leave the game.

        A pair that leaves only meets, and then goes at `catch_up`.
        """
        piles, shown = self._as_in_the_game(), self.shown
        changed = [place for place in range(len(piles)) if piles[place] != shown[place]]
        before = [card for place in changed for card in shown[place]]
        after = [card for place in changed for card in piles[place]]
        shown[-1] = [card for card in after if card not in before]  # An undo brings these back.
        places = [place for place in changed if shown[place] and shown[place][-1] not in after]
        leaving = [shown[place][-1] for place in places]
        if len(places) == 2:
            piles[places[1]] = shown[places[1]] + leaving[:1]
        else:
            piles[-1] = leaving
        return piles

    def catch_up(self) -> None:
        """Show every card where the game has it."""
        self.shown, self._resting_looks = self._as_in_the_game(), self.looks
        self.version += 1

    def corner_of(self, pile: int, at: int, length: int) -> tuple[int, int]:
        """Of the card at this index of one of `piles`, when that is so long."""
        return (self.x[pile], self.y[pile]) if pile < len(self.x) else _BY_THE_SCORE

    def go_together(self, source: int, target: int) -> bool:
        """Whether several cards slide as one between these of `piles`."""
        return {source, target} == {self.game.size, self.game.size + 1}

    def draw(self, scene: Scene, cursor: int) -> None:
        if scene.layer(self._gate, self.version):
            self.draw_cards(scene)
            self._draw_counts(scene)
        if scene.layer(self._cursor, cursor) and cursor != NOTHING:
            x, width = self.x[cursor] - 2, self.faces.width + 4
            x = 0 if x < 0 else min(x, scene.width - width)
            scene.frame(x, self.y[cursor] - 2, width, HEIGHT + 4, CURSOR)

    def draw_cards(self, scene: Scene) -> None:
        for place, look in enumerate(self.looks):
            pile, resting = self.shown[place], self._resting_looks[place]
            if not pile or (look == NOTHING and self.game.card_at(place) != NO_CARD):
                scene.layer(self._cards + place, NOTHING)  # It has gone, or is still to be dealt.
                continue
            if resting < look:  # A card is uncovered at once, but covered only as its cover lands.
                look = resting
            if look <= FREE:
                look = self.marks.get(place, FREE)
            if scene.layer(self._cards + place, look << 8 | pile[-1]):
                scene.card(self.faces.designs[look], pile[-1], self.x[place], self.y[place])
        self._draw_pile(scene, self.game.size)
        self._draw_pile(scene, self.game.size + 1)

    def _as_in_the_game(self) -> list[list[int]]:
        game = self.game
        piles = [[] if card == NO_CARD else [card] for card in map(game.card_at, range(game.size))]
        return piles + [game.stock[:], game.waste[:], []]

    def _draw_pile(self, scene: Scene, place: int) -> None:
        game, is_stock = self.game, place == self.game.size
        card = self.shown[place][-1] if self.shown[place] else NO_CARD
        look = self.marks.get(place, FREE)
        can_deal = card == NO_CARD and game.can_deal()
        if not scene.layer(self._cards + place, (card, look, can_deal)):
            return
        if card == NO_CARD:
            self.faces.draw_hollow(scene, self.x[place], self.y[place], is_stock, can_deal)
        elif is_stock and self.hides_stock:
            self.faces.draw_back(scene, self.x[place], self.y[place])
        else:
            scene.card(self.faces.designs[look], card, self.x[place], self.y[place])

    def _draw_counts(self, scene: Scene) -> None:
        game, y = self.game, self.y[-1]
        if scene.layer(self._stock_count, len(game.stock)):
            x = self.x[-2] + self.faces.width + _GAP
            scene.number(len(game.stock), x, y, _COUNT_WIDTH, CREAM)
        if scene.layer(self._waste_count, len(game.waste)):
            x = self.x[-1] - _GAP - _COUNT_WIDTH
            scene.number(len(game.waste), x, y, _COUNT_WIDTH, CREAM, END)
        if scene.layer(self._run, game.run) and game.run:
            x = scene.width - _RUN_WIDTH - 6
            scene.text(
                tr("Run {number}").format(number=game.run), x, self.run_y, _RUN_WIDTH, GOLD, END
            )
