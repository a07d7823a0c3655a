"""SET's high scores and statistics."""

from pocketdeck.games.set.ending import rank_text
from pocketdeck.games.set.numbers import MODES, SKILLS
from pocketdeck.games.set.options import capital, describe
from pocketdeck.games.set.session import RECENT_GAMES, best_name
from pocketdeck.graphics.colours import EDGE, GOLD, MUTED, SKY
from pocketdeck.graphics.scene import CENTRE, END
from pocketdeck.saving.records import BEST_STREAK, GAMES, STREAK, WINS
from pocketdeck.shell.figures import draw_figures
from pocketdeck.shell.keys import DOWN, RIGHT, UP, A, B
from pocketdeck.shell.menu import Confirm
from pocketdeck.shell.screen import FIRST_SLOT, MARGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.options import Options
    from pocketdeck.saving.records import Records
    from pocketdeck.shell.loop import Shell

_CLEAR_HOLD_MS = 3000


class HighScores(Screen):
    name = "high-scores"
    title = "High scores"
    labels = ((UP | DOWN, "Skill and deck"), (B, "Back"))

    def __init__(self, shell: "Shell", options: "Options", records: "Records") -> None:
        super().__init__(shell)
        self._records = records
        self._page = options["skill"] + (len(SKILLS) if options["features"] == 3 else 0)

    def hold_ms(self, key: int) -> int:
        return _CLEAR_HOLD_MS if key == RIGHT else 0

    def hold(self, key: int) -> None:
        question = "Clear SET's high scores, for every game and skill?"
        self.shell.open(Confirm(self.shell, "High scores", question, "Clear", self._clear))

    def press(self, key: int) -> None:
        if key in (UP, DOWN):
            self._page = (self._page + (1 if key == DOWN else -1)) % (2 * len(SKILLS))
        elif key in (A, B):
            self.shell.close()

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if not scene.part(FIRST_SLOT, self._page):
            return
        skill, features = self._page % len(SKILLS), 4 - self._page // len(SKILLS)
        scene.text(describe(skill, features), 0, 29, scene.width, GOLD, CENTRE)
        rows = []
        for mode, endless in [(mode, False) for mode in MODES] + [("arcade", True)]:
            best = self._records.get(best_name(mode, endless, skill, features))
            rows.append(("Endless" if endless else capital(mode), rank_text(mode, best)))
        draw_figures(scene, rows, 57, 27)
        scene.text("Hold right for 3 s to clear", 0, 199, scene.width, MUTED, CENTRE)

    def _clear(self) -> None:
        self._records.clear("best ")


class Statistics(Screen):
    name = "statistics"
    title = "SET statistics"
    labels = ((A, "High scores"), (B, "Back"))

    def __init__(self, shell: "Shell", options: "Options", records: "Records") -> None:
        super().__init__(shell)
        self._options = options
        self._records = records

    def press(self, key: int) -> None:
        if key == A:
            self.shell.open(HighScores(self.shell, self._options, self._records))
        elif key == B:
            self.shell.close()

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if not scene.part(FIRST_SLOT, 0):
            return
        records = self._records
        classic = records.tally("classic")
        found, tenths = records.get("pace", 2)[:2]
        rows = [
            ("Games", str(classic[GAMES] + records.tally("other")[GAMES])),
            ("Classic wins", f"{classic[WINS]} of {classic[GAMES]}"),
            ("Streak", f"{classic[STREAK]}, best {classic[BEST_STREAK]}"),
            ("Mean time to a SET", _seconds(tenths // found) if found else "none"),
        ]
        draw_figures(scene, rows, 26, 23)
        self._draw_chart(scene, records.get("recent")[-RECENT_GAMES:])

    def _draw_chart(self, scene: "Scene", recent: list[int]) -> None:
        width, floor, height = scene.width - 2 * MARGIN, 215, 70
        scene.text("Recent games", MARGIN, 122, width, MUTED)
        scene.box(MARGIN, floor, width, 1, EDGE)
        if not recent:
            scene.text("Finish a game to see your pace", MARGIN, 168, width, MUTED, CENTRE)
            return
        scene.text("last " + _seconds(recent[-1]), MARGIN, 122, width, GOLD, END)
        pitch = width // RECENT_GAMES
        for index, tenths in enumerate(recent):
            bar = max(4, tenths * height // max(recent + [1]))
            colour = GOLD if index == len(recent) - 1 else SKY
            scene.box(MARGIN + 4 + index * pitch, floor - 1 - bar, pitch - 4, bar, colour, 2)


def _seconds(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10} s"
