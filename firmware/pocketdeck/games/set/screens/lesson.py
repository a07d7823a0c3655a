"""SET's lesson: two cards are shown, and the player finds the third."""

from pocketdeck.games.set.cards import feature, third, with_feature
from pocketdeck.games.set.screens.faces import Faces
from pocketdeck.games.set.words import ALL, NEEDED, wording
from pocketdeck.graphics.atlas import CROSS, TICK
from pocketdeck.graphics.colours import CORAL, CURSOR, MINT, MUTED, PANEL, WHITE
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.rng import Random
from pocketdeck.shell import sound
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import LEFT, RIGHT, A, B
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.widgets.paragraph import draw_paragraph

# In each round, how many features differ between the two cards.
_ROUNDS = (1, 2, 2, 3, 4)
_CHOICES = 4
_FEATURES = (phrase("Number"), phrase("Colour"), phrase("Shading"), phrase("Shape"))
_PAIR_TOP, _WORDS_TOP, _CHOICES_TOP = HEADER + 5, 90, 154
_REASONS_TOP, _REASON_PITCH = 124, 24


class Lesson(Screen):
    name = "set-lesson"
    shell: GameShell

    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self.lay_out()
        self._leave = shell.open_menu
        self._cards_layer = self.reserve()
        self._cursor_layer = self.reserve()
        self._random = Random(self.shell.entropy())
        self._round = 0
        self.cursor = 0
        self._first_time_right = 0
        self._ask()

    def lay_out(self) -> None:
        self._faces = Faces(self.shell.layout.fit("small", "medium"), self.shell.options)
        self.sheet = self._faces.sheet
        self._pitch = self._faces.width + 4
        self._left = (self.shell.layout.width - _CHOICES * self._pitch + 4) // 2

    def targets(self) -> list[tuple[int, tuple[int, int, int, int]]]:
        """Each place of the cursor with its rectangle, for a tap."""
        size = self._faces.width, self._faces.height
        places = range(_CHOICES) if self.answer < 0 else ()
        return [(at, (self._left + at * self._pitch, _CHOICES_TOP) + size) for at in places]

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        faces, width, pitch, left = self._faces, scene.width, self._pitch, self._left
        if scene.layer(self._cards_layer, (self._round, self.answer)):
            x = (width - 3 * pitch + 4) // 2
            faces.draw(scene, self.pair[0], x, _PAIR_TOP)
            faces.draw(scene, self.pair[1], x + pitch, _PAIR_TOP)
            if self.answer >= 0:
                faces.draw(scene, self.answer, x + 2 * pitch, _PAIR_TOP)
                self._explain(scene)
            else:
                scene.box(x + 2 * pitch, _PAIR_TOP, faces.width, faces.height, PANEL, 5)
                scene.text("?", x + 2 * pitch, _PAIR_TOP + 23, faces.width, MUTED, CENTRE)
                words = phrase(
                    "Which card makes a SET? Each feature must be all the same or all different."
                )
                draw_paragraph(scene, words, _WORDS_TOP, _CHOICES_TOP - 2)
                for index, card in enumerate(self.choices):
                    faces.draw(scene, card, left + index * pitch, _CHOICES_TOP)
        if scene.layer(self._cursor_layer, (self.cursor, self.answer)) and self.answer < 0:
            scene.frame(
                left + self.cursor * pitch - 2, _CHOICES_TOP - 2, pitch, faces.height + 4, CURSOR
            )

    def _ask(self) -> None:
        random = self._random
        features = [0, 1, 2, 3]
        random.shuffle(features)
        first = second = random.below(81)
        for which in features[: _ROUNDS[self._round]]:
            second = self._changed(second, which)
        right = third(first, second)
        self.pair = (first, second)
        self.choices = [right]
        while len(self.choices) < _CHOICES:  # Each wrong card misses by one feature.
            wrong = self._changed(right, random.below(4))
            if wrong not in self.choices and wrong not in self.pair:
                self.choices.append(wrong)
        random.shuffle(self.choices)
        self.cursor = 0
        self._missed = False
        self.title = tr("Lesson: {number} of {total}").format(
            number=self._round + 1, total=len(_ROUNDS)
        )
        self._await_answer()

    def _await_answer(self) -> None:
        self.answer = -1
        back = (B, phrase("Back"), self.shell.close)
        self.actions = (
            (A, phrase("Pick"), self._judge),
            back,
            (LEFT | RIGHT, phrase("Move"), self._move),
        )

    def _move(self, key: int) -> None:
        self.cursor = (self.cursor + (1 if key == RIGHT else -1)) % _CHOICES

    def _changed(self, card: int, which: int) -> int:
        return with_feature(card, which, (feature(card, which) + 1 + self._random.below(2)) % 3)

    def _is_right(self) -> bool:
        return self.answer == third(*self.pair)

    def _judge(self) -> None:
        self.answer = self.choices[self.cursor]
        right = self._is_right()
        self._first_time_right += int(right and not self._missed)
        self._missed = True
        self.shell.sound.play(sound.MATCH if right else sound.WRONG)
        onwards = (
            (A, phrase("Next"), self._go_on)
            if right
            else (A, phrase("Try again"), self._await_answer)
        )
        self.actions = (onwards, (B, phrase("Back"), self.shell.close))

    def _go_on(self) -> None:
        if self._round + 1 < len(_ROUNDS):
            self._round += 1
            self._ask()
        else:
            from pocketdeck.shell.widgets.result_screen import lesson_over

            remark = tr("{number} of {total} at the first try")
            remark = remark.format(number=self._first_time_right, total=len(_ROUNDS))
            lesson_over(self.shell, self.shell.title, remark, self._leave)

    def _explain(self, scene: Scene) -> None:
        right = self._is_right()
        verdict = phrase("That is a SET!") if right else phrase("Not a SET")
        scene.text(tr(verdict), 0, _WORDS_TOP + 7, scene.width, MINT if right else CORAL, CENTRE)
        palette, left = self._faces.palette, self.shell.layout.indent
        for which, name in enumerate(_FEATURES):
            kinds = len({feature(card, which) for card in self.pair + (self.answer,)})
            words = wording(third(*self.pair), which, palette, NEEDED if kinds == 2 else ALL)
            if kinds == 3:
                words = tr("All different")
            y = _REASONS_TOP + _REASON_PITCH * which
            scene.sprite(CROSS if kinds == 2 else TICK, left, y + 2, CORAL if kinds == 2 else MINT)
            scene.text(tr(name), left + 17, y, 72, MUTED)
            scene.text(words, left + 90, y, scene.width - left - 92, CORAL if kinds == 2 else WHITE)
