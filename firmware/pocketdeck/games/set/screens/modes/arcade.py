"""Arcade: the clock counts down, and every level wins some time."""

from pocketdeck.games.set import numbers, rules
from pocketdeck.games.set.screens.header import cards_left, draw_figure, draw_note, draw_time
from pocketdeck.games.set.screens.play import Play
from pocketdeck.graphics.colours import CORAL, GOLD, MINT
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import headline, headline_count, phrase, tr
from pocketdeck.shell.widgets.result import Report

_LEVEL_TUNE = (1319, 60, 1568, 60, 2093, 60, 2637, 60, 3136, 140)
_URGENT_SECONDS = 10


class ArcadePlay(Play):
    hint_cost = phrase("-{number} s")
    counts_down = True

    def draw_scores(self, scene: Scene, inset: int) -> None:
        game = self.game
        draw_figure(scene, phrase("SETs"), game.score, inset)
        words = tr("Level {number}").format(number=rules.level(game))
        if self.shell.layout.fit(False, not game.endless):
            words += ", " + cards_left(len(game.dealer.deck))
        draw_note(scene, words, inset)

    def draw_clock(self, scene: Scene, seconds: int) -> None:
        draw_time(scene, seconds, CORAL if seconds <= _URGENT_SECONDS else GOLD)

    def announce(self, move: int) -> None:
        game = self.game
        if move == rules.HINT or game.score % numbers.ARCADE_SETS_A_LEVEL:
            super().announce(move)
            return
        words = tr("Level {number}!  +{time} s") if game.bonus_ms else tr("Level {number}!")
        seconds = (game.bonus_ms + 500) // 1000
        self.shell.messages.say(words.format(number=rules.level(game), time=seconds), MINT)
        self.shell.sound.play(_LEVEL_TUNE)

    def ending(self) -> tuple[str, str]:
        verdict = headline("Deck cleared!") if self.game.clock_ms else headline("Time is up")
        return verdict, headline_count("{count} SET", "{count} SETs", self.game.score)

    def report(self) -> Report:
        report = super().report()
        report.remarks.insert(
            0, tr("Time left: {time}").format(time=rules.time_text(self.game.clock_ms))
        )
        return report
