"""A change of width keeps the player's place, and gives the pixels of a handheld of that width."""

import pytest

from pocketdeck_host.portable.fakes import FakeDisplay
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.resizing import resize
from support.makers import TRIPEAKS, with_games

# How to get there, and what to do after the change.
PLACES = {
    "home": ("press down", "press a"),
    "set": ("start set classic skill=expert; press a right", "press y y"),
    "paused set": ("start set timed; press x; wait 600; press y down", "press y"),
    "found": ("start set puzzle; press x; wait 600; press b", "press b"),
    "set lesson": ("choose SET; choose Learn; press right", "press a"),
    "watch": ("start pyramid; press y; choose Watch it being won", "press b b"),
    "pyramid lesson": ("choose Pyramid; choose Learn; press right", "press a"),
    "golf": ("start golf; press x right", "hold y 700"),
    "challenges": ("choose Pyramid; choose Challenges; press x down", "press a"),
    "deal number": ("choose Golf; choose Play a deal; press up right", "press a"),
    "a maker's game": ("choose TriPeaks; press a; wait 300; press x", "press x"),
}


def pixels(handheld):
    scene = handheld.do("wait 2500").shell.scene
    display = FakeDisplay(scene.width, scene.height, paint)
    display.update(scene.shapes, scene.atlas.data, 0, 0, scene.width, scene.height)
    return display.pixels


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(("before", "after"), [(240, 320), (320, 240)])
def test_it_looks_and_plays_on_as_if_it_had_always_been_so(place, before, after):
    there, then = PLACES[place]

    def pictures(width):
        handheld = with_games(TRIPEAKS, width=width).do(*there.split("; "))
        if width != after:
            handheld.device.display.width = after
            resize(handheld.shell, after)
        return pixels(handheld), pixels(handheld.do(then))

    assert pictures(before) == pictures(after)
