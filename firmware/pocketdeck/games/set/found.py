"""Puzzle's VIEW: the SETs found so far, as cards. The clock runs on."""

from pocketdeck.games.set import header, numbers
from pocketdeck.games.set.faces import Faces
from pocketdeck.games.set.rules import slots_of
from pocketdeck.graphics.colours import MUTED, PANEL
from pocketdeck.graphics.scene import CENTRE
from pocketdeck.shell.keys import A, B, Y
from pocketdeck.shell.screen import HEADER, Screen, draw_labels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.set.play import Play
    from pocketdeck.graphics.scene import Scene


class Found(Screen):
    name = "view"
    labels = ((B, "Table"), (Y, "Pause"))

    def __init__(self, play: "Play") -> None:
        super().__init__(play.shell)
        self._play = play
        self._faces = Faces("tiny" if play.shell.scene.width == 240 else "narrow", play.options)
        self.sheet = self._faces.sheet
        self.sleep_after_ms = play.sleep_after_ms

    def before_sleep(self) -> None:
        self._play.pause()

    def press(self, key: int) -> None:
        if key in (A, B):
            self.shell.close()
        elif key == Y:
            self._play.pause()

    def tick(self, ms: int) -> bool:
        before = header.seconds_shown(self._play.game)
        self._play.run_clock(ms)
        return header.seconds_shown(self._play.game) != before

    def draw(self, scene: "Scene") -> None:
        game, faces = self._play.game, self._faces
        self._play.draw_header(scene)
        draw_labels(scene, self.labels)
        if not scene.part(header.FREE_SLOT, 0):
            return
        total = numbers.PUZZLE_SETS[game.features]
        pitch = 66
        top = HEADER + (202 - total // 2 * pitch + pitch - faces.height) // 2
        for index in range(total):
            middle = scene.width * (1 + 2 * (index % 2)) // 4
            y = top + index // 2 * pitch
            if index < len(game.listed):
                cards = [game.dealer.table[slot] for slot in slots_of(game.listed[index])]
                faces.draw_row(scene, tuple(sorted(cards)), middle, y)
            else:
                width = 3 * faces.width + 4
                scene.box(middle - width // 2, y, width, faces.height, PANEL, 5)
                scene.text("?", middle - 20, y + faces.height // 2 - 8, 40, MUTED, CENTRE)
