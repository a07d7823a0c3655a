"""The handheld of the Play page. JavaScript calls these, with and for numbers and strings only."""

import json

import page  # type: ignore[import-not-found]  # JavaScript supplies it.

from pocketdeck.games import GAMES
from pocketdeck.language import LANGUAGE, LIST
from pocketdeck.saving.options import ON_OFF
from pocketdeck.shell.loop import Shell
from pocketdeck.shell.services import SETTINGS
from pocketdeck_host.portable import links
from pocketdeck_host.portable.fakes import FakeDevice
from pocketdeck_host.portable.player import open_scripting
from pocketdeck_host.portable.pointer import Pointer
from pocketdeck_host.portable.reader import start_reading, words_on
from pocketdeck_host.portable.resizing import resize
from pocketdeck_host.web.in_browser.cursor import under_cursor
from pocketdeck_host.web.in_browser.drivers import Canvas, PageStorage, PageSystem


class Handheld:
    def __init__(self, width: int, saves: str, seed: int, language: str) -> None:
        self._storage = PageStorage(saves)
        self._device = FakeDevice(width, None, self._storage, PageSystem(seed))
        self._device.display = Canvas(width)
        self._shell = Shell(self._device, GAMES, language)
        start_reading(self._shell)
        self._language = language
        with self._device.system.open_data(LIST) as file:
            self._languages = [code for code, _, _ in json.loads(file.read())]
        pointer = self._pointer = Pointer(self._shell, self._device)
        self.press, self.down = pointer.press, pointer.down
        self.move, self.up = pointer.move, pointer.up
        self.cancel, self.wheel, self.type_digit = pointer.cancel, pointer.wheel, pointer.type_digit

    def step(self, elapsed_ms: int) -> int:
        """Returns how long the next step can wait."""
        device, display = self._device, self._device.display
        device.clock.rest(elapsed_ms)
        rest_ms = self._pointer.step()
        self._storage.keep()
        page.show(display.brightness if display.awake else 0, device.speaker.hertz)
        return rest_ms

    def push(self, key: int) -> None:
        self._device.buttons.push(key)

    def release(self, key: int) -> None:
        self._device.buttons.release(key)

    def resize(self, width: int) -> None:
        self._device.display.width = width
        resize(self._shell, width)
        self._shell.draw()

    def reduce_motion(self, is_reduced: bool) -> None:
        """The browser's preference is the default, which the player can change in Settings."""
        SETTINGS["motion"] = not is_reduced, ON_OFF

    def find_language(self) -> None:
        if self._wanted_language() != LANGUAGE.code:
            self._shell.use_language(self._wanted_language())
            self._shell.draw()

    def _wanted_language(self) -> str:
        chosen = self._shell.settings["language"]
        return str(chosen) if chosen in self._languages else self._language

    def save(self) -> None:
        self._shell.saves.write_all()
        self._storage.keep()

    def pause(self) -> None:
        self._shell.pause()

    def open_link(self, text: str) -> str:
        """Returns what is wrong with the link, if anything is."""
        try:
            links.open_link(self._shell, text)
        except ValueError as error:
            return str(error)
        return ""

    def may_claim(self) -> bool:
        shell = self._shell
        return bool(shell.screen.session and not shell.asleep and self._may_claim())

    def _may_claim(self) -> "bool | None":
        """Not None in a game for two, even while it is paused, so that the page's buttons stay."""
        module = open_scripting(self._shell)
        tables = [screen for screen in self._shell.stack if screen.session]
        return module.may_claim(tables[0]) if tables and hasattr(module, "may_claim") else None

    def describe(self) -> str:
        """JSON of what the page shows around the screen, and says to a screen reader."""
        shell = self._shell
        return json.dumps(
            {
                "screen": shell.screen.name,
                "words": words_on(shell),
                "chosen": under_cursor(shell),
                "language": self._wanted_language(),
                "link": links.link_of(shell),
                "duel": self._may_claim() is not None,
            }
        )
