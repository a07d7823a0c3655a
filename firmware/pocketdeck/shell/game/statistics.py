"""The usual page of statistics and high scores."""

from pocketdeck.graphics.colours import GOLD
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.saving.records import BEST_STREAK, GAMES, STREAK, WINS
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.keys import LEFT, RIGHT, A, B
from pocketdeck.shell.layout import HEADER, MARGIN
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.widgets.figures import draw_figures, time_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Its title, the name of its tally, and the label and the name of each high score.
    Page = tuple[str, str, tuple[tuple[str, str], ...]]

_TOP, _PITCH = HEADER + 3, 20
_SHARE_INSET = 66  # It stands before the number of wins.
_NONE = "-"


class Statistics(Screen):
    name = "statistics"
    shell: Lifecycle

    def __init__(self, shell: Lifecycle, pages: "list[Page] | None" = None) -> None:
        super().__init__(shell)
        title = tr("{game} statistics").format(game=tr(shell.title))
        self._pages = pages or [(title, "all", shell.cartridge.bests)]
        self._sessions = shell.code.sessions()
        self.page = 0
        self.actions = ((B, phrase("Back"), shell.close), (A, "", shell.close))
        if self._pages[1:]:
            self.actions += ((LEFT | RIGHT, phrase("Page"), self._turn),)
        self._layer = self.reserve()

    def _turn(self, key: int) -> None:
        self.page = (self.page + (1 if key == RIGHT else -1)) % len(self._pages)

    def draw(self, scene: Scene) -> None:
        self.title, tally, bests = self._pages[self.page]
        super().draw(scene)
        if not scene.layer(self._layer, self.page):
            return
        rows, counts = self._figures(tally), self.shell.scorer.records.tally(tally)
        draw_figures(scene, rows, _TOP, _PITCH)
        if counts[GAMES]:
            share = f"{100 * counts[WINS] // counts[GAMES]}%"
            scene.text(share, 0, _TOP + _PITCH, scene.width - _SHARE_INSET, GOLD, END)
        y = _TOP + len(rows) * _PITCH
        if bests[1:]:
            scene.text(tr("High scores"), MARGIN, y, scene.width - 2 * MARGIN, GOLD)
            y += _PITCH - 2
        draw_figures(scene, [(label, self._best(name)) for label, name in bests], y, _PITCH)

    def _figures(self, tally_name: str) -> list[tuple[str, str]]:
        records = self.shell.scorer.records
        tally = records.tally(tally_name)
        streak = tr("{number}, best {score}").format(number=tally[STREAK], score=tally[BEST_STREAK])
        rows = [
            (phrase("Games"), str(tally[GAMES])),
            (phrase("Wins"), str(tally[WINS])),
            (phrase("Streak"), streak),
        ]
        if hasattr(self._sessions, "moves_made"):
            ms, moves = (records.get(each + tally_name) for each in ("best time ", "best moves "))
            rows.append((phrase("Best time"), time_text(-ms[0]) if ms else _NONE))
            rows.append((phrase("Fewest moves"), str(-moves[0]) if moves else _NONE))
        return rows

    def _best(self, name: str) -> str:
        """It is told as a rank of the mode that its name has, or else of the first."""
        rank, modes = self.shell.record(name), [mode.name for mode in self.shell.cartridge.modes]
        mode = ([each for each in modes if each in name.split()] or modes)[0]
        return self._sessions.rank_text(mode, rank) if rank else _NONE
