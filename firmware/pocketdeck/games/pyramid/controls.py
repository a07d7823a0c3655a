"""Picking cards on a table: what the game and the lesson have in common."""

from pocketdeck.compat import const
from pocketdeck.games.pyramid.cards import KING, value
from pocketdeck.games.pyramid.cursor import TO_THE_CORNER, TO_THE_PILES, nearest, neighbour
from pocketdeck.games.pyramid.rules import DEAL, INVALID, match, places_of
from pocketdeck.games.pyramid.table import CARDS, FELT, PICKED, Table
from pocketdeck.graphics.colours import CORAL
from pocketdeck.shell import sound
from pocketdeck.shell.keys import LEFT, PAD, RIGHT, A, X
from pocketdeck.shell.screen import IDLE_TICK_MS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.pyramid.rules import Pyramid
    from pocketdeck.shell.loop import Shell

NOTHING = const(-1)
_LEAVING_MS = const(160)
_INVALID_MS = const(900)
_DEAL_TUNE = (1175, 25)


class TableScreen(Screen):
    background = FELT
    sheet = CARDS
    chords: tuple[int, ...] = (TO_THE_PILES, TO_THE_CORNER)

    def __init__(self, shell: "Shell", game: "Pyramid") -> None:
        super().__init__(shell)
        self.game = game
        self.table = Table(shell.scene.width)
        self.cursor = self._cursor_before = 21  # The lower left corner.
        self.picked = NOTHING
        self.playable: list[int] = []
        self.animation_ms = 0
        self.refresh()

    def press(self, key: int) -> None:
        if key & PAD:
            self._cursor_before = self.cursor
            self.cursor = neighbour(self.playable, self.cursor, key)
        elif key == A:
            self._enter()
        elif key == X and self.game.can_deal():
            self.make(DEAL)
        elif key == X:
            self.shell.messages.say("No passes left, but a match remains")

    def repeat(self, key: int) -> None:
        if key in (LEFT, RIGHT):
            self.press(key)

    def chord(self, keys: int) -> None:
        self.cursor = neighbour(self.playable, self._cursor_before, keys)

    def tick(self, ms: int) -> bool:
        if not self.animation_ms:
            return False
        self.animation_ms -= ms
        if self.animation_ms > 0:
            return False
        self.end_animation()
        return True

    def next_tick_ms(self) -> int:
        return min(self.animation_ms or IDLE_TICK_MS, IDLE_TICK_MS)

    def is_busy(self) -> bool:
        return self.animation_ms > 0

    def end_animation(self) -> None:
        self.animation_ms = 0
        self.table.leaving = {}
        self.table.version += 1

    def make(self, move: int) -> None:
        """Play a legal move, or INVALID."""
        shell = self.shell
        if move == INVALID:
            shell.messages.say("INVALID", CORAL, _INVALID_MS)
            shell.sound.play(sound.WRONG)
        else:
            shell.messages.clear()
            shell.sound.play(_DEAL_TUNE if move == DEAL else sound.MATCH)
        if move < INVALID:
            self.table.leaving = {place: self.game.card_at(place) for place in places_of(move)}
            self.animation_ms = _LEAVING_MS
        self.game.play(move)
        self.refresh()

    def refresh(self) -> None:
        """Catch up with a change in the game."""
        self.playable = self.game.playable()
        self.cursor = self._cursor_before = nearest(self.playable, self.cursor)
        self.pick(NOTHING)
        self.table.marks = {}

    def pick(self, place: int) -> None:
        self.table.marks.pop(self.picked, None)
        self.picked = place
        if place != NOTHING:
            self.table.marks[place] = PICKED
        self.table.version += 1

    def _enter(self) -> None:
        first, second = self.picked, self.cursor
        if first == NOTHING and value(self.game.card_at(second)) == KING:
            self.make(match(second, second))
        elif first in (NOTHING, second):
            self.pick(second if first == NOTHING else NOTHING)
            self.shell.sound.play(sound.PICK)
        else:
            self.make(match(first, second) if self.game.is_match(first, second) else INVALID)
