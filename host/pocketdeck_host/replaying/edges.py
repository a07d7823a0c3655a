"""Tells a maker of drawing beyond the right or the bottom, which a board cuts off in silence."""

import traceback
from collections.abc import Callable
from typing import Any

from pocketdeck.graphics.scene import Scene
from pocketdeck.graphics.shapes import BOTTOM, OPEN, RIGHT
from pocketdeck_host.game_folders.importing import is_makers


def watch_the_edges(scene: Scene, report: Callable[[str], object]) -> None:
    """`report` is told once of each place in the code."""
    places: set[str] = set()

    def watched(method: Callable[..., object]) -> Callable[..., object]:
        def draw(self: Scene, *arguments: Any, **more: Any) -> object:
            shapes, layer = self.shapes, self.shapes[OPEN]
            before = (
                max(shapes[layer + RIGHT], self.width),
                max(shapes[layer + BOTTOM], self.height),
            )
            result = method(self, *arguments, **more)
            right, bottom = shapes[layer + RIGHT], shapes[layer + BOTTOM]
            if (right > before[0] or bottom > before[1]) and (place := _caller()) not in places:
                places.add(place)
                what = (
                    repr(arguments[0]) if isinstance(arguments[0], str) else f"a {method.__name__}"
                )
                reach = f"x = {right}" if right > before[0] else f"y = {bottom}"
                size = f"{self.width}x{self.height}"
                report(f"{place}: {what} reaches {reach}, which is off the {size} screen")
            return result

        return draw

    names = ("box", "frame", "sprite", "card", "text")
    usual = type(scene)
    scene.__class__ = type("Watched", (usual,), {n: watched(getattr(usual, n)) for n in names})


def _caller() -> str:
    """The maker's own line if there is one, as the kit may be drawing for them."""
    frames = traceback.extract_stack()[:-2]
    shown = [frame.name for frame in frames].index("draw")  # What is before it only pressed a key.
    frame = ([each for each in frames[shown:] if is_makers(each.filename)] or frames)[-1]
    return f"{frame.filename}:{frame.lineno}"
