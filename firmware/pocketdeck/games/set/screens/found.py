"""Puzzle's VIEW: the SETs found so far, as cards. The clock runs on."""

from pocketdeck.games.set import numbers
from pocketdeck.games.set.rules import Rules, slots_of
from pocketdeck.games.set.screens.faces import Faces
from pocketdeck.games.set.screens.play import Play
from pocketdeck.graphics.colours import MUTED, PANEL
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase
from pocketdeck.shell.keys import A, B, Y
from pocketdeck.shell.layout import FOOTER, HEADER
from pocketdeck.shell.screen import Screen

_PITCH = 66


class Found(Screen):
    name = "view"

    def __init__(self, play: Play) -> None:
        super().__init__(play.shell)
        self._play = play
        self.lay_out()
        self.sleep_after_ms = play.sleep_after_ms
        close = self.shell.close
        self.actions = (
            (B, phrase("Table"), close),
            (A, "", close),
            (Y, phrase("Pause"), play.pause),
        )
        self._layer = self.reserve()
        self._clock_layer = self.reserve()

    def lay_out(self) -> None:
        self._faces = Faces(self.shell.layout.fit("tiny", "narrow"), self._play.shell.options)
        self.sheet = self._faces.sheet

    def before_sleep(self) -> None:
        self._play.pause()

    def tick(self, ms: int) -> bool:
        before = self._play.seconds()
        self._play.run_clock(ms)
        return self._play.seconds() != before

    def draw(self, scene: Scene) -> None:
        game = self._play.game
        self._play.draw_header(scene, self._clock_layer)
        self.draw_labels(scene)
        if scene.layer(self._layer, 0):
            height = (numbers.PUZZLE_SETS[game.features] // 2 - 1) * _PITCH + self._faces.height
            draw_found(scene, game, self._faces, (HEADER + FOOTER - height) // 2, _PITCH)


def draw_found(scene: Scene, game: Rules, faces: Faces, top: int, pitch: int) -> None:
    """Two SETs to a row, with a blank for each that is still to be found."""
    for index in range(numbers.PUZZLE_SETS[game.features]):
        middle = scene.width * (1 + 2 * (index % 2)) // 4
        y = top + index // 2 * pitch
        if index < len(game.listed):
            cards = [game.dealer.table[slot] for slot in slots_of(game.listed[index])]
            faces.draw_row(scene, sorted(cards), middle, y)
        else:
            width = 3 * faces.width + 4
            scene.box(middle - width // 2, y, width, faces.height, PANEL, 5)
            scene.text("?", middle - 20, y + faces.height // 2 - 8, 40, MUTED, CENTRE)
