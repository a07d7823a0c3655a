"""Arcade: the clock counts down, and every level wins some time."""

from pocketdeck.games.set import numbers, rules
from pocketdeck.games.set.screens.header import draw_figure, draw_note, draw_time
from pocketdeck.games.set.screens.play import Play
from pocketdeck.graphics.colours import CORAL, GOLD, MINT
from pocketdeck.graphics.scene import Scene
from pocketdeck.shell.widgets.result import Report

_LEVEL_TUNE = (1319, 60, 1568, 60, 2093, 60, 2637, 60, 3136, 140)
_URGENT_SECONDS = 10


class ArcadePlay(Play):
    hint_cost = "-{} s"
    counts_down = True

    def draw_scores(self, scene: Scene, inset: int) -> None:
        game = self.game
        draw_figure(scene, "SETs ", game.score, inset)
        left = "" if game.endless else self.shell.layout.fit("", f", {len(game.dealer.deck)} left")
        draw_note(scene, f"Level {rules.level(game)}{left}", inset)

    def draw_clock(self, scene: Scene, seconds: int) -> None:
        draw_time(scene, seconds, CORAL if seconds <= _URGENT_SECONDS else GOLD)

    def announce(self, move: int) -> None:
        game = self.game
        if move == rules.HINT or game.score % numbers.ARCADE_SETS_A_LEVEL:
            super().announce(move)
            return
        bonus = f"  +{(game.bonus_ms + 500) // 1000} s" if game.bonus_ms else ""
        self.shell.messages.say(f"Level {rules.level(game)}!{bonus}", MINT)
        self.shell.sound.play(_LEVEL_TUNE)

    def ending(self) -> tuple[str, str]:
        score = self.game.score
        verdict = "Deck cleared!" if self.game.clock_ms else "Time is up"
        return verdict, "1 SET" if score == 1 else f"{score} SETs"

    def report(self) -> Report:
        report = super().report()
        report.remarks.insert(0, "Time left: " + rules.time_text(self.game.clock_ms))
        return report
