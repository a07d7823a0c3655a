"""The cards that bounce across a win."""

from pocketdeck.compat import Callable
from pocketdeck.graphics.scene import Scene
from pocketdeck.shell.layout import FOOTER, HEADER
from pocketdeck.solitaire.screens.faces import FREE, HEIGHT, Faces

_CARDS, _TRAIL = 8, 3
_APART = 2  # Frames, from one card's start to the next.
_FIRST_FALL = 7  # Frames.
_LIFE = 25


def cascade_of(faces: Faces) -> Callable[[Scene, int], None]:
    """What draws a given frame."""

    def draw(scene: Scene, frame: int) -> None:
        room = scene.width - faces.width
        for number in range(_CARDS):
            now = frame - number * _APART
            for age in range(max(0, now - _TRAIL + 1), min(now + 1, _LIFE)):
                start, side = room * (2 + number % 4) // 7, 1 - number % 2 * 2
                x = start + side * age * (5 + number % 3 * 2)
                if 0 <= x <= room:
                    card = 12 - number // 4 + 13 * (number % 4)
                    scene.box(x, _top(age) - 1, faces.width, HEIGHT + 2, 0, 4)
                    scene.card(faces.designs[FREE], card, x, _top(age))

    return draw


def _top(age: int) -> int:
    """Each bounce is shorter than the last."""
    floor, half = FOOTER - HEIGHT - 1, _FIRST_FALL
    while age > half:
        age, half = age - 2 * half + 1, max(2, half - 1)
    return floor - (floor - HEADER - 1) * (half * half - age * age) // (_FIRST_FALL * _FIRST_FALL)
