"""The handheld of the Play page. JavaScript calls these, with and for numbers and strings only."""

import json

import page  # type: ignore[import-not-found]  # JavaScript supplies it.

from pocketdeck.games import GAMES
from pocketdeck.shell.loop import Shell
from pocketdeck_host.portable import links, pointer
from pocketdeck_host.portable.fakes import FakeDevice
from pocketdeck_host.portable.player import scripting
from pocketdeck_host.portable.reader import words_on
from pocketdeck_host.web.in_browser.cursor import under_cursor
from pocketdeck_host.web.in_browser.drivers import Canvas, PageStorage, PageSystem


class Handheld:
    def __init__(self, width: int, saves: str, seed: int) -> None:
        self._storage = PageStorage(saves)
        self._device = FakeDevice(width, None, self._storage, PageSystem(seed))
        self._device.display = Canvas(width)
        self._shell = Shell(self._device, GAMES)
        self._shell.housekeeper.unloads = False

    def step(self, elapsed_ms: int) -> int:
        """Returns how long the next step can wait."""
        device, display = self._device, self._device.display
        device.clock.rest(elapsed_ms)
        rest_ms = self._shell.step()
        self._storage.keep()
        page.show(display.brightness if display.awake else 0, device.speaker.hertz)
        return rest_ms

    def push(self, key: int) -> None:
        self._device.buttons.push(key)

    def release(self, key: int) -> None:
        self._device.buttons.release(key)

    def tap(self, x: int, y: int) -> int:
        """Steers to what is at this pixel. Returns the key for the finger to hold, or 0."""
        keys = pointer.keys_for_tap(self._shell, x, y) or [0]
        for key in keys[:-1]:
            self.push(key)
            self._shell.step()
            self.release(key)
            self._shell.step()
        return keys[-1]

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
        screen = self._shell.screen
        is_at_table = pointer.is_duel(self._shell) and screen.name in scripting("set").TABLES
        return is_at_table and not scripting("set").state(screen)["turn"]

    def describe(self) -> str:
        """JSON of what the page shows around the screen, and says to a screen reader."""
        shell = self._shell
        return json.dumps(
            {
                "screen": shell.screen.name,
                "words": words_on(shell),
                "chosen": under_cursor(shell),
                "link": links.link_of(shell),
                "duel": pointer.is_duel(shell),
            }
        )
