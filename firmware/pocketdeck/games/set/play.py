"""Playing SET: the cursor, the picks, the flashes and auto-hint."""

from pocketdeck.compat import const
from pocketdeck.games.set import header, numbers, rules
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
from pocketdeck.graphics.colours import CORAL, MINT, SKY
from pocketdeck.rng import LAST_DEAL
from pocketdeck.shell import sound
from pocketdeck.shell.keys import DOWN, PAD, UP, A, B, X, Y
from pocketdeck.shell.menu import Item, PauseMenu
from pocketdeck.shell.records import Records
from pocketdeck.shell.screen import HELD, IDLE_TICK_MS, Screen, draw_labels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.loop import Shell
    from pocketdeck.shell.options import Options

# A flash is six phases: on, off, three times. The computer's is slow enough to be studied.
PHASES = const(6)
PHASE_MS = const(100)
COMPUTER_PHASE_MS = const(220)
_DEAL_PHASE_MS = const(40)
# For this many phases of the computer's flash, a key was pressed for the table before it.
_STALE_PHASES = const(3)
_AUTO_HINT_SHOWN_MS = const(1500)
_NO_MATCH_HOLD_MS = const(600)

_COMPUTER_TUNE = (784, 90, 659, 90, 523, 140)
_LEVEL_TUNE = (1319, 60, 1568, 60, 2093, 60, 2637, 60, 3136, 140)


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
        self._flash = 0  # The look of the cards that are flashing, if any are.
        self._flashing: tuple[int, ...] = ()
        self._flash_ms = 0
        self._phase_ms = PHASE_MS
        self._seconds = header.seconds_shown(game)
        self._unpicked_ms = 0
        self._auto_hint_ms = 1000 * numbers.AUTO_HINT_SECONDS[game.mode][game.skill]
        self._auto_hint_ms *= int(session.autohint)
        self._is_record = False
        self._restyle()

    def show_deal(self) -> None:
        self._start_flash(FACE_DOWN, tuple(range(len(self._shown))), _DEAL_PHASE_MS)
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
        elif self._flash and not self._get_past_flash(key):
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
            return self._phase_ms - self._flash_ms % self._phase_ms
        return min(IDLE_TICK_MS, self.game.clock_ms or IDLE_TICK_MS)

    def tick(self, ms: int) -> bool:
        # Time left over from one stage goes to the next, so no clock depends on the size of a tick.
        version = self._version
        if self._flash:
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
            self._start_flash(YOURS, rules.slots_of(move), PHASE_MS)
            shell.draw()
        game.play(move)
        self._scores_version += 1
        shell.saves.touch(self.session)
        if verdict == rules.RIGHT:
            self._unpicked_ms = 0
            self._announce(move)
            if game.over:
                self._conclude()
            return
        if verdict == rules.ALREADY_FOUND:
            words = "Already found"
        elif move == rules.NO_MATCH:
            words = "There is a SET here"
        else:
            from pocketdeck.games.set.words import why_not_a_set

            cards = [self._shown[slot] for slot in rules.slots_of(move)]
            words = why_not_a_set(cards, self.table.faces.colour_names())
        shell.messages.say(words, CORAL)
        shell.sound.play(sound.WRONG)
        self._restyle()

    def _announce(self, move: int) -> None:
        game = self.game
        tune: tuple[int, ...]
        look, tune, colour, words = YOURS, sound.MATCH, MINT, ""
        if move == rules.COMPUTER:
            look, tune, colour = COMPUTERS, _COMPUTER_TUNE, CORAL
            words = "Computer calls No Match" if game.was_no_match else "Computer takes this SET"
        elif move == rules.HINT:
            look, tune, colour = HINTED, sound.HINT, SKY
            penalty = numbers.HINT_PENALTY[game.mode][game.skill]
            cost = {"classic": "-{}", "arcade": "-{} s"}.get(game.mode, "+{} s").format(penalty)
            words = ("No Match. Hint: " if game.was_no_match else "Hint: ") + cost
        elif game.mode == "arcade" and game.score % numbers.ARCADE_SETS_A_LEVEL == 0:
            tune, words = _LEVEL_TUNE, f"Level {rules.level(game)}!"
            if game.bonus_ms:
                words += f"  +{(game.bonus_ms + 500) // 1000} s"
        elif game.was_no_match:
            words = "Right: No Match"
        self.shell.sound.play(tune)
        self.shell.messages.say(words, colour)
        self._start_flash(look, game.taken, COMPUTER_PHASE_MS if look == COMPUTERS else PHASE_MS)

    def _point_out(self) -> None:
        sets = self.game.open_sets()
        self.pointed_out = sets[0][:2] if sets else ()
        if not sets:
            self.shell.messages.say("No SET here? Hold B", SKY)
        self._restyle()

    def _start_flash(self, look: int, slots: tuple[int, ...], phase_ms: int) -> None:
        self._flash = look
        self._flashing = slots
        self._flash_ms = 0
        self._phase_ms = phase_ms
        self._restyle()

    def _run_flash(self, ms: int) -> int:
        phase = self._flash_ms // self._phase_ms
        self._flash_ms += ms
        left = self._flash_ms - PHASES * self._phase_ms
        if left >= 0:
            self._end_flash()
            return left
        if self._flash_ms // self._phase_ms != phase:
            self._restyle()
        return 0

    def _get_past_flash(self, key: int) -> bool:
        """A key skips a flash. Returns whether it should also do its own work."""
        look = self._flash
        if look == COMPUTERS and self._flash_ms < _STALE_PHASES * self._phase_ms:
            return False
        is_leaving = self._shown[self.cursor] != self.game.dealer.table[self.cursor]
        self._end_flash()
        return not (self.game.over or (key == A and (is_leaving or look == COMPUTERS)))

    def _end_flash(self) -> None:
        if self._flash:
            self._flash = 0
            self._shown = self.game.dealer.table[:]
            self._restyle()
            if self.game.over:
                self._show_result()

    def _restyle(self) -> None:
        looks = self._looks
        for slot in range(len(looks)):
            looks[slot] = PICKED if slot in self.picks else HINTED * (slot in self.pointed_out)
        phase = self._flash_ms // self._phase_ms
        if self._flash == FACE_DOWN:
            for slot in self._flashing[(phase + 1) * len(looks) // PHASES :]:
                looks[slot] = FACE_DOWN
        elif self._flash and phase % 2 == 0:
            for slot in self._flashing:
                looks[slot] = self._flash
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
