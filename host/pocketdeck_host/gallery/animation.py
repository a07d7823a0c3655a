"""The README's animation: a few moves of SET and of Pyramid, filmed as they are played."""

from pathlib import Path

from PIL import Image

from pocketdeck.games.pyramid.bank import winning_line
from pocketdeck.games.pyramid.rules import DEAL
from pocketdeck.shell.keys import DOWN, NAMES, A, X
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.marked import save_marked
from pocketdeck_host.portable.player import route, scripting
from pocketdeck_host.replaying.replay import new_player, screenshot

_FRAME_MS = 40


class _Film(Driver):
    def __init__(self) -> None:
        super().__init__(new_player(240))
        self.frames: list[Image.Image] = []

    def roll(self, ms: int) -> None:
        for _ in range(ms // _FRAME_MS):
            self.frames.append(screenshot(self.player))
            self.player.wait(_FRAME_MS)

    def tap(self, keys: list[int], ms: int) -> None:
        for key in keys:
            self.do("press " + NAMES[key.bit_length() - 1])
            self.roll(ms)

    def pick(self, game: str, cards: list[str]) -> None:
        for card in cards:
            self.tap(route(scripting(game), self.screen, card), 120)
            self.tap([A], 280)


def record_animation(path: Path) -> None:
    film = _Film()
    film.roll(1400)
    film.tap([A, A], 900)
    for _ in range(2):
        film.pick("set", film.a_set())
        film.roll(900)
    film.do("press y")
    film.choose("Main menu")
    film.tap([DOWN, DOWN, A], 320)
    film.tap([A], 1000)
    for move in list(winning_line(film.screen.session.deal, True) or ())[:11]:
        if move == DEAL:
            film.tap([X], 360)
        else:
            film.pick("pyramid", film.cards_of(move))
    film.roll(1000)
    first, *rest = film.frames
    save_marked(first, path, save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)
