"""SET's lesson: two cards are shown, and the player finds the third."""

from pocketdeck.games.set.cards import feature, third, with_feature
from pocketdeck.games.set.faces import Faces
from pocketdeck.games.set.options import capital
from pocketdeck.games.set.words import FEATURES, value_name
from pocketdeck.graphics.atlas import CROSS, TICK
from pocketdeck.graphics.colours import CORAL, CURSOR, MINT, MUTED, PANEL, WHITE
from pocketdeck.graphics.scene import CENTRE
from pocketdeck.rng import Random
from pocketdeck.shell import sound
from pocketdeck.shell.keys import LEFT, RIGHT, A, B
from pocketdeck.shell.menu import draw_paragraph
from pocketdeck.shell.screen import FIRST_SLOT, MARGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.options import Options
    from pocketdeck.shell.loop import Shell

# In each round, how many features differ between the two cards.
_ROUNDS = (1, 2, 2, 3, 4)
_CHOICES = 4


class Lesson(Screen):
    name = "set-lesson"

    def __init__(self, shell: "Shell", options: "Options") -> None:
        super().__init__(shell)
        self._faces = Faces("small" if shell.scene.width == 240 else "medium", options)
        self.sheet = self._faces.sheet
        self._random = Random(shell.device.system.entropy())
        self._round = 0
        self.cursor = 0
        self._first_time_right = 0
        self._ask()

    def press(self, key: int) -> None:
        if key == B:
            self.shell.close()
        elif key in (LEFT, RIGHT) and self.answer < 0:
            self.cursor = (self.cursor + (1 if key == RIGHT else -1)) % _CHOICES
        elif key == A and self.answer < 0:
            self._judge()
        elif key == A:
            self._go_on()

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        faces, width = self._faces, scene.width
        pitch = faces.width + 4
        left = (width - _CHOICES * pitch + 4) // 2
        if scene.part(FIRST_SLOT, (self._round, self.answer)):
            x = (width - 3 * pitch + 4) // 2
            faces.draw(scene, self.pair[0], x, 25)
            faces.draw(scene, self.pair[1], x + pitch, 25)
            if self.answer >= 0:
                faces.draw(scene, self.answer, x + 2 * pitch, 25)
                self._explain(scene)
            else:
                scene.box(x + 2 * pitch, 25, faces.width, faces.height, PANEL, 5)
                scene.text("?", x + 2 * pitch, 48, faces.width, MUTED, CENTRE)
                words = (
                    "Which card makes a SET? Each feature must be all the same or all different."
                )
                draw_paragraph(scene, words, 90, 152)
                for index, card in enumerate(self.choices):
                    faces.draw(scene, card, left + index * pitch, 154)
        if scene.part(FIRST_SLOT + 1, (self.cursor, self.answer)) and self.answer < 0:
            scene.frame(left + self.cursor * pitch - 2, 152, pitch, faces.height + 4, CURSOR)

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
        self.title = f"Learn SET: {self._round + 1} of {len(_ROUNDS)}"
        self._await_answer()

    def _await_answer(self) -> None:
        self.answer = -1
        self.labels = ((LEFT | RIGHT, "Move"), (A, "Pick"), (B, "Back"))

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
        self.labels = ((A, "Next" if right else "Try again"), (B, "Back"))

    def _go_on(self) -> None:
        if not self._is_right():
            self._await_answer()
        elif self._round + 1 < len(_ROUNDS):
            self._round += 1
            self._ask()
        else:
            from pocketdeck.shell.result import lesson_over

            remark = f"{self._first_time_right} of {len(_ROUNDS)} at the first try"
            lesson_over(self.shell, "Learn SET", remark)

    def _explain(self, scene: "Scene") -> None:
        right = self._is_right()
        verdict = "That is a SET!" if right else "Not a SET"
        scene.text(verdict, 0, 97, scene.width, MINT if right else CORAL, CENTRE)
        colours = self._faces.colour_names()
        left = MARGIN if scene.width == 240 else 40
        for which, name in enumerate(FEATURES):
            values = [value_name(card, which, colours) for card in self.pair + (self.answer,)]
            kinds = len(set(values))
            if kinds == 2:
                words = "must be " + value_name(third(*self.pair), which, colours)
            else:
                words = "all " + (values[0] if kinds == 1 else "different")
            y = 124 + 24 * which
            scene.sprite(CROSS if kinds == 2 else TICK, left, y + 2, CORAL if kinds == 2 else MINT)
            scene.text(capital(name), left + 20, y, 68, MUTED)
            scene.text(words, left + 90, y, scene.width - left - 92, CORAL if kinds == 2 else WHITE)
