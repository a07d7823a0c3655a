"""Playing SET: the cursor, the picks, the clock and auto-hint."""

from pocketdeck.compat import const
from pocketdeck.games.set import commentary, header, numbers, rules
from pocketdeck.games.set.flash import Flash
from pocketdeck.games.set.session import Session
from pocketdeck.games.set.table import (
    COMPUTERS,
    FACE_DOWN,
    HINTED,
    PICKED,
    YOURS,
    Table,
    neighbour,
)
from pocketdeck.graphics.colours import SKY
from pocketdeck.rng import LAST_DEAL
from pocketdeck.saving.records import Records
from pocketdeck.shell import sound
from pocketdeck.shell.keys import DOWN, PAD, UP, A, B, X, Y
from pocketdeck.shell.menu import Item, PauseMenu
from pocketdeck.shell.screen import HELD, IDLE_TICK_MS, Screen, draw_labels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.options import Options
    from pocketdeck.shell.loop import Shell

_AUTO_HINT_SHOWN_MS = const(1500)
_NO_MATCH_HOLD_MS = const(600)

_FLASH_LOOKS = {rules.COMPUTER: COMPUTERS, rules.HINT: HINTED}


class Play(Screen):
    name = "set"
    chords = (UP | DOWN,)
    session: Session

    def __init__(
        self, shell: "Shell", session: Session, options: "Options", records: Records
    ) -> None:
        super().__init__(shell)
        self.session = session
        self.options = options
        self.records = records
        self.game = game = session.game
        self.table = Table(shell.scene.width, len(game.dealer.table), options)
        self.sheet = self.table.faces.sheet
        self.sleep_after_ms = 60_000 * options["shutoff"]
        self.cursor = 0
        self.picks: list[int] = []
        self.pointed_out: tuple[int, ...] = ()
        self._cursor_before = 0
        self._version = 0  # Counts changes to the cards and scores.
        self._scores_version = 0
        self._shown = game.dealer.table[:]  # In a flash, this is still the table before the move.
        self._looks = bytearray(len(self._shown))
        self._flash: Flash | None = None
        self._seconds = header.seconds_shown(game)
        self._unpicked_ms = 0
        self._auto_hint_ms = 1000 * numbers.AUTO_HINT_SECONDS[game.mode][game.skill]
        self._auto_hint_ms *= int(session.autohint)
        self._is_record = False
        self._restyle()

    def show_deal(self) -> None:
        self._start_flash(FACE_DOWN, tuple(range(len(self._shown))))
        words = f"Deal {self.game.deal}"
        if self.game.offers_no_match:
            words += ". No SET? Hold B"
        self.shell.messages.say(words)

    def before_sleep(self) -> None:
        self.pause()

    def pause(self) -> None:
        self._end_flash()
        if not self.game.over:
            subtitle = f"{self.session.title()}, deal {self.game.deal}"
            items = [Item("New game", self.play_again, "Ends this one")]
            self.shell.open(PauseMenu(self, subtitle, items))

    def hold_ms(self, key: int) -> int:
        return _NO_MATCH_HOLD_MS if key == B else 0

    def hold(self, key: int) -> None:
        if self._get_past_flash(B):
            self._move(rules.NO_MATCH)

    def chord(self, keys: int) -> None:
        self.cursor = self._cursor_before
        self.hold(B)

    def press(self, key: int) -> None:
        if key & PAD:
            self._cursor_before = self.cursor
            self.cursor = neighbour(self.cursor, key, len(self._shown))
        if key == Y:
            self.pause()
        elif not self._get_past_flash(key):
            pass
        elif key == A:
            self._pick()
        elif key == X:
            self._move(rules.HINT)
        elif key == B and self.game.mode == "puzzle":
            from pocketdeck.games.set.found import Found

            self.shell.open(Found(self))
        elif key == B:
            self.picks = []
            self._restyle()

    def is_busy(self) -> bool:
        return bool(self._flash)

    def next_tick_ms(self) -> int:
        if self._flash:
            return self._flash.next_phase_ms()
        return min(IDLE_TICK_MS, self.game.clock_ms or IDLE_TICK_MS)

    def tick(self, ms: int) -> bool:
        # Time left over from one stage goes to the next, so no clock depends on the size of a tick.
        version = self._version
        ms = self._run_flash(ms)
        if not (self._flash or self.game.over):
            ms = self.run_clock(ms)
            if self.game.over:
                self._conclude()
                self._show_result()
            # A press that is already waiting beats the computer.
            elif self.game.is_computer_due() and not self.shell.buttons.waiting():
                self._move(rules.COMPUTER)
                self._run_flash(ms)
        before, self._seconds = self._seconds, header.seconds_shown(self.game)
        return self._version != version or self._seconds != before

    def run_clock(self, ms: int) -> int:
        left = self.game.advance(ms)
        self.shell.saves.touch(self.session.clock)
        if self._auto_hint_ms:
            self._unpicked_ms += ms - left
            if self._unpicked_ms >= self._auto_hint_ms:
                self._unpicked_ms %= self._auto_hint_ms
                self._point_out()
            elif self.pointed_out and self._unpicked_ms >= _AUTO_HINT_SHOWN_MS:
                self.pointed_out = ()
                self._restyle()
        return left

    def draw(self, scene: "Scene") -> None:
        self.draw_header(scene)
        self.table.draw_cards(scene, self._shown, self._looks, self._version)
        self.table.draw_cursor(scene, self.cursor)
        draw_labels(scene, self.labels)

    def draw_header(self, scene: "Scene") -> None:
        header.draw_scores(scene, self.game, self._scores_version)
        header.draw_clock(scene, self.game, header.seconds_shown(self.game))

    def _pick(self) -> None:
        self._unpicked_ms = 0
        if self.cursor in self.picks:
            self.picks.remove(self.cursor)
        else:
            self.picks.append(self.cursor)
        if len(self.picks) == 3:
            self._move(rules.claim(self.picks))
        else:
            self.pointed_out = ()
            self.shell.sound.play(sound.PICK)
            self._restyle()

    def _move(self, move: int) -> None:
        game, shell = self.game, self.shell
        verdict = game.judge(move)
        if verdict == rules.IGNORED:
            return
        self.picks = []
        self.pointed_out = ()
        if verdict == rules.RIGHT and move < rules.HINT:
            # Show the first flash before the dealer, who may need a while, goes to work.
            self._start_flash(YOURS, rules.slots_of(move))
            shell.draw()
        game.play(move)
        self._scores_version += 1
        shell.saves.touch(self.session)
        if verdict == rules.RIGHT:
            self._unpicked_ms = 0
            commentary.announce(shell, game, move)
            self._start_flash(_FLASH_LOOKS.get(move, YOURS), game.taken)
            if game.over:
                self._conclude()
        else:
            commentary.complain(shell, game, move, self.table.faces.colour_names())
            self._restyle()

    def _point_out(self) -> None:
        sets = self.game.open_sets()
        self.pointed_out = sets[0][:2] if sets else ()
        if not sets:
            self.shell.messages.say("No SET here? Hold B", SKY)
        self._restyle()

    def _start_flash(self, look: int, slots: tuple[int, ...]) -> None:
        self._flash = Flash(look, slots)
        self._restyle()

    def _run_flash(self, ms: int) -> int:
        """Returns what is left of `ms` after the flash, if there is one."""
        flash = self._flash
        if not flash:
            return ms
        phase = flash.phase()
        flash.left_ms -= ms
        if flash.left_ms <= 0:
            self._end_flash()
        elif flash.phase() != phase:
            self._restyle()
        return max(0, -flash.left_ms)

    def _get_past_flash(self, key: int) -> bool:
        """A key skips a flash. Returns whether it should also do its own work."""
        flash = self._flash
        if not flash:
            return True
        if flash.is_too_new_to_skip():
            return False
        is_leaving = self._shown[self.cursor] != self.game.dealer.table[self.cursor]
        self._end_flash()
        return not (self.game.over or (key == A and (is_leaving or flash.look == COMPUTERS)))

    def _end_flash(self) -> None:
        if self._flash:
            self._flash = None
            self._shown = self.game.dealer.table[:]
            self._restyle()
            if self.game.over:
                self._show_result()

    def _restyle(self) -> None:
        looks = self._looks
        for slot in range(len(looks)):
            looks[slot] = PICKED if slot in self.picks else HINTED * (slot in self.pointed_out)
        if self._flash:
            self._flash.restyle(looks)
        if self.game.mode == "puzzle":
            second = (B, "View")
        elif self.game.offers_no_match and not self.picks:
            second = (B | HELD, "None" if self.shell.scene.width == 240 else "No Match")
        else:
            second = (B, "Clear")
        self.labels = ((A, "Pick"), second, (X, "Hint"), (Y, "Pause"))
        self._version += 1

    def _conclude(self) -> None:
        self._is_record = self.session.record(self.records) and self.game.found > 0
        self.shell.saves.touch(self.session)

    def _show_result(self) -> None:
        from pocketdeck.games.set.ending import ending

        self.shell.open(ending(self, self._is_record))

    def play_again(self) -> None:
        start(self.shell, self.game.mode, self.options, self.records)


def start(
    shell: "Shell", mode: str, options: "Options", records: Records, chosen_deal: int = -1
) -> None:
    deal = chosen_deal if chosen_deal >= 0 else shell.device.system.entropy() % LAST_DEAL + 1
    game = rules.GAMES[mode](options["skill"], options["features"], deal, options["endless"])
    game.begin()
    session = Session(game, options["autohint"], 0 if chosen_deal >= 0 else records.next_serial())
    shell.saves.touch(session.clock)
    shell.saves.touch(session)
    play = Play(shell, session, options, records)
    shell.play(play)
    play.show_deal()
