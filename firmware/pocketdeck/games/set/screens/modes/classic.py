"""Classic: you against the computer, whose bar runs down."""

from pocketdeck.games.set import numbers, rules
from pocketdeck.games.set.screens.header import TEXT_TOP, cards_left, draw_figure, draw_note
from pocketdeck.games.set.screens.play import Play
from pocketdeck.graphics.colours import CORAL, GOLD, SKY
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import headline, phrase, tr
from pocketdeck.shell.layout import HEADER

_COMPUTER_TUNE = (784, 90, 659, 90, 523, 140)
_URGENT_SECONDS = 3
_BAR = 2


class ClassicPlay(Play):
    hint_cost = "-{number}"
    counts_down = True

    def appear(self) -> None:
        self._seconds_sign = tr("s")  # Now, as the clock must not allocate.

    def draw_scores(self, scene: Scene, inset: int) -> None:
        game = self.game
        x = max(draw_figure(scene, phrase("You"), game.score, inset) + 10, scene.width * 9 // 32)
        draw_figure(
            scene, self.shell.layout.fit(phrase("CPU"), phrase("Computer")), game.computer, x
        )
        draw_note(scene, cards_left(len(game.dealer.deck)), inset)

    def draw_clock(self, scene: Scene, seconds: int) -> None:
        is_urgent = seconds <= _URGENT_SECONDS
        colour = CORAL if is_urgent else GOLD
        x = scene.number(
            seconds, scene.width - self.shell.layout.fit(104, 120), TEXT_TOP, 22, colour, END
        )
        scene.text(self._seconds_sign, x, TEXT_TOP, 10, colour)
        scene.layer(self.bar_layer, seconds)
        length = scene.width * seconds // numbers.COMPUTER_SECONDS[self.game.skill]
        scene.box(0, HEADER - _BAR, length, _BAR, CORAL if is_urgent else SKY)

    def announce(self, move: int) -> None:
        if move != rules.COMPUTER:
            super().announce(move)
            return
        words = (
            phrase("Computer calls No Match")
            if self.game.was_no_match
            else phrase("Computer takes this SET")
        )
        self.shell.messages.say(words, CORAL)
        self.shell.sound.play(_COMPUTER_TUNE)

    def ending(self) -> tuple[str, str]:
        yours, theirs = self.game.score, self.game.computer
        verdict = headline("You win!") if yours > theirs else headline("Computer wins")
        score = headline("{one} to {two}").format(one=yours, two=theirs)
        return headline("A draw") if yours == theirs else verdict, score
