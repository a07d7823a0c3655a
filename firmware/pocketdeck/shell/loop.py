"""The event loop: it owns time, keys, the stack of screens, saving and sleep."""

from pocketdeck.graphics.scene import Scene
from pocketdeck.saving.options import ON_OFF, Options
from pocketdeck.saving.save_format import checked
from pocketdeck.saving.saves import RECORDS, Saves
from pocketdeck.shell.gauge import Gauge
from pocketdeck.shell.keys import Keys
from pocketdeck.shell.layout import layout_for
from pocketdeck.shell.messages import Messages
from pocketdeck.shell.sound import Sound
from pocketdeck.shell.system.home import Home
from pocketdeck.shell.under_way import UNCHECKED, UnderWay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from pocketdeck.saving.options import OptionList
    from pocketdeck.shell.device import Device
    from pocketdeck.shell.screen import Screen

_TICKS = 0x3FFFFFFF
_ACTIVE_TICK_MS = 10
_SAVES_BETWEEN_COLLECTIONS = 24

_SETTINGS: "OptionList" = {
    "sound": (True, ON_OFF),
    "brightness": (80, ((20, "20%"), (40, "40%"), (60, "60%"), (80, "80%"), (100, "100%"))),
    "playing": (UNCHECKED, ()),  # The games under way, the latest first, with spaces between.
}


class Shell:
    def __init__(self, device: "Device", games: tuple[tuple[str, str], ...]) -> None:
        self.device = device
        self.games = games
        self.scene = Scene(device.display)
        self.layout = layout_for(device.display.width)
        self.entropy = device.system.entropy
        self.is_key_waiting = device.buttons.waiting
        self.keys = Keys(device.buttons)
        self.messages = Messages()
        self.saves = Saves(device.storage, self.messages.warn)
        self.settings = Options(self.saves, "settings", _SETTINGS, self._migrate_settings)
        self.settings.stage = RECORDS  # A game is listed before it is saved.
        self.under_way = UnderWay(self.saves, self.settings, [game for game, _ in games])
        self.sound = Sound(device.speaker, self.settings)
        self.gauge = Gauge(device.battery, self.messages.warn)
        self.asleep = False
        self._now = device.clock.now
        self._idle_ms = 0
        self._needs = self._kept = ""
        self._saves_until_collection = 0
        self._is_new_screen = True
        self._is_in_step = False
        self._put_off: tuple[Callable[..., object], tuple[object, ...]] | None = None
        self.screen: Screen = Home(self)
        self.stack: list[Screen] = [self.screen]
        # For each screen in the stack, the modules that were loaded when it opened.
        self._modules = [device.system.modules()]
        self.screen.appear()
        self.draw()
        device.display.set_brightness(self.settings["brightness"])
        device.display.wake()
        self._last_step = self._now()

    def run(self, chores: "Iterable[None]" = ()) -> None:
        """Play until Ctrl-C, which still saves. `chores` take the place of the first rests."""
        clock = self.device.clock
        try:
            for _ in chores:
                self.step()
            while True:
                rest_ms = self.step()
                if self.asleep:
                    clock.doze()
                else:
                    clock.rest(rest_ms)
        except KeyboardInterrupt:
            self.sound.stop()
            self.saves.write_all()
            raise

    def step(self) -> int:
        """Do all that is due. Returns how long the next step can wait, if no key is pressed."""
        self._is_in_step = True
        try:
            rest_ms = self._step()
            while self._put_off:
                action, arguments = self._put_off
                self._put_off = None
                action(*arguments)
                if not self._put_off:
                    self.draw()
                    rest_ms = self._step()
            return rest_ms
        except Exception as error:
            if self.screen.name == "crashed":
                raise
            failure = error
        finally:
            self._is_in_step = False
            self._put_off = None
        where = self.screen.name
        sessions = [screen.session for screen in self.stack if screen.session]
        self._close_above(self.stack[0])  # First, in case it was memory that ran out.
        from pocketdeck.shell.system.crash import recover

        recover(self, failure, where, sessions[0] if sessions else None)
        self.draw()
        return 0

    def do_next(self, action: "Callable[..., object]", *arguments: object) -> None:
        """Do this once the event in hand is over, and before any other.

        It is for work that loads code or writes saves, as the stack is too small for that to be
        nested under a key's many calls.
        """
        if self._is_in_step and not self._put_off:
            self._put_off = action, arguments
        else:
            action(*arguments)

    def open(self, screen: "Screen") -> None:
        self.stack.append(screen)
        self._modules.append(self.device.system.modules())
        self._switch()

    def close(self) -> None:
        """Go back a screen."""
        self.back_to(self.stack[-2])

    def back_to(self, screen: "Screen") -> None:
        self._close_above(screen)
        self._switch()

    def go_home(self) -> None:
        self.saves.write_all()
        self.back_to(self.stack[0])

    def play(self, screen: "Screen", needs: str = "") -> None:
        """Open a screen straight above home, in place of those that led to it.

        If `needs` names the game's modules, they stay loaded until home is on top, and the rest go.
        """
        del self.stack[1:]
        del self._modules[1:]
        if needs:
            self._needs = needs
            self._unload()
        self.open(screen)

    def keep(self, module: str) -> None:
        """Load a module that is never to be unloaded."""
        __import__(module)
        self._kept += " " + module

    def pause(self) -> None:
        """The player has looked away: stop any game's clock, and save."""
        self.screen.before_sleep()
        self.keys.forget()
        self.sound.stop()
        self.saves.write_all()
        if not self.asleep:
            self.draw()

    def redraw(self) -> None:
        """Have the next draw start from nothing."""
        self._is_new_screen = True

    def draw(self) -> None:
        screen, scene = self.screen, self.scene
        is_new = self._is_new_screen
        if is_new:
            self._is_new_screen = False
            scene.clear(screen.background)
            if screen.sheet:
                scene.atlas.use(screen.sheet)
        screen.draw(scene)
        self.messages.draw(scene)
        scene.show()
        if is_new:
            self._last_step = self._now()  # Loading is not the player's time.

    def _close_above(self, screen: "Screen") -> None:
        """Close every screen above this one, and unload the code that only they needed."""
        self.screen = screen
        depth = self.stack.index(screen) + 1
        del self.stack[depth:]
        del self._modules[depth:]
        if depth == 1:
            self._needs = ""
        self._unload()

    def _unload(self) -> None:
        system, kept, needs = self.device.system, self._modules[-1], self._needs + self._kept
        for module in system.modules():
            if module not in kept and module not in needs:  # A package's name is in its modules'.
                system.unload(module)

    def _migrate_settings(self, data: "Any", version: int) -> "Any":
        """Format 1 knew only the latest game, by its place in the list."""
        latest = checked(checked(data, dict).pop("latest", 0), int)
        if 0 < latest < len(self.games):
            data["playing"] = UNCHECKED + " " + self.games[latest][0]
        return data

    def _switch(self) -> None:
        self.screen = self.stack[-1]
        self.keys.forget()
        self.messages.clear()
        self._is_new_screen = True
        self._idle_ms = 0
        self._saves_until_collection = 0
        self.screen.appear()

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
        if self.is_key_waiting():
            self._idle_ms = 0
        if key_was_down or self.is_key_waiting():
            while not self._put_off and keys.deliver(self.screen):
                changed = True
        if self._put_off:
            return 0
        if self.gauge.tick(elapsed) or changed:
            self.draw()

        is_quiet = not (keys.timed or sound.playing)
        if saves.pending and saves.is_due(is_quiet, bool(key_was_down) and not keys.timed):
            self._saves_until_collection -= 1  # Saving makes most of the garbage.
            self._off_the_clock(saves.write_all)
        elif self._saves_until_collection <= 0 and is_quiet:
            self._saves_until_collection = _SAVES_BETWEEN_COLLECTIONS
            self._off_the_clock(self.device.system.collect)
        limit = self.screen.sleep_after_ms
        if limit and self._idle_ms >= limit:
            self._sleep()
        return _ACTIVE_TICK_MS if keys.timed or sound.playing else self.screen.next_tick_ms()

    def _off_the_clock(self, chore: "Callable[[], None]") -> None:
        """A flash erase or a collection stalls everything, and that is not the player's time."""
        began = self._now()
        chore()
        self._last_step = self._last_step + self._now() - began & _TICKS

    def _sleep(self) -> None:
        self.pause()  # The panel keeps its picture, so waking has nothing to draw.
        self.device.display.sleep()
        self.asleep = True

    def wake(self) -> None:
        self.asleep = False
        self._idle_ms = 0
        self.device.display.wake()
        while self.device.buttons.take_press():  # The key that wakes does nothing else.
            pass
        self._last_step = self._now()
