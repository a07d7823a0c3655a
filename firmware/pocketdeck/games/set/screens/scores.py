"""SET's high scores and statistics."""

from pocketdeck.games.set.numbers import SKILLS
from pocketdeck.games.set.session import RECENT_GAMES, SetSession, best_name, skill_and_deck
from pocketdeck.graphics.colours import EDGE, GOLD, MUTED, SKY
from pocketdeck.graphics.scene import CENTRE, END, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.saving.records import BEST_STREAK, GAMES, STREAK, WINS
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import DOWN, RIGHT, UP, A, B
from pocketdeck.shell.layout import FOOTER, HEADER, MARGIN
from pocketdeck.shell.screen import HELD, Screen
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.shell.widgets.figures import draw_figures

# Each record's title, its name in the saves, and its mode.
_RECORDS = (
    (phrase("Classic"), "classic", "classic"),
    (phrase("Timed"), "timed", "timed"),
    (phrase("Puzzle"), "puzzle", "puzzle"),
    (phrase("Arcade"), "arcade", "arcade"),
    (phrase("Endless"), "endless", "arcade"),
)
_SKILLS = (phrase("Beginner"), phrase("Intermediate"), phrase("Advanced"), phrase("Expert"))
_SCORES_TOP, _SCORE_PITCH = 57, 27
_FIGURES_TOP, _FIGURE_PITCH = HEADER + 6, 23
_CHART_TOP, _CHART_FLOOR, _TALLEST_BAR = 122, FOOTER - 7, 70


class HighScores(Screen):
    name = "high-scores"
    title = phrase("High scores")
    held_ms = 3000
    shell: GameShell

    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        options = shell.options
        self._page = options["skill"] + (len(SKILLS) if options["features"] == 3 else 0)
        self.actions = (
            (UP | DOWN, phrase("Skill and deck"), self._turn),
            (B, phrase("Back"), self.shell.close),
            (A, "", self.shell.close),
            (RIGHT | HELD, "", lambda _: self._ask_to_clear()),
        )
        self._layer = self.reserve()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if not scene.layer(self._layer, self._page):
            return
        skill, features = self._page % len(SKILLS), 4 - self._page // len(SKILLS)
        heading = skill_and_deck(tr(_SKILLS[skill]), features)
        scene.text(heading, 0, HEADER + 9, scene.width, GOLD, CENTRE)
        rows = [
            (title, SetSession.rank_text(mode, self.shell.record(best_name(name, skill, features))))
            for title, name, mode in _RECORDS
        ]
        draw_figures(scene, rows, _SCORES_TOP, _SCORE_PITCH)
        scene.text(tr("Hold right for 3 s to clear"), 0, FOOTER - 23, scene.width, MUTED, CENTRE)

    def _turn(self, key: int) -> None:
        self._page = (self._page + (1 if key == DOWN else -1)) % (2 * len(SKILLS))

    def _ask_to_clear(self) -> None:
        question = phrase("Clear SET's high scores, for every game and skill?")
        shell = self.shell
        shell.open(
            Confirm(
                shell,
                phrase("High scores"),
                question,
                phrase("Clear", "menu row"),
                shell.clear_high_scores,
            )
        )


class Statistics(Screen):
    name = "statistics"
    shell: GameShell

    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self.title = tr("{game} statistics").format(game=tr(shell.title))
        self.actions = (
            (A, phrase("High scores"), lambda: self.shell.open(HighScores(shell))),
            (B, phrase("Back"), self.shell.close),
        )
        self._layer = self.reserve()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if not scene.layer(self._layer, 0):
            return
        record = self.shell.record
        classic = record("tally classic", 4)
        found, tenths = record("pace", 2)[:2]
        rows = [
            (phrase("Games"), str(classic[GAMES] + record("tally other", 4)[GAMES])),
            (
                phrase("Classic wins"),
                tr("{number} of {total}").format(number=classic[WINS], total=classic[GAMES]),
            ),
            (
                phrase("Streak"),
                tr("{number}, best {score}").format(
                    number=classic[STREAK], score=classic[BEST_STREAK]
                ),
            ),
            (phrase("Time for each SET"), _seconds(tenths // found) if found else tr("none")),
        ]
        draw_figures(scene, rows, _FIGURES_TOP, _FIGURE_PITCH)
        self._draw_chart(scene, record("recent")[-RECENT_GAMES:])

    def _draw_chart(self, scene: Scene, recent: list[int]) -> None:
        width, floor, height = scene.width - 2 * MARGIN, _CHART_FLOOR, _TALLEST_BAR
        scene.text(tr("Recent games"), MARGIN, _CHART_TOP, width, MUTED)
        scene.box(MARGIN, floor, width, 1, EDGE)
        if not recent:
            scene.text(
                tr("Finish a game to see your speed"),
                MARGIN,
                (_CHART_TOP + floor) // 2,
                width,
                MUTED,
                CENTRE,
            )
            return
        words = tr("last {time}").format(time=_seconds(recent[-1]))
        scene.text(words, MARGIN, _CHART_TOP, width, GOLD, END)
        pitch = width // RECENT_GAMES
        for index, tenths in enumerate(recent):
            bar = max(4, tenths * height // max(recent + [1]))
            colour = GOLD if index == len(recent) - 1 else SKY
            scene.box(MARGIN + 4 + index * pitch, floor - 1 - bar, pitch - 4, bar, colour, 2)


def _seconds(tenths: int) -> str:
    return tr("{number} s").format(number=f"{tenths // 10}.{tenths % 10}")
