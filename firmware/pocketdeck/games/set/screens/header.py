"""The pieces from which each mode makes the strip above its table.

A clock is drawn with no key pressed, so nothing that it uses may allocate.
"""

from pocketdeck.graphics.colours import MUTED, WHITE
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import tr, tr_count

TEXT_TOP = 1
_NAME_WIDTH, _NUMBER_WIDTH, _CLOCK_WIDTH, _SPACE = 90, 44, 66, 4


def draw_figure(scene: Scene, name: str, number: int, x: int) -> int:
    """Returns its right end."""
    x = scene.text(tr(name), x, TEXT_TOP, _NAME_WIDTH, MUTED) + _SPACE
    return scene.number(number, x, TEXT_TOP, _NUMBER_WIDTH, WHITE)


def cards_left(count: int) -> str:
    return tr_count("{count} left", "{count} left", count)


def draw_note(scene: Scene, words: str, inset: int) -> None:
    """At the right."""
    half = scene.width // 2
    scene.text(words, half, TEXT_TOP, half - inset, MUTED, END)


def draw_time(scene: Scene, seconds: int, colour: int) -> None:
    """In the middle."""
    x = (scene.width - _NUMBER_WIDTH) // 2
    scene.number(seconds, x, TEXT_TOP, _CLOCK_WIDTH, colour, clock=True)
