"""Duel: left claims the table for player 1, and A for player 2."""

from pocketdeck.games.set import numbers, rules
from pocketdeck.games.set.duel import CLAIM, Duel
from pocketdeck.games.set.screens.header import TEXT_TOP, cards_left
from pocketdeck.games.set.screens.play import Play
from pocketdeck.graphics.colours import CORAL, GOLD, INK, MUTED, SKY
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import headline, phrase, tr
from pocketdeck.shell.keys import LEFT, A, B, Y
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import IDLE_TICK_MS, Actions
from pocketdeck.shell.widgets.result import Report, count_mistakes

_COLOURS = (MUTED, SKY, GOLD)  # By player.
_TUNES = ((), (1175, 70), (1760, 70))
_LATE_KEYS = (LEFT | A, A, LEFT)  # By whose turn it is: both claim keys, or the rival's.
_SCORE_WIDTH, _BAR = 72, 4


class DuelPlay(Play):
    game: Duel
    chords: tuple[int, ...] = ()
    counts_down = True
    pause_option = "handicap"
    # A key that was meant for the moment before does nothing until this has run out: the rival's
    # claim key at the start of a turn, and both at its end.
    guard_ms = 0
    is_picking = False  # Whether the claimer has pressed a key since the claim.

    def shows_cursor(self) -> bool:
        return bool(self.game.turn)

    def list_actions(self) -> Actions:
        pause = (Y, phrase("Pause"), self.pause)
        if self.game.turn:
            return ((A, phrase("Pick"), self.pick), (B, phrase("Clear"), self.clear), pause)
        if self.guard_ms:
            return (pause,)
        one, two = (
            (LEFT, phrase("Player 1"), lambda _: self._claim(1)),
            (A, phrase("Player 2"), lambda: self._claim(2)),
        )
        return (one, two, pause)

    def press(self, key: int) -> None:
        turn = self.game.turn
        is_late = self.guard_ms and key & _LATE_KEYS[turn]
        self.is_picking = bool(turn) and not is_late
        if not is_late:
            super().press(key)

    def repeat(self, key: int) -> None:
        if self.game.turn and self.is_picking:  # Holding on to a claim does nothing more.
            self.press(key)

    def record(self, move: int) -> None:
        """Every move of a duel begins a turn or ends one."""
        super().record(move)
        self.guard_ms = 0 if self.game.over else numbers.DUEL_GUARD_MS

    def is_busy(self) -> bool:
        return bool(self.guard_ms) or super().is_busy()

    def next_tick_ms(self) -> int:
        return min(super().next_tick_ms(), self.guard_ms or IDLE_TICK_MS)

    def tick(self, ms: int) -> bool:
        is_ending = 0 < self.guard_ms <= ms
        self.guard_ms = max(0, self.guard_ms - ms)
        if is_ending:
            self.scores_version += 1
            self.restyle()
        return super().tick(ms) or is_ending

    def draw_scores(self, scene: Scene, inset: int) -> None:
        game = self.game
        for player, score in ((1, game.score), (2, game.score_2)):
            x, colour = (player - 1) * (scene.width - _SCORE_WIDTH), _COLOURS[player]
            if self.guard_ms and not game.turn:
                colour = MUTED
            elif game.turn == player:
                scene.box(x, 0, _SCORE_WIDTH, HEADER, colour)
                colour = INK
            words = tr("P{number}: {score}").format(number=player, score=score)
            scene.text(words, x, TEXT_TOP, _SCORE_WIDTH, colour, CENTRE)
        if not game.turn:
            words = tr("Wait") if self.guard_ms else cards_left(len(game.dealer.deck))
            scene.text(words, 0, TEXT_TOP, scene.width, CORAL if self.guard_ms else MUTED, CENTRE)

    def draw_clock(self, scene: Scene, seconds: int) -> None:
        turn, room = self.game.turn, scene.width - 2 * _SCORE_WIDTH
        if turn:  # The bar shrinks towards the claimer's own end.
            length = room * 1000 * seconds // self.game.allowed_ms()
            x = _SCORE_WIDTH + (turn - 1) * (room - length)
            scene.number(seconds, 0, 0, scene.width, _COLOURS[turn], CENTRE)
            scene.box(x, HEADER - _BAR, length, _BAR, _COLOURS[turn])

    def objection(self, move: int) -> str:
        if move == rules.COMPUTER:
            return tr("Out of time: -{number}").format(number=numbers.DUEL_POINTS)
        return super().objection(move)

    def ending(self) -> tuple[str, str]:
        one, two = self.game.score, self.game.score_2
        verdict = headline("Player {number} wins!").format(number=1 if one > two else 2)
        score = headline("{one} to {two}").format(one=one, two=two)
        return headline("A draw") if one == two else verdict, score

    def report(self) -> Report:
        report = super().report()
        report.remarks = [count_mistakes(self.game.mistakes)]  # There are no hints to count.
        return report

    def _claim(self, player: int) -> None:
        if self.game.must_wait(player):
            words = tr("Player {number} has a head start").format(number=3 - player)
            self.shell.messages.say(words, _COLOURS[3 - player])
            return
        self.record(CLAIM + player)
        self.shell.messages.clear()
        self.shell.sound.play(_TUNES[player])
        self.restyle()
