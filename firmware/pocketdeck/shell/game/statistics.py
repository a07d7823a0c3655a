"""The usual page of statistics and high scores."""

from pocketdeck.graphics.colours import GOLD
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase, tr
from pocketdeck.saving.records import BEST_STREAK, GAMES, STREAK, WINS
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.keys import A, B
from pocketdeck.shell.layout import HEADER, MARGIN
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.widgets.figures import draw_figures

_TOP, _BESTS_TOP, _PITCH = HEADER + 7, 104, 23


class Statistics(Screen):
    name = "statistics"
    shell: Lifecycle

    def __init__(self, shell: Lifecycle) -> None:
        super().__init__(shell)
        self.title = tr("{game} statistics").format(game=tr(shell.title))
        self.actions = ((B, phrase("Back"), self.shell.close), (A, "", self.shell.close))
        self._layer = self.reserve()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if not scene.layer(self._layer, 0):
            return
        records = self.shell.scorer.records
        tally = records.tally("all")
        rows = [
            (phrase("Games"), str(tally[GAMES])),
            (phrase("Wins"), str(tally[WINS])),
            (
                phrase("Streak"),
                tr("{number}, best {score}").format(number=tally[STREAK], score=tally[BEST_STREAK]),
            ),
        ]
        draw_figures(scene, rows, _TOP, _PITCH)
        rows = [(label, str(records.get(name, 1)[0])) for label, name in self.shell.cartridge.bests]
        if len(rows) > 1:
            scene.text(tr("High scores"), MARGIN, _BESTS_TOP, scene.width - 2 * MARGIN, GOLD)
        draw_figures(
            scene, rows, _BESTS_TOP + _PITCH if len(rows) > 1 else _TOP + 3 * _PITCH, _PITCH
        )
