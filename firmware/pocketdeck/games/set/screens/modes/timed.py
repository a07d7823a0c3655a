"""Timed: one deck, with a clock that counts up."""

from pocketdeck.games.set.screens.header import draw_time
from pocketdeck.games.set.screens.play import Play
from pocketdeck.graphics.colours import GOLD
from pocketdeck.graphics.scene import Scene


class TimedPlay(Play):
    def draw_clock(self, scene: Scene, seconds: int) -> None:
        draw_time(scene, seconds, GOLD)
