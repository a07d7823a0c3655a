"""Pyramid's statistics and high scores."""

from pocketdeck.games.pyramid.options import DEALS
from pocketdeck.games.pyramid.session import best_score
from pocketdeck.graphics.colours import GOLD
from pocketdeck.saving.records import BEST_STREAK, GAMES, STREAK, WINS
from pocketdeck.shell.figures import draw_figures
from pocketdeck.shell.keys import A, B
from pocketdeck.shell.screen import FIRST_SLOT, MARGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.records import Records
    from pocketdeck.shell.loop import Shell


class Statistics(Screen):
    name = "statistics"
    title = "Pyramid statistics"
    labels = ((B, "Back"),)

    def __init__(self, shell: "Shell", records: "Records") -> None:
        super().__init__(shell)
        self._records = records

    def press(self, key: int) -> None:
        if key in (A, B):
            self.shell.close()

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if not scene.part(FIRST_SLOT, 0):
            return
        tally = self._records.tally("all")
        rows = [
            ("Games", str(tally[GAMES])),
            ("Wins", str(tally[WINS])),
            ("Streak", f"{tally[STREAK]}, best {tally[BEST_STREAK]}"),
        ]
        draw_figures(scene, rows, 27, 23)
        scene.text("High scores", MARGIN, 104, 200, GOLD)
        rows = [(name, str(best_score(self._records, at))) for at, name in enumerate(DEALS)]
        draw_figures(scene, rows, 127, 23)
