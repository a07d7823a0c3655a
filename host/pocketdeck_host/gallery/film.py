"""Films the handheld as it is played."""

from PIL import Image

from pocketdeck.shell.keys import NAMES, A
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.portable.player import Player, route, table_scripting
from pocketdeck_host.replaying.replay import screenshot

FRAME_MS = 20


class Film(Driver):
    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.frames: list[Image.Image] = []

    def roll(self, ms: int) -> None:
        for _ in range(ms // FRAME_MS):
            self.frames.append(screenshot(self.player))
            self.player.wait(FRAME_MS)

    def tap(self, keys: list[int], ms: int) -> None:
        for key in keys:
            self.do("press " + NAMES[key.bit_length() - 1])
            self.roll(ms)

    def pick(self, cards: list[str]) -> None:
        for card in cards:
            self.tap(route(table_scripting(self.player.shell), self.screen, card), 120)
            self.tap([A], 280)
