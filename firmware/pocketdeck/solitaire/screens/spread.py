"""How a solitaire's cards and piles lie on the table. Each game says where, and how to steer."""

from pocketdeck.compat import Any
from pocketdeck.graphics.colours import CREAM, CURSOR, GOLD
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import tr
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.rules import DEAL, NO_CARD, NO_MOVE
from pocketdeck.solitaire.screens.faces import FREE, HEIGHT, HINTED, MATCHED, Faces

NOTHING = NO_MOVE  # Also no place, and the look of a place with no card.
TOP = HEADER + 4
_COUNT_WIDTH, _RUN_WIDTH, _GAP = 24, 66, 5


class Spread:
    chords: tuple[int, ...] = ()
    rows = 0
    across = 7  # Cards in its widest row. Over seven, they are narrower.
    first_place = 0  # Where the cursor starts.
    hides_stock = False
    run_y = 0
    # Each place's left and top: those of the cards laid out, then the stock's and the waste's.
    x: list[int]
    y: list[int]

    def __init__(self, screen: Screen, game: Any) -> None:
        self.game, layout = game, screen.shell.layout
        self.faces = Faces(min(layout.column, layout.width // self.across))
        self.looks: list[int] = []  # What `coverage` gave when the cards last came to rest.
        self.marks: dict[int, int] = {}  # The look of a place that is picked or hinted.
        self.leaving: dict[int, int] = {}  # The card of a place that has just been matched.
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
            if look == FREE:
                look = self._look_of_a_free_card(place)
            if scene.layer(self._cards + place, look) and look != NOTHING:
                card = self.game.deck[place]
                scene.card(self.faces.designs[look], card, self.x[place], self.y[place])
        self._draw_pile(scene, self.game.size)
        self._draw_pile(scene, self.game.size + 1)

    def _look_of_a_free_card(self, place: int) -> int:
        return MATCHED if place in self.leaving else self.marks.get(place, FREE)

    def _draw_pile(self, scene: Scene, place: int) -> None:
        game, is_stock = self.game, place == self.game.size
        card = self.leaving.get(place, game.card_at(place))
        look = self._look_of_a_free_card(place)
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
