"""A banked deal plays itself to a win."""

from array import array

from pocketdeck.compat import Any, Callable, Iterator
from pocketdeck.graphics.colours import SKY
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase, tr_count
from pocketdeck.shell import sound
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import A, B
from pocketdeck.shell.layout import FOOTER, HEADER
from pocketdeck.shell.widgets.paragraph import draw_paragraph
from pocketdeck.solitaire.rules import DEAL, NO_MOVE, NO_PLACE, Solitaire
from pocketdeck.solitaire.screens.card_screen import CardScreen
from pocketdeck.solitaire.screens.faces import HEIGHT
from pocketdeck.solitaire.session import WATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.screens.spread import Spread

_ROW_IN_THE_PAUSE = 2  # After Resume and Hint.
_MATCH_MS = 900
_DEAL_MS = 450


def watch(play: Any) -> None:
    """The pause menu or the result makes room for this, and comes back after it."""
    shell = play.shell

    def leave() -> None:
        if shell.is_over:
            shell.close()
        else:
            shell.back_to_the_table(lambda table: table.pause(_ROW_IN_THE_PAUSE))

    shell.play(WATCH)
    shell.messages.say(phrase("Thinking..."), SKY)
    shell.draw()
    shell.back_to(play)
    # Worked out first, so that its game is not in memory beside the one that is shown.
    line = iter(shell.think(_worked_out(play.winning_line() or ())))
    shell.make_room()  # Whatever was loaded to think and to save can go.
    shell.open(Watch(shell, play.session.just_dealt(), play.spread_type(), line, leave))


def _worked_out(moves: Any) -> Any:
    line = array("H")
    for move in moves:
        line.append(move)
        yield
    return line


class Watch(CardScreen):
    name = "watch"
    sleep_after_ms = 300_000  # The longest win takes over two minutes.
    title = phrase("How it is won")

    def __init__(
        self,
        shell: GameShell,
        game: Solitaire,
        spread: "type[Spread]",
        line: Iterator[int],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(shell, game, spread)
        self.chords = ()
        self.actions = (
            (A, phrase("Next move"), self._go_on),
            (B, phrase("Back"), leave),
        )
        self._line, self._leave = line, leave
        self._words_layer = self.reserve()
        self._read_the_next_move()
        self.end_animation()

    def tick(self, ms: int) -> bool:
        has_changed = super().tick(ms)
        self._wait_ms -= ms
        if self._wait_ms > 0 or self._move == NO_MOVE:
            return has_changed
        self._go_on()
        return True

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        self.draw_cards(scene, NO_PLACE)
        is_done = self._move == NO_MOVE and not self.slide
        if scene.layer(self._words_layer, is_done) and is_done:
            words = tr_count("Won, with {count} point", "Won, with {count} points", self.game.score)
            draw_paragraph(scene, words, HEADER + HEIGHT, FOOTER)

    def end_animation(self) -> None:
        super().end_animation()
        if self._move == NO_MOVE:
            self.actions = ((A, phrase("Done"), self._leave), (B, "", self._leave))
            self.shell.sound.play(sound.WIN)
        elif self._move != DEAL:
            self.spread.point_at(self._move, self.cursor)

    def _go_on(self) -> None:
        if self._move == NO_MOVE:  # The last cards are still going up.
            self.end_animation()
            return
        self.make(self._move)
        self.game.forget()
        self._read_the_next_move()

    def _read_the_next_move(self) -> None:
        self._move = NO_MOVE
        for move in self._line:  # MicroPython's `next` takes no default.
            self._move = move
            break
        self._wait_ms = _DEAL_MS if self._move == DEAL else _MATCH_MS
