"""The event loop: it owns time, keys, the moments at which to save, and sleep."""

from pocketdeck.language import ENGLISH
from pocketdeck.shell.services import Services
from pocketdeck.shell.system.crash import recover
from pocketdeck.shell.system.home import Home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.device import Device

_TICKS = 0x3FFFFFFF
_ACTIVE_TICK_MS = 10


class Shell(Services):
    def __init__(
        self, device: "Device", games: tuple[tuple[str, str], ...], language: str = ENGLISH
    ) -> None:
        super().__init__(device, games, language)
        self.asleep = False
        self.is_done = False  # All is saved, and the interpreter should be started afresh.
        self.screen = Home(self)
        self.stack.append(self.screen)
        self.screen.appear()
        self.draw()
        device.display.set_brightness(self.settings["brightness"])
        device.display.wake()
        self.housekeeper.collect()  # It sizes the heap, and a key may come before a quiet moment.
        self._last_step = self._now()

    def run(self) -> None:
        """Play until it `is_done`, or until Ctrl-C, which still saves."""
        clock = self.device.clock
        try:
            while not self.is_done:
                rest_ms = self.step()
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
        keeper = self.housekeeper
        keeper.is_deferring, job = True, keeper.deferred
        try:
            rest_ms = self._step()
            while keeper.deferred:
                job, keeper.deferred = keeper.deferred, None
                job[0](*job[1])
                if not (keeper.deferred or self._restarts()):
                    self.draw()
                    if self.is_key_waiting():
                        rest_ms = self._step()
            return rest_ms
        except Exception as error:
            if self.screen.name == "crashed":
                raise
            failure, job = error, None  # It held a screen, whose memory may now be needed.
        finally:
            keeper.is_deferring, keeper.deferred = False, None
        self._survive(failure)
        return 0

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

    def _step(self) -> int:
        now = self._now()
        elapsed = now - self._last_step & _TICKS
        self._last_step = now
        if self.asleep:
            if self.is_key_waiting():
                self.wake()
            return self.screen.next_tick_ms()
        self._idle_ms += elapsed
        keys, sound, saves = self.keys, self.sound, self.saves
        keeper = self.housekeeper
        if sound.playing:
            sound.tick(elapsed)
        if saves.pending:
            saves.waited_ms += elapsed
        changed = self.messages.tick(elapsed)
        if self.screen.tick(elapsed) or self._is_new_screen:
            changed = True
        key_was_down = keys.timed
        if key_was_down:
            keys.age_ms += elapsed
        if (key_was_down or self.is_key_waiting()) and self._deliver_keys():
            changed = True
        if keeper.deferred or (self._is_new_screen and self._restarts()):
            return 0
        if self.gauge.tick(elapsed) or changed:
            is_new_screen = self._is_new_screen
            self.draw()
            if is_new_screen:  # That was work enough for one step.
                return 0

        is_quiet = not (keys.timed or sound.playing)
        if saves.pending and saves.is_due(is_quiet, bool(key_was_down) and not keys.timed):
            keeper.saves_until_collection -= 1
            self._off_the_clock(saves.write_all)
        elif keeper.saves_until_collection <= 0 and is_quiet:
            self._off_the_clock(keeper.collect)
        limit = self.screen.sleep_after_ms
        if limit and self._idle_ms >= limit:
            self.pause()  # The panel keeps its picture, so waking has nothing to draw.
            self.device.display.sleep()
            self.asleep = True
        return _ACTIVE_TICK_MS if keys.timed or sound.playing else self.screen.next_tick_ms()

    def _restarts(self) -> bool:
        """Only on arriving at home, and only if nothing that is in memory would be missed."""
        if self.housekeeper.wants_restart:
            self.housekeeper.wants_restart = False
            self.is_done = not (self.saves.pending or self.messages.text)
            if not self.is_done:
                self.screen.appear()
        return self.is_done

    def _deliver_keys(self) -> bool:
        """Returns whether there were any events."""
        if self.is_key_waiting():
            self._idle_ms = 0
        has_any = False
        while not (self.housekeeper.deferred or self.housekeeper.wants_restart):
            self.screen.after_event()
            if not self.keys.deliver(self.screen):
                break
            has_any = True
        return has_any

    def _off_the_clock(self, chore: "Callable[[], None]") -> None:
        """A flash erase or a collection stalls everything, and that is not the player's time."""
        began = self._now()
        chore()
        self._last_step = self._last_step + self._now() - began & _TICKS

    def _survive(self, error: Exception) -> None:
        """Nothing is allocated until the screens have gone, in case it was memory that ran out."""
        stack, where, session = self.stack, self.screen.name, None
        while len(stack) > 1:
            session = stack.pop().session or session
        self.screen = stack[0]
        self.scene.clear(0)  # Its keys hold on to the last screen.
        self.housekeeper.keep_only(stack, True)
        if not (isinstance(error, MemoryError) and self._finishes_the_move()):
            self.saves.forget_games()
        self.go_home()
        recover(self, error, where, session)
        self.draw()

    def _finishes_the_move(self) -> bool:
        try:
            if self.finish_move:
                self.finish_move()
        except MemoryError:
            return False
        return True
