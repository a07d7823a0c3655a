"""The event loop: it owns time, keys, the moments at which to save, and sleep."""

from pocketdeck.compat import Callable
from pocketdeck.language import ENGLISH
from pocketdeck.loading import LIFECYCLE, SOUND
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.device import Device
    from pocketdeck.shell.game.lifecycle import Lifecycle

_TICKS = 0x3FFFFFFF
_ACTIVE_TICK_MS = 10


class Shell(Services):
    def __init__(
        self, device: "Device", games: tuple[tuple[str, str], ...], language: str = ENGLISH
    ) -> None:
        super().__init__(device, games, language)
        self.asleep = False
        self.may_restart = False
        self.is_done = False  # All is saved, and the interpreter should be started afresh.
        self.go_home()
        self.draw()
        device.display.set_brightness(self.settings["brightness"])
        device.display.wake()
        # Only now, so that the first picture need not wait for its code.
        self.sound = self.loader.load(SOUND).Sound(device.speaker, self.settings)
        self.loader.start_unloading(self.stack)
        self.heap.measure()
        self._last_step = self._now()

    def run(self) -> None:
        """Play until it `is_done`, or until Ctrl-C, which still saves."""
        clock = self.device.clock
        try:
            while not self.is_done:
                rest_ms = self.step()
                self.heap.between_steps()
                if self.asleep:
                    clock.doze()
                elif not self.is_done:
                    clock.rest(rest_ms)
        except KeyboardInterrupt:
            self.sound.stop()
            self.device.storage.is_last_save = True
            self.saves.write_all()
            raise

    def step(self) -> int:
        """Do all that is due. Returns how long the next step can wait, if no key is pressed."""
        try:
            if self.asleep:
                if self.is_key_waiting():
                    self.wake()
                return self.screen.next_tick_ms()
            had_a_key = bool(self.keys.timed)
            has_changed = self._let_time_pass()
            while self._take_an_event():
                has_changed = True
            if self.is_done:
                return 0
            if has_changed:
                self.draw()
            return self._do_the_chores(had_a_key)
        except Exception as error:
            if self.screen.name == "crashed":
                raise
            failure = error
        self._survive(failure)
        return 0

    def go_home(self) -> None:
        from pocketdeck.shell.system.home import Home

        self.open_game = ""
        self.open_alone(Home(self, self.lifecycle_of))

    def lifecycle_of(self, game: str) -> "Lifecycle":
        """Loads the game's cartridge. It is then for the caller to open one of its screens."""
        lifecycle: Lifecycle = self.loader.load(LIFECYCLE).Lifecycle(self, game, _menu_of)
        return lifecycle

    def pause(self) -> None:
        """The player has looked away: stop any game's clock, and save."""
        self.screen.before_sleep()
        self.keys.forget()
        self.sound.stop()
        self.saves.write_all()
        if not self.asleep:
            self.draw()

    def wake(self) -> None:
        self.asleep = False
        self._idle_ms = 0
        self.device.display.wake()
        while self.device.buttons.take_press():  # The key that wakes does nothing else.
            pass
        self._last_step = self._now()

    def _let_time_pass(self) -> bool:
        """Returns whether the screen may look different."""
        now = self._now()
        elapsed = now - self._last_step & _TICKS
        self._last_step = now
        self._idle_ms += elapsed
        if self.keys.timed:
            self.keys.age_ms += elapsed
        if self.sound.playing:
            self.sound.tick(elapsed)
        if self.saves.pending:
            self.saves.waited_ms += elapsed
        has_changed = self.messages.tick(elapsed)
        has_changed = self.screen.tick(elapsed) or has_changed
        return self.gauge.tick(elapsed) or has_changed

    def _take_an_event(self) -> bool:
        """Work that was put off comes first, then a new screen's picture, and then a key."""
        if self.jobs:
            self.heap.before_loading()
            action, arguments = self.jobs.pop(0)
            action(*arguments)
            return True
        self.screen.after_event()
        if self._is_new_screen:
            self.is_done = self._should_restart()
            if self.is_done:
                return False
            self.draw()
        if self.is_key_waiting():
            self._idle_ms = 0
        return bool(self.jobs) or self.keys.deliver(self.screen)

    def _should_restart(self) -> bool:
        """Only at home, and only if nothing that is in memory would be missed."""
        if self.saves.pending or self.messages.text or not (self.may_restart and self.is_at_home()):
            return False
        self.scene.drop_the_keys()  # Or the game that was left would count as still in the heap.
        return self.heap.needs_a_restart()

    def _do_the_chores(self, had_a_key: bool) -> int:
        """Save, collect, load or sleep if it is time. Returns how long the next step can wait."""
        keys, saves, heap = self.keys, self.saves, self.heap
        if heap.is_moving != self.screen.is_moving():
            self._off_the_clock(heap.after_a_slide if heap.is_moving else heap.before_a_slide)
        is_quiet = not (keys.timed or self.sound.playing or heap.is_moving)
        key_let_go = had_a_key and not keys.timed
        if saves.pending and saves.is_due(is_quiet, key_let_go):
            heap.note_a_save()
            self._off_the_clock(saves.write_all)
        elif is_quiet and heap.is_collection_due(key_let_go):
            self._off_the_clock(heap.collect)
        elif is_quiet and self.idle_work:
            heap.before_loading()
            try:
                next(self.idle_work)
            except StopIteration:
                self.idle_work = None
        limit = self.screen.sleep_after_ms
        if limit and self._idle_ms >= limit:
            self.pause()  # The panel keeps its picture, so waking has nothing to draw.
            self.device.display.sleep()
            self.asleep = True
        rest_ms = self.screen.next_tick_ms()
        if heap.is_thinking != (not rest_ms):  # A screen that wants no rest is searching.
            heap.note_thinking(not rest_ms)
        if rest_ms and not is_quiet:
            return _ACTIVE_TICK_MS
        return 0 if self.idle_work else rest_ms

    def _off_the_clock(self, chore: Callable[[], None]) -> None:
        """A flash erase or a collection stalls everything, and that is not the player's time."""
        began = self._now()
        chore()
        self._last_step = self._last_step + self._now() - began & _TICKS

    def _survive(self, error: Exception) -> None:
        """Nothing is allocated until the screens have gone, in case it was memory that ran out."""
        where, session = self.screen.name, None
        while self.stack:
            session = self.stack.pop().session or session
        self._drop_the_screens()
        self.jobs.clear()
        self.idle_work = None
        self.loader.unload_all()
        self.heap.collect()  # Deeper in the stack, an old pointer could still hold the screens.
        if not (isinstance(error, MemoryError) and self._finishes_the_move()):
            self.saves.forget_games()
        self.go_home()
        from pocketdeck.shell.system.crash import recover

        recover(self, error, where, session)
        self.draw()

    def _finishes_the_move(self) -> bool:
        try:
            if self.finish_move:
                self.finish_move()
        except MemoryError:
            return False
        return True


def _menu_of(lifecycle: "Lifecycle") -> Screen:
    from pocketdeck.shell.game.menu import GameMenu

    return GameMenu(lifecycle)
