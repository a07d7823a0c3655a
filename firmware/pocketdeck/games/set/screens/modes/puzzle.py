"""Puzzle: every SET on one table."""

from pocketdeck.games.set import numbers
from pocketdeck.games.set.screens.faces import Faces
from pocketdeck.games.set.screens.found import Found, draw_found
from pocketdeck.games.set.screens.header import TEXT_TOP
from pocketdeck.games.set.screens.play import Play
from pocketdeck.graphics.colours import GOLD, WHITE
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell.keys import A, B, X, Y
from pocketdeck.shell.screen import HELD, Actions
from pocketdeck.shell.widgets.result import Report

_CLOCK_WIDTH = 80


class PuzzlePlay(Play):
    def draw_scores(self, scene: Scene, inset: int) -> None:
        total = numbers.PUZZLE_SETS[self.game.features]
        words = tr("Found {number} of {total}").format(number=len(self.game.listed), total=total)
        scene.text(words, inset, TEXT_TOP, scene.width - _CLOCK_WIDTH - 8, WHITE)

    def draw_clock(self, scene: Scene, seconds: int) -> None:
        x = scene.width - _CLOCK_WIDTH - 8
        scene.number(seconds, x, TEXT_TOP, _CLOCK_WIDTH, GOLD, END, clock=True)

    def list_actions(self) -> Actions:
        return (
            (A, phrase("Pick"), self.pick),
            (B | HELD, "", self.call_no_match),  # It is ignored, but it must not open the view.
            (B, phrase("View"), self._view),
            (X, phrase("Hint"), self.hint),
            (Y, phrase("Pause"), self.pause),
        )

    def objection(self, move: int) -> str:
        return phrase("Already found") if move in self.game.listed else super().objection(move)

    def ending(self) -> tuple[str, str]:
        return tr("All found!"), self.game.rank_text(self.game.rank())

    def report(self) -> Report:
        report, game, faces = super().report(), self.game, Faces("mini", self.shell.options)
        pitch = faces.height + 3
        report.sheet, report.picture_height = faces.sheet, len(game.listed) // 2 * pitch
        report.picture = lambda scene, top: draw_found(scene, game, faces, top + 1, pitch)
        return report

    def _view(self) -> None:
        self.shell.open(Found(self))
