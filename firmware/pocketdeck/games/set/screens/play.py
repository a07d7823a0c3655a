"""Playing SET in any mode: turns keys and time into moves, and shows what came of them."""

from pocketdeck.games.set import numbers, rules
from pocketdeck.games.set.screens.blink import COMPUTERS, FACE_DOWN, HINTED, YOURS, Blink
from pocketdeck.games.set.screens.grid import Grid, neighbour
from pocketdeck.games.set.screens.header import cards_left, draw_figure, draw_note
from pocketdeck.games.set.session import SetSession
from pocketdeck.games.set.words import why_not_a_set
from pocketdeck.graphics.colours import BAR, CORAL, MINT, SKY
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import headline, phrase, tr
from pocketdeck.shell import sound
from pocketdeck.shell.game.table import GameShell, Table
from pocketdeck.shell.keys import DOWN, PAD, UP, A, B, X, Y
from pocketdeck.shell.layout import HEADER, TITLE_LAYER
from pocketdeck.shell.screen import HELD, IDLE_TICK_MS, Actions
from pocketdeck.shell.widgets.result import Report, hints_and_mistakes

_AUTO_HINT_SHOWN_MS = 1500
_LOOKS = {rules.COMPUTER: COMPUTERS, rules.HINT: HINTED}


class Play(Table):
    name = "set"
    chords: tuple[int, ...] = (UP | DOWN,)
    held_ms = 600
    session: SetSession

    # What a mode may change, with the methods from `draw_scores` to `ending`.
    hint_cost = phrase("+{number} s")
    counts_down = False
    pause_option = "skill"  # The key of one to offer.

    def __init__(self, shell: GameShell, session: SetSession) -> None:
        super().__init__(shell, session)
        self.game = game = session.game
        self.grid = Grid(self, game.dealer.table, shell.options)
        self._clock_layer = self.reserve()
        self.bar_layer = self.reserve()  # For a mode whose clock has a bar.
        self.sheet = self.grid.faces.sheet
        self.sleep_after_ms = 60_000 * shell.options["shutoff"]
        self.cursor = self._cursor_before = 0
        self.picks: list[int] = []
        self.lit: tuple[int, ...] = ()
        self.scores_version = 0
        self._seconds = self.seconds()
        seconds = numbers.AUTO_HINT_SECONDS[game.mode][game.skill]
        self._auto_hint_ms = 1000 * seconds if session.autohint else 0
        self._unpicked_ms = 0
        self.restyle()

    def draw_scores(self, scene: Scene, inset: int) -> None:
        draw_figure(scene, phrase("SETs"), self.game.score, inset)
        draw_note(scene, cards_left(len(self.game.dealer.deck)), inset)

    def draw_clock(self, scene: Scene, seconds: int) -> None:
        pass

    def list_actions(self) -> Actions:
        shows_no_match = self.game.offers_no_match and not self.picks
        fit = self.shell.layout.fit
        return (
            (A, phrase("Pick"), self.pick),
            (
                B | HELD,
                fit(phrase("No SET"), phrase("No Match")) if shows_no_match else "",
                self.call_no_match,
            ),
            (B, "" if shows_no_match else phrase("Clear"), self.clear),
            (X, phrase("Hint"), self.hint),
            (
                Y,
                fit(phrase("Menu"), phrase("Pause")) if shows_no_match else phrase("Pause"),
                self.pause,
            ),
        )

    def hint(self) -> None:
        self.move(rules.HINT)

    def announce(self, move: int) -> None:
        """After a move that was right."""
        game, shell = self.game, self.shell
        if move == rules.HINT:
            words = tr("No Match. Hint: {cost}") if game.was_no_match else tr("Hint: {cost}")
            cost = tr(self.hint_cost).format(number=game.hint_penalty())
            shell.messages.say(words.format(cost=cost), SKY)
            shell.sound.play(sound.HINT)
        else:
            shell.messages.say(phrase("Right: No Match") if game.was_no_match else "", MINT)
            shell.sound.play(sound.MATCH)

    def objection(self, move: int) -> str:
        """To a move that was not right."""
        if move == rules.NO_MATCH:
            return phrase("There is a SET here")
        cards = [self.game.dealer.table[slot] for slot in rules.slots_of(move)]
        return why_not_a_set(cards, self.grid.faces.palette)

    def ending(self) -> tuple[str, str]:
        """The verdict and the score."""
        return headline("Deck cleared!"), self.game.rank_text(self.game.rank())

    def report(self) -> Report:
        game = self.game
        verdict, score = self.ending()
        remark = hints_and_mistakes(game.hints, game.mistakes, self.session.is_helped())
        return Report(verdict, score, [remark], game.is_won())

    def show_deal(self) -> None:
        self._start_blink(FACE_DOWN, tuple(range(len(self.grid.cards))))
        game, say = self.game, self.shell.messages.say
        words = tr("Deal {number}. No SET? Hold B") if game.offers_no_match else tr("Deal {number}")
        say(self.session.title() if self.session.challenge else words.format(number=game.deal))

    def show_resumed(self) -> None:
        self.pause()

    def before_sleep(self) -> None:
        self.pause()

    def pause(self) -> None:
        self._end_blink()
        if not self.game.over:
            from pocketdeck.games.set.screens.pause import SetPause

            self.shell.open(SetPause(self.shell, self.session, self.pause_option))

    def chord(self, keys: int) -> None:
        self.cursor = self._cursor_before
        self.hold(B)

    def press(self, key: int) -> None:
        if key & PAD and self.shows_cursor():
            self._cursor_before = self.cursor
            self.cursor = neighbour(self.cursor, key, len(self.grid.cards))
            if self.grid.blink:
                self._get_past_blink(key)
        elif key == Y or self._get_past_blink(key):
            super().press(key)

    def is_busy(self) -> bool:
        return bool(self.grid.blink)

    def next_tick_ms(self) -> int:
        if self.grid.blink:
            return self.grid.blink.next_phase_ms()
        return min(IDLE_TICK_MS, self.game.clock_ms or IDLE_TICK_MS)

    def tick(self, ms: int) -> bool:
        # Time left over from one stage goes to the next, so no clock depends on the size of a tick.
        game, version = self.game, self.grid.version
        ms = self._run_blink(ms)
        if not (self.grid.blink or game.over):
            ms = self.run_clock(ms)
            # A press that is already waiting beats the deadline.
            if game.is_computer_due() and not self.shell.is_key_waiting():
                self.move(rules.COMPUTER)
                self._run_blink(ms)
        before, self._seconds = self._seconds, self.seconds()
        return self.grid.version != version or self._seconds != before or game.over

    def run_clock(self, ms: int) -> int:
        left = self.shell.let_pass(ms)
        if self._auto_hint_ms:
            self._run_auto_hint(ms - left)
        return left

    def seconds(self) -> int:
        """As the header shows them. A clock that counts down shows 0 only when it has run out."""
        return (self.game.clock_ms + (999 if self.counts_down else 0)) // 1000

    def draw(self, scene: Scene) -> None:
        self.draw_header(scene, self._clock_layer)
        self.grid.draw(scene, self.cursor if self.shows_cursor() else -1)
        self.draw_labels(scene)

    def draw_header(self, scene: Scene, clock_layer: int) -> None:
        if scene.layer(TITLE_LAYER, self.scores_version):
            scene.box(0, 0, scene.width, HEADER, BAR)
            self.draw_scores(scene, self.shell.layout.inset)
        if scene.layer(clock_layer, self.seconds()):
            self.draw_clock(scene, self.seconds())

    def pick(self) -> None:
        self._unpicked_ms = 0
        if self.cursor in self.picks:
            self.picks.remove(self.cursor)
        elif self.game.dealer.table[self.cursor] != rules.GONE:
            self.picks.append(self.cursor)
        if len(self.picks) == 3:
            self.move(rules.claim(self.picks))
        else:
            self.lit = ()
            self.shell.sound.play(sound.PICK)
            self.restyle()

    def clear(self) -> None:
        self.picks = []
        self.restyle()

    def move(self, move: int) -> None:
        game, shell = self.game, self.shell
        verdict = game.judge(move)
        if verdict == rules.IGNORED:
            return
        self.picks, self.lit = [], ()
        if verdict == rules.RIGHT and rules.is_a_claim(move):
            # Show the first blink before the dealer, who may need a while, goes to work.
            self._start_blink(YOURS, rules.slots_of(move))
            shell.draw()
        self.record(move)
        if verdict == rules.RIGHT:
            self._unpicked_ms = 0
            self.announce(move)
            self._start_blink(_LOOKS.get(move, YOURS), game.taken)
        else:
            shell.messages.say(self.objection(move), CORAL)
            shell.sound.play(sound.WRONG)
            self.restyle()

    def record(self, move: int) -> None:
        self.shell.play(move)
        self.scores_version += 1

    def restyle(self) -> None:
        self.grid.restyle(self.picks, self.lit)
        self.actions = self.list_actions()

    def call_no_match(self) -> None:
        self.move(rules.NO_MATCH)

    def _run_auto_hint(self, ms: int) -> None:
        """When no card has been picked for a while, light two cards of a SET."""
        self._unpicked_ms += ms
        if self._unpicked_ms >= self._auto_hint_ms:
            self._unpicked_ms %= self._auto_hint_ms
            sets = self.game.open_sets()
            self.lit = sets[0][:2] if sets else ()
            if not sets:
                self.shell.messages.say(phrase("No SET here? Hold B"), SKY)
            self.restyle()
        elif self.lit and self._unpicked_ms >= _AUTO_HINT_SHOWN_MS:
            self.lit = ()
            self.restyle()

    def _start_blink(self, look: int, slots: tuple[int, ...]) -> None:
        self.grid.blink = Blink(look, slots)
        self.restyle()

    def _run_blink(self, ms: int) -> int:
        """Returns what is left of `ms` after the blink, if there is one."""
        blink = self.grid.blink
        if not blink:
            return ms
        phase = blink.phase()
        blink.left_ms -= ms
        if blink.left_ms <= 0:
            self._end_blink()
        elif blink.phase() != phase:
            self.restyle()
        return max(0, -blink.left_ms)

    def _get_past_blink(self, key: int) -> bool:
        """A key skips a blink. Returns whether it should also do its own work."""
        blink = self.grid.blink
        if not blink:
            return True
        if blink.is_too_new_to_skip():
            return False
        is_leaving = self.grid.cards[self.cursor] != self.game.dealer.table[self.cursor]
        self._end_blink()
        return not (self.game.over or (key == A and (is_leaving or blink.look == COMPUTERS)))

    def _end_blink(self) -> None:
        if self.grid.blink:
            self.grid.blink = None
            self.grid.cards = self.game.dealer.table[:]
            self.restyle()
