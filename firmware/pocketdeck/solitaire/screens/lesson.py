"""A lesson: a few cards, played step by step as the words ask."""

from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell import sound
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import PAD, A, B, Y
from pocketdeck.shell.layout import FOOTER
from pocketdeck.shell.widgets.paragraph import draw_paragraph
from pocketdeck.solitaire.rules import INVALID, NO_PLACE, Solitaire
from pocketdeck.solitaire.screens.card_screen import CardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.screens.spread import Spread


class Lesson(CardScreen):
    """It takes only the move that each step asks for. Give it a game with a few cards."""

    steps: tuple[tuple[int, str], ...] = ()  # Each is a move, and the words that ask for it.
    words_top, words_bottom = 122, FOOTER  # The heights between which its words show.
    verb = phrase("Pick")

    def __init__(self, shell: GameShell, game: Solitaire, spread: "type[Spread]") -> None:
        super().__init__(shell, game, spread)
        self.actions = (
            (PAD, "", self.steer),
            (A, self.verb, self.enter),
            (B, phrase("Back"), shell.close),
        )
        self.actions += self.dealing() + ((Y, phrase("Menu"), shell.close),)
        self._words_layer = self.reserve()
        self._step, self._is_done = 0, False

    def press(self, key: int) -> None:
        if self.slide:
            self.end_animation()
        if not self._is_done:
            super().press(key)

    def is_the_same(self, move: int, wanted: int) -> bool:
        return move == wanted

    def make(self, move: int) -> None:
        wanted = self.steps[self._step][0]
        if move == INVALID:
            super().make(move)
        elif self.is_the_same(move, wanted):
            super().make(move)
            self._is_done = self._step == len(self.steps) - 1
            self._step = min(self._step + 1, len(self.steps) - 1)
        else:
            self.pick(NO_PLACE)
            self.shell.messages.say(phrase("Not yet: follow the words"))
            self.shell.sound.play(sound.WRONG)

    def end_animation(self) -> None:
        super().end_animation()
        if self._is_done:
            from pocketdeck.shell.widgets.result_screen import lesson_over

            remark = phrase("In a game, B undoes a move")
            lesson_over(self.shell, self.shell.title, remark, self.shell.open_menu)

    def draw(self, scene: Scene) -> None:
        self.title = tr("Lesson: {number} of {total}").format(
            number=self._step + 1, total=len(self.steps)
        )
        super().draw(scene)
        self.draw_cards(scene, self.cursor)
        if scene.layer(self._words_layer, self._step):
            draw_paragraph(scene, self.steps[self._step][1], self.words_top, self.words_bottom)
