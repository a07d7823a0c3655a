"""A banked deal plays itself to a win."""

from pocketdeck.compat import const
from pocketdeck.games.pyramid.controls import NOTHING, TableScreen
from pocketdeck.games.pyramid.rules import DEAL, Pyramid, places_of
from pocketdeck.games.pyramid.table import HINTED
from pocketdeck.shell import sound
from pocketdeck.shell.keys import A, B
from pocketdeck.shell.menu import draw_paragraph
from pocketdeck.shell.screen import OVERLAY_SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.pyramid.play import Play
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.screen import Labels

_MATCH_MS = const(900)
_DEAL_MS = const(450)


class Watch(TableScreen):
    name = "watch"
    title = "How it is won"
    labels: "Labels" = ((A, "Next move"), (B, "Back"))
    chords = ()

    def __init__(self, play: "Play") -> None:
        super().__init__(play.shell, Pyramid(play.game.deck, play.game.shuffled))
        self._line = play.winning_line() or iter(())
        self._show_next()

    def press(self, key: int) -> None:
        if key == B or (key == A and self._move == NOTHING):
            self.shell.close()
        elif key == A:
            self._go_on()

    def tick(self, ms: int) -> bool:
        changed = super().tick(ms)
        if self._move == NOTHING:
            return changed
        self._wait_ms -= ms
        if self._wait_ms <= 0:
            self._go_on()
        return True

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        self.table.draw(scene, self.game, NOTHING)
        if scene.part(OVERLAY_SLOT, self._move == NOTHING) and self._move == NOTHING:
            draw_paragraph(scene, f"Won, with {self.game.score} points", 100, 200)

    def end_animation(self) -> None:
        super().end_animation()
        if 0 <= self._move < DEAL:
            self.table.marks = dict.fromkeys(places_of(self._move), HINTED)

    def _go_on(self) -> None:
        self.table.leaving = {}
        self.make(self._move)
        self._show_next()

    def _show_next(self) -> None:
        self._move = NOTHING
        for move in self._line:  # MicroPython's `next` takes no default.
            self._move = move
            break
        self._wait_ms = _DEAL_MS if self._move == DEAL else _MATCH_MS
        if not self.animation_ms:
            self.end_animation()
        if self._move == NOTHING:
            self.labels = ((A, "Done"),)
            self.shell.sound.play(sound.WIN)
