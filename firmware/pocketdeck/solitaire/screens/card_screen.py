"""Steering and playing cards on a spread: what a game, a lesson and a demonstration share."""

from pocketdeck.compat import Any
from pocketdeck.graphics.colours import CORAL
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell import sound
from pocketdeck.shell.game.table import GameShell, Table
from pocketdeck.shell.keys import LEFT, RIGHT, X
from pocketdeck.shell.layout import OVERLAY_LAYER
from pocketdeck.shell.screen import Actions
from pocketdeck.solitaire.rules import DEAL, INVALID, NO_MOVE, NO_PLACE, Solitaire
from pocketdeck.solitaire.screens.faces import CARDS, FELT, PICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.screens.spread import Spread

_SCALE = (24, 27, 30, 32, 36, 40, 45, 48)  # A major one, in 24ths of its first note.
_DEAL_TUNE = (1175, 25)


class CardScreen(Table):
    background = FELT
    sheet = CARDS
    cannot_deal = phrase("No more to deal. A card still fits!")
    invalid_ms = 900  # How long the reason shows.
    _has_changed = False  # Whether the game has, and the cards have yet to set off.

    def __init__(self, shell: GameShell, game: Solitaire, spread: "type[Spread]") -> None:
        super().__init__(shell)
        self.game = game
        self.spread = spread(self, game)
        self.chords = spread.chords
        self.cursor = self._cursor_before = spread.first_place
        self.picked = NO_PLACE
        self.playable: list[int] = []
        self.slide: Any = None  # While cards are on their way.
        self.refresh()
        self._come_to_rest()

    def appear(self) -> None:
        if not self.session:
            self.shell.make_room()

    def dealing(self) -> "Actions":
        """X's action, if it has one."""
        return ((X, phrase("Deal"), self.deal),) if self.game.has_a_stock() else ()

    def steer(self, key: int) -> None:
        self._cursor_before = self.cursor
        self.cursor = self.spread.neighbour(self.playable, self.cursor, key)

    def enter(self) -> None:
        move = self.spread.move_at(self.picked, self.cursor)
        if move == NO_MOVE:
            self.pick(self.cursor if self.picked == NO_PLACE else NO_PLACE)
            self.shell.sound.play(sound.PICK)
        else:
            self.make(move)

    def deal(self) -> None:
        if self.game.can_deal():
            self.make(DEAL)
        else:
            self.shell.messages.say(self.cannot_deal)

    def repeat(self, key: int) -> None:
        if key in (LEFT, RIGHT):
            self.press(key)

    def chord(self, keys: int) -> None:
        self.cursor = self.spread.neighbour(self.playable, self._cursor_before, keys)

    def after_event(self) -> None:
        """A slide's code loads here, as a key's own calls leave too little of the stack."""
        if self._has_changed:
            self._has_changed = False
            if self.shell.settings["motion"] and not self.slide:  # A dropped card has its own.
                from pocketdeck.solitaire.screens.slide import Slide

                self.slide = Slide(self.spread)
            if not (self.slide and self.slide.tick(0)):
                self.end_animation()
        super().after_event()

    def tick(self, ms: int) -> bool:
        if not self.slide:
            return False
        if not self.slide.tick(ms):
            self.end_animation()
        return True

    def is_moving(self) -> bool:
        return bool(self.slide)

    def is_busy(self) -> bool:
        return self._has_changed or bool(self.slide)

    def end_animation(self) -> None:
        """Every card is shown where it belongs."""
        self._come_to_rest()

    def draw_cards(self, scene: Scene, cursor: int) -> None:
        self.spread.draw(scene, cursor)
        if self.slide:
            self.slide.draw(scene)
        else:
            scene.layer(OVERLAY_LAYER, None)

    def _come_to_rest(self) -> None:
        self.slide, self._has_changed = None, False
        self.spread.catch_up()

    def show_rows(self, rows: int) -> None:
        self.spread.looks = self.spread.coverage(rows)
        self.spread.version += 1

    def make(self, move: int) -> None:
        """Play a legal move, or INVALID."""
        shell, game = self.shell, self.game
        if self.slide:
            self._come_to_rest()
        if move == INVALID:
            why = self.spread.explain(self.picked, self.cursor)
            shell.messages.say(tr("INVALID: {why}").format(why=tr(why)), CORAL, self.invalid_ms)
            shell.sound.play(sound.WRONG)
        else:
            shell.messages.clear()
            shell.sound.play(_DEAL_TUNE if move == DEAL else _risen(game.run))
        if self.session:
            shell.play(move)
        else:
            game.play(move)
        self.refresh()

    def refresh(self) -> None:
        """Catch up with a change in the game. The cards then slide to their places."""
        self.playable = self.game.playable()
        self.cursor = self._cursor_before = self.spread.nearest(self.playable, self.cursor)
        self.picked = NO_PLACE
        self.spread.marks = {}
        self.show_rows(self.spread.rows)
        self._has_changed = True

    def pick(self, place: int) -> None:
        self.spread.marks.pop(self.picked, None)
        self.picked = place
        if place != NO_PLACE:
            self.spread.marks[place] = PICKED
        self.cursor = self.spread.after_a_pick(place, self.cursor)
        self.spread.version += 1


def _risen(run: int) -> tuple[int, ...]:
    """The tune of a match, a note higher for each one before it in the run."""
    tune = list(sound.MATCH)
    for at in range(0, len(tune), 2):
        tune[at] = tune[at] * _SCALE[min(run, len(_SCALE) - 1)] // _SCALE[0]
    return tuple(tune)
