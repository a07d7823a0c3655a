"""Playing Pyramid: the score, undo, hints, and the way to the end of a game."""

from pocketdeck.compat import const
from pocketdeck.games.pyramid.controls import NOTHING, TableScreen
from pocketdeck.games.pyramid.rules import DEAL, places_of
from pocketdeck.games.pyramid.session import Session, best_score, next_deal
from pocketdeck.games.pyramid.table import HINTED
from pocketdeck.graphics.colours import BAR, CORAL, CREAM, MINT, MUTED, SKY, WHITE
from pocketdeck.graphics.scene import END
from pocketdeck.shell import sound
from pocketdeck.shell.keys import A, B, X, Y
from pocketdeck.shell.screen import HEADER, MARGIN, TITLE_SLOT, draw_labels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.options import Options
    from pocketdeck.saving.records import Records
    from pocketdeck.shell.loop import Shell

_NEW_GAME_HOLD_MS = const(700)
_ROW_MS = const(40)
_LAST_LOOK_MS = const(1200)  # At a lost table, before the result covers it.
_HINT_SHOWN_MS = const(4000)
_UNDO_TUNE = (1175, 40, 880, 50)


class Play(TableScreen):
    name = "pyramid"
    labels = ((A, "Pick"), (B, "Undo"), (X, "Deal"), (Y, "Menu"))
    sleep_after_ms = 60_000
    session: Session

    def __init__(
        self, shell: "Shell", session: Session, options: "Options", records: "Records"
    ) -> None:
        super().__init__(shell, session.game)
        self.session = session
        self.options = options
        self.records = records
        self.over = False
        self._is_record = False
        self._best = f"Best {best_score(records, session.grade)}"
        self._advice: Iterator[tuple[int, bool] | None] | None = None

    def show_deal(self) -> None:
        self.table.rows = 1
        self.animation_ms = 6 * _ROW_MS
        self.shell.messages.say(self.session.title())

    def hold_ms(self, key: int) -> int:
        return _NEW_GAME_HOLD_MS if key == Y else 0

    def hold(self, key: int) -> None:
        self.new_game()

    def press(self, key: int) -> None:
        if key == B and not self.game.is_won():
            self.undo()
            return
        if self.animation_ms:
            self.end_animation()
        if self.over:
            return
        if key == Y:
            from pocketdeck.games.pyramid.pause import pause_menu

            self.shell.open(pause_menu(self))
        else:
            super().press(key)

    def tick(self, ms: int) -> bool:
        if self._advice:
            advice = next(self._advice)
            if advice:
                self._show_advice(*advice)
                return True
        table = self.table
        if table.rows < 7 and self.animation_ms > ms:
            table.rows = 6 - (self.animation_ms - ms - 1) // _ROW_MS
            table.version += 1
            self.animation_ms -= ms
            return True
        return super().tick(ms)

    def next_tick_ms(self) -> int:
        return 0 if self._advice else _ROW_MS if self.table.rows < 7 else super().next_tick_ms()

    def is_busy(self) -> bool:
        return bool(self._advice) or super().is_busy()

    def draw(self, scene: "Scene") -> None:
        score = self.game.score
        if scene.part(TITLE_SLOT, (score, self._best)):
            half = scene.width // 2
            scene.box(0, 0, scene.width, HEADER, BAR)
            scene.number(score, scene.text("Score ", MARGIN, 2, half, MUTED), 2, 50, WHITE)
            scene.text(self._best, half, 2, half - MARGIN, MUTED, END)
        self.table.draw(scene, self.game, NOTHING if self.over else self.cursor)
        draw_labels(scene, self.labels)

    def end_animation(self) -> None:
        self.table.rows = 7
        super().end_animation()
        if self.over:
            from pocketdeck.games.pyramid.ending import Ending

            self.shell.open(Ending(self, self._is_record))

    def make(self, move: int) -> None:
        super().make(move)
        self._advice = None
        self.shell.saves.touch(self.session)
        self.check_for_the_end()

    def check_for_the_end(self) -> None:
        game = self.game
        if game.is_lost():
            self.shell.messages.say("No more moves", CORAL)
            self.animation_ms = _LAST_LOOK_MS
        elif not game.is_won():
            return
        self.over = True
        self._is_record = self.session.record(self.records)
        self._best = f"Best {best_score(self.records, self.session.grade)}"

    def undo(self) -> None:
        shell = self.shell
        self.over = False
        self.end_animation()
        shell.messages.clear()
        if self.picked != NOTHING:
            self.pick(NOTHING)
        elif self.game.undo():
            self._advice = None
            self.refresh()
            shell.sound.play(_UNDO_TUNE)
            shell.saves.touch(self.session)
        else:
            shell.messages.say("Nothing to undo")

    def ask_for_hint(self) -> None:
        from pocketdeck.games.pyramid.coach import advise

        self._advice = advise(self.game, self.winning_line())
        self.shell.messages.say("Thinking...", SKY, _HINT_SHOWN_MS)

    def winning_line(self) -> "Iterator[int] | None":
        from pocketdeck.games.pyramid.bank import winning_line

        deal = self.session.deal
        return winning_line(deal, self.game.shuffled) if isinstance(deal, int) else None

    def forfeit_record(self) -> None:
        self.session.aided = True
        self.shell.saves.touch(self.session)

    def new_game(self) -> None:
        start(self.shell, self.options, self.records, self.session)

    def _show_advice(self, move: int, wins: bool) -> None:
        self._advice = None
        self.forfeit_record()
        self.refresh()
        if move != DEAL:
            self.cursor = places_of(move)[0]
            self.table.marks = dict.fromkeys(places_of(move), HINTED)
        words = "Deal: " if move == DEAL else "Match: "
        words += "it leads to a win" if wins else "legal, but no win is known"
        self.shell.messages.say(words, MINT if wins else CREAM, _HINT_SHOWN_MS)
        self.shell.sound.play(sound.HINT)


def start(
    shell: "Shell",
    options: "Options",
    records: "Records",
    ended: "Session | None",
    chosen: "int | list[int] | None" = None,
    shuffled: "bool | None" = None,
) -> None:
    """Deal a game in place of `ended`. A chosen deal may bring its own kind of redeal."""
    if ended:
        ended.record(records)
    grade = options["deals"]
    deal = next_deal(records, grade, shell.device.system.entropy()) if chosen is None else chosen
    serial = records.next_serial() if chosen is None else 0
    session = Session(deal, options["shuffled"] if shuffled is None else shuffled, grade, serial)
    shell.saves.touch(session)
    play = Play(shell, session, options, records)
    shell.play(play)
    play.show_deal()
