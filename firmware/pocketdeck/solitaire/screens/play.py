"""Playing a solitaire: the deal, the score, undo, and the way to the end of a game."""

from pocketdeck.graphics.colours import BAR, CORAL, GOLD, MUTED, WHITE
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import PAD, A, B, Y
from pocketdeck.shell.layout import HEADER, MARGIN, TITLE_LAYER
from pocketdeck.shell.screen import HELD
from pocketdeck.solitaire.rules import NO_PLACE
from pocketdeck.solitaire.screens.card_screen import CardScreen
from pocketdeck.solitaire.session import UNDO, SolitaireSession

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.widgets.menu import Item
    from pocketdeck.shell.widgets.result import Report
    from pocketdeck.solitaire.screens.spread import Spread

_ROW_MS = 40
_LAST_LOOK_MS = 1200  # At a lost table, before the result covers it.
_WAY_BACK_MS = 6000
_CLOCK_SAVE_MS = 2800  # Saved any more often, it would wear the flash more than moves do.
_UNDO_TUNE = (1175, 40, 880, 50)


class Play(CardScreen):
    """The table of a solitaire, with its score, undo, slides, clock and result."""

    sleep_after_ms = 60_000
    verb = phrase("Pick")  # A's label.
    no_best: "int | str" = 0  # What stands for the best score until there is one.
    animation_ms = 0  # What is left of the deal, or of the last look at a lost table.
    _quiet_ms = 0  # Since a move, or since the clock was last to be saved.
    session: SolitaireSession

    def __init__(self, shell: GameShell, session: SolitaireSession, spread: "type[Spread]") -> None:
        super().__init__(shell, session.game, spread)
        self.session = session
        self.actions = (
            (PAD, "", self.steer),
            (A, self.verb, self.enter),
            (B, phrase("Undo"), self.undo),
        )
        self.actions += self.dealing() + (
            (Y, phrase("Menu"), self.pause),
            (Y | HELD, "", lambda: shell.start(session.mode, for_good=False)),
        )
        self._faces = self.spread.faces  # The result needs them after `make_room` drops the spread.
        self._best = ""  # The words are kept, as the header is looked at on every key.

    def pause_items(self) -> "list[Item]":
        """The game's own rows in the pause menu."""
        return []

    def header_note(self) -> str:
        """What stands at the right of the header."""
        return self._best

    def spread_type(self) -> "type[Spread]":
        return type(self.spread)

    def offers_the_old_game(self) -> bool:
        """Whether B would bring it back now."""
        return bool(self.session.replaced) and not self.session.has_moves()

    def show_deal(self) -> None:
        self.show_rows(1)
        self.animation_ms = (self.spread.rows - 1) * _ROW_MS
        self._read_best()
        self._introduce()

    def show_resumed(self) -> None:
        self._read_best()
        self._introduce()
        self._check_for_the_end()

    def report(self) -> "Report":
        from pocketdeck.solitaire.screens.outcome import report_of

        return report_of(self, self._faces)

    def press(self, key: int) -> None:
        is_skipping = self.slide or self.animation_ms
        if is_skipping:
            self._skip()
        if not (is_skipping and self.shell.is_over) or (key == B and not self.game.is_won()):
            super().press(key)

    def tick(self, ms: int) -> bool:
        second = self._second_shown()
        if not self.shell.is_over:
            self._run_the_clock(ms)
        has_changed = super().tick(ms) or bool(self.animation_ms) or second != self._second_shown()
        if self.animation_ms:
            self.animation_ms = max(0, self.animation_ms - ms)
            if not self.shell.is_over:
                self.show_rows(self.spread.rows - 1 - (self.animation_ms - 1) // _ROW_MS)
        return has_changed

    def next_tick_ms(self) -> int:
        return _ROW_MS if self.animation_ms else super().next_tick_ms()

    def is_busy(self) -> bool:
        return super().is_busy() or self.animation_ms > 0

    def draw(self, scene: Scene) -> None:
        note, second = self.header_note(), self._second_shown()
        if scene.layer(TITLE_LAYER, (self.game.score, note, second, self.offers_the_old_game())):
            self._draw_header(scene, note, second)
        self.draw_cards(scene, NO_PLACE if self.shell.is_over else self.cursor)
        self.draw_labels(scene)

    def before_sleep(self) -> None:
        self.shell.save_soon()

    def refresh(self) -> None:
        super().refresh()
        self._quiet_ms = 0

    def make(self, move: int) -> None:
        super().make(move)
        self._check_for_the_end()

    def undo(self, moves: int = 1) -> None:
        self.shell.messages.clear()
        if self.picked != NO_PLACE:
            self.pick(NO_PLACE)
        elif self.game.depth():
            self.shell.play(UNDO - moves)
            self.refresh()
            self.shell.sound.play(_UNDO_TUNE)
        elif self.session.has_moves():
            self.shell.messages.say(phrase("Older moves cannot be undone"))
        else:
            self.shell.bring_back()

    def pause(self, row: int = 0) -> None:
        self.make_room()
        # The menu's module loads first, with this row. Nested imports would need more stack.
        sound = self.shell.sound_row()
        items = self.pause_items() + [sound]
        from pocketdeck.shell.game.pause import PauseMenu

        menu = PauseMenu(self.shell, self.session, items)
        menu.index = row
        self.shell.save_soon()
        self.shell.open(menu)

    def _run_the_clock(self, ms: int) -> None:
        self.session.advance(ms)
        self._quiet_ms += ms
        if self._quiet_ms >= _CLOCK_SAVE_MS:
            self._quiet_ms = 0
            self.shell.let_pass(0)

    def _second_shown(self) -> int:
        """It is below zero if the clock is hidden."""
        is_shown = self.session.is_timed and self.shell.settings["clock"]
        return self.session.clock_ms // 1000 if is_shown else -1

    def _skip(self) -> None:
        self.animation_ms = 0
        self.show_rows(self.spread.rows)
        self.end_animation()

    def _introduce(self) -> None:
        if self.offers_the_old_game():
            self.shell.messages.say(phrase("B brings the old game back"), GOLD, _WAY_BACK_MS)
        else:
            self.shell.messages.say(self.session.title())

    def _check_for_the_end(self) -> None:
        if not self.shell.is_over:
            return
        self._read_best()
        if not self.game.is_won():
            self.shell.messages.say(phrase("No more moves"), CORAL)
            self.animation_ms = _LAST_LOOK_MS

    def _read_best(self) -> None:
        session = self.session
        best = self.shell.record(session.best_name())
        score = session.rank_text(session.mode, best) if best else self.no_best
        words = tr("Best {score}").format(score=score)
        self._best = session.title() if session.challenge else words

    def _draw_header(self, scene: Scene, note: str, second: int) -> None:
        half = scene.width // 2
        scene.box(0, 0, scene.width, HEADER, BAR)
        if self.offers_the_old_game():  # There is no score yet.
            scene.text(tr("B: old game"), MARGIN, 2, half, GOLD)
        else:
            x = scene.text(tr("Score"), MARGIN, 2, half, MUTED) + 4
            scene.number(self.game.score, x, 2, half - x, WHITE)
        if note and second >= 0:
            scene.number(second, half, 2, half - MARGIN, WHITE, END, clock=True)
        else:
            scene.text(note, half, 2, half - MARGIN, MUTED, END)
