"""The stack of screens, and all that the shell lends to them."""

from pocketdeck.graphics.scene import Scene
from pocketdeck.language import ENGLISH, LANGUAGE, path_of
from pocketdeck.loading import Loader
from pocketdeck.saving.options import ON_OFF, Options
from pocketdeck.saving.save_format import checked
from pocketdeck.saving.saves import RECORDS, Saves
from pocketdeck.shell.gauge import Gauge
from pocketdeck.shell.heap import Heap
from pocketdeck.shell.keys import Keys
from pocketdeck.shell.layout import Layout
from pocketdeck.shell.messages import Messages
from pocketdeck.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from pocketdeck.device import Device
    from pocketdeck.saving.options import OptionList
    from pocketdeck.shell.sound import Sound

UNCHECKED = "?"  # It begins a list that is only a guess, as in a first start or after release 1.
SETTINGS: "OptionList" = {
    "sound": (True, ON_OFF),
    "brightness": (80, ((20, "20%"), (40, "40%"), (60, "60%"), (80, "80%"), (100, "100%"))),
    "motion": (True, ON_OFF),
    "clock": (False, ON_OFF),
    "four-colours": (False, ON_OFF),
    "language": ("", ()),  # Its code, once the player has chosen one.
    "playing": (UNCHECKED, ()),  # The games under way, the latest first, with spaces between.
}


class Services:
    screen: Screen  # The one on top.
    sound: "Sound"

    def __init__(
        self, device: "Device", games: tuple[tuple[str, str], ...], language: str = ENGLISH
    ) -> None:
        """`language` is for a player who has chosen none, or one that is no longer installed."""
        self.device = device
        self.games = games
        self.layout = Layout(device.display.width)
        self.entropy = device.system.entropy
        self.is_key_waiting = device.buttons.waiting
        self.loader = Loader(device.system.open_data)
        self.heap = Heap(device.system)
        self.jobs: list[tuple[Callable[..., object], tuple[object, ...]]] = []
        # What the screen on top wants done, a stage at a time, when nothing else is due.
        self.idle_work: Iterator[None] | None = None
        self.keys = Keys(device.buttons)
        LANGUAGE.reword = None
        if device.buttons.missing:
            from pocketdeck.shell.shifting import ShiftingKeys

            self.keys = ShiftingKeys(device.buttons, self.layout)
        self.messages = Messages()
        self.saves = Saves(device.storage, self.messages.warn)
        self.settings = Options(self.saves, "settings", SETTINGS, self._migrate_settings)
        self.settings.stage = RECORDS  # A game is listed before it is saved.
        self._open_language(self.settings["language"], language)
        self.scene = Scene(device.display)
        self.under_way: list[str] = []  # The games that home found could be continued.
        self.gauge = Gauge(device.battery, self.messages.warn)
        self.stack: list[Screen] = []
        self.open_game = ""  # Its name.
        self.finish_move: Callable[[], None] | None = None  # The open game's, if memory runs out.
        self._now = device.clock.now
        self._last_step = self._idle_ms = 0
        self._is_new_screen = True
        self._no_screen = Screen(self)  # For a moment between two screens, or after a crash.

    def do_next(self, action: "Callable[..., object]", *arguments: object) -> None:
        """Do this once the event in hand is over, in its turn, and before any other key.

        The stack has 8 KB, which is too little to load code under a key's many calls.
        """
        self.jobs.append((action, arguments))

    def note_as_played_last(self, game: str) -> None:
        self.settings["playing"] = " ".join(
            [game] + [each for each in self.under_way if each != game]
        )

    def is_at_home(self) -> bool:
        return not self.open_game and len(self.stack) == 1

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)
        self._switch()

    def open_alone(self, screen: Screen) -> None:
        """In place of the screens that led to it."""
        self.stack.clear()
        self.open(screen)

    def make_way(self) -> None:
        """In a small heap, a table or home cannot be made beside the screens that it replaces."""
        if self.heap.is_small:
            self.loader.unload_all_but([screen for screen in self.stack if screen.session])
            self._drop_the_screens()
            self.heap.collect()

    def close(self) -> None:
        if len(self.stack) > 1:
            self.back_to(self.stack[-2])
        else:
            self.go_home()

    def back_to(self, screen: Screen) -> None:
        del self.stack[self.stack.index(screen) + 1 :]
        self._switch()

    def go_home(self) -> None:
        raise NotImplementedError  # Only the loop knows the home screen.

    def use_language(self, code: str) -> None:
        """This does not save it as the player's choice."""
        self._open_language(code, LANGUAGE.code)
        self.scene.atlas.use_the_language()
        self.redraw()

    def redraw(self) -> None:
        """Have the next draw start from nothing."""
        self._is_new_screen = True

    def draw(self) -> None:
        self.screen.after_event()
        screen, scene = self.screen, self.scene
        is_new = self._is_new_screen
        if is_new:
            self._is_new_screen = False
            scene.clear(screen.background)
            if screen.sheet:
                scene.atlas.use(screen.sheet)
        self.messages.draw(scene)  # First, so that a menu can keep clear of it.
        screen.draw(scene)
        scene.show()
        if is_new:
            self._last_step = self._now()  # Loading is not the player's time.

    def _drop_the_screens(self) -> None:
        """This allocates nothing, in case the heap is full."""
        self.stack.clear()
        self.screen = self._no_screen
        self.scene.drop_the_keys()

    def _switch(self) -> None:
        self.screen = self.stack[-1]
        if self.is_at_home():
            self.saves.write_all()  # A game that waited to be saved would keep its code in memory.
            self.finish_move, LANGUAGE.salt = None, 0
            self.loader.release()
        self.loader.unload_all_but(self.stack)
        self.heap.note_a_new_screen()
        self.idle_work = None
        self.keys.forget()
        self.messages.clear()
        LANGUAGE.forget()
        self._is_new_screen = True
        self._idle_ms = 0
        self.screen.appear()

    def _open_language(self, *codes: str) -> None:
        """The first of these that is installed."""
        for code in codes + (ENGLISH,):
            try:
                if code and "." not in code:  # A saved one could otherwise name any file.
                    LANGUAGE.use(code, self.device.system.open_data(path_of(code)))
                    return
            except (OSError, ValueError):
                pass
        LANGUAGE.use(ENGLISH, None)

    def _migrate_settings(self, data: "Any", version: int) -> "Any":
        """Format 1 knew only the latest game, by its place in the list."""
        latest = checked(checked(data, dict).pop("latest", 0), int)
        if 0 < latest < len(self.games):
            data["playing"] = UNCHECKED + " " + self.games[latest][0]
        return data
