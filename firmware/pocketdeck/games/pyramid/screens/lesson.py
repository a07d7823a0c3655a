"""Pyramid's lesson: a pyramid of six cards, won step by step."""

from pocketdeck.games.pyramid.rules import DEAL, INVALID, STOCK, WASTE, Pyramid, match, places_of
from pocketdeck.games.pyramid.screens.spread import PyramidSpread
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell import sound
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import PAD, A, B, X, Y
from pocketdeck.shell.layout import FOOTER
from pocketdeck.shell.widgets.paragraph import draw_paragraph
from pocketdeck.shell.widgets.result import lesson_over
from pocketdeck.solitaire.screens.card_screen import CardScreen
from pocketdeck.solitaire.screens.spread import NOTHING

_WORDS_TOP = 122
_PYRAMID = [30, 8, 24, 44, 38, 19]  # 5h, 9c Qd, 6s Kh 7d
_STOCK = [29, 7, 39]  # 4h 8c As
_STEPS = (
    (
        match(4, 4),
        phrase("Cards go when they make 13. A king is 13 and goes alone: move to it and press A."),
    ),
    (
        match(3, 5),
        phrase("Bright cards are free. Two that add to 13 go together: pick the 6, then the 7."),
    ),
    (
        match(1, STOCK),
        phrase("The stock, top left, is free too. Up goes to it. Pair its 4 with the 9."),
    ),
    (DEAL, phrase("The queen is 12 and has no partner yet. Press X to deal a card to the waste.")),
    (match(2, STOCK), phrase("An ace is 1. Pair it with the queen.")),
    (
        match(0, WASTE),
        phrase("The top of the waste is free as well. Pair its 8 with the 5 to win."),
    ),
)


class Lesson(CardScreen):
    name = "pyramid-lesson"

    def __init__(self, shell: GameShell) -> None:
        game = Pyramid(_PYRAMID + [0] * (STOCK - len(_PYRAMID)) + _STOCK, False)
        game.standing = (1 << len(_PYRAMID)) - 1
        super().__init__(shell, game, PyramidSpread)
        self.actions = (
            (PAD, "", self.steer),
            (A, phrase("Pick"), self.enter),
            (B, phrase("Back"), shell.close),
            (X, phrase("Deal"), self.deal),
            (Y, phrase("Menu"), shell.close),
        )
        self._words_layer = self.reserve()
        self._step = 0

    def press(self, key: int) -> None:
        if self.animation_ms:
            self.end_animation()
        if not self.game.is_won():
            super().press(key)

    def make(self, move: int) -> None:
        wanted = _STEPS[self._step][0]
        if move == INVALID:
            super().make(move)
        elif sorted(places_of(move)) == sorted(places_of(wanted)):
            super().make(move)
            self._step = min(self._step + 1, len(_STEPS) - 1)
        else:
            self.pick(NOTHING)
            self.shell.messages.say(phrase("Not yet: follow the words"))
            self.shell.sound.play(sound.WRONG)

    def end_animation(self) -> None:
        super().end_animation()
        if self.game.is_won():
            remark = phrase("In a game, B undoes a move")
            lesson_over(self.shell, self.shell.title, remark, self.shell.open_menu)

    def draw(self, scene: Scene) -> None:
        self.title = tr("Lesson: {number} of {total}").format(
            number=self._step + 1, total=len(_STEPS)
        )
        super().draw(scene)
        self.spread.draw(scene, self.cursor)
        if scene.layer(self._words_layer, self._step):
            draw_paragraph(scene, _STEPS[self._step][1], _WORDS_TOP, FOOTER)
