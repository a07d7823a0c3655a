"""The usual page of statistics and high scores."""

from pocketdeck.graphics.colours import GOLD
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase, tr
from pocketdeck.saving.records import BEST_STREAK, GAMES, STREAK, WINS
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.keys import LEFT, RIGHT, A, B
from pocketdeck.shell.layout import HEADER, MARGIN
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.widgets.figures import draw_figures

_TOP, _BESTS_TOP, _PITCH = HEADER + 7, 104, 23


class Statistics(Screen):
    name = "statistics"
    shell: Lifecycle

    def __init__(self, shell: Lifecycle) -> None:
        super().__init__(shell)
        cartridge = shell.cartridge
        self._pages = ((shell.title, "all", cartridge.bests),) + cartridge.more_statistics
        self._page = 0
        self.actions = ((B, phrase("Back"), shell.close), (A, "", shell.close))
        if cartridge.more_statistics:
            self.actions += ((LEFT | RIGHT, phrase("Page"), self._turn),)
        self._layer = self.reserve()

    def _turn(self, key: int) -> None:
        self._page = (self._page + (1 if key == RIGHT else -1)) % len(self._pages)

    def draw(self, scene: Scene) -> None:
        title, tally_name, bests = self._pages[self._page]
        self.title = tr("{game} statistics").format(game=tr(title))
        super().draw(scene)
        if not scene.layer(self._layer, self._page):
            return
        records = self.shell.scorer.records
        tally = records.tally(tally_name)
        rows = [
            (phrase("Games"), str(tally[GAMES])),
            (phrase("Wins"), str(tally[WINS])),
            (
                phrase("Streak"),
                tr("{number}, best {score}").format(number=tally[STREAK], score=tally[BEST_STREAK]),
            ),
        ]
        draw_figures(scene, rows, _TOP, _PITCH)
        none = "-" if self._page else "0"  # A further page's scores may be below zero.
        rows = [(label, "".join(map(str, records.get(name)[:1])) or none) for label, name in bests]
        if len(rows) > 1:
            scene.text(tr("High scores"), MARGIN, _BESTS_TOP, scene.width - 2 * MARGIN, GOLD)
        draw_figures(
            scene, rows, _BESTS_TOP + _PITCH if len(rows) > 1 else _TOP + 3 * _PITCH, _PITCH
        )
