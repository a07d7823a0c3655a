"""Turns a tap on the screen into the keys that it stands for. The board has no need of this."""

from pocketdeck.shell.keys import DOWN, LEFT, PAD, RIGHT, UP, A, B, X, Y
from pocketdeck.shell.layout import FOOTER
from pocketdeck.shell.screen import HELD
from pocketdeck_host.portable.player import keys_to_row, route_to, table_scripting
from pocketdeck_host.portable.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.loop import Shell

_ARROW_WIDTH, _GAP = 11, 3


def keys_for_tap(shell: "Shell", x: int, y: int) -> list[int]:
    """Tap these in order, and keep the last one down for as long as the finger is."""
    if shell.asleep:
        return [A]
    screen: Any = shell.screen
    if y >= FOOTER:
        return _label_keys(shell, x)
    if hasattr(screen, "rows") and hasattr(screen, "items"):
        shown, pitch = screen.rows()
        if 0 <= y - screen.top < shown * pitch:
            return keys_to_row(screen, screen.first + (y - screen.top) // pitch) + [A]
        return []
    for place, (left, top, width, height) in getattr(screen, "targets", list)():
        if 0 <= x - left < width and 0 <= y - top < height:
            return [RIGHT if place > screen.cursor else LEFT] * abs(place - screen.cursor) + [A]
    module = table_scripting(shell)
    place = module.place_at(screen, x, y) if hasattr(module, "place_at") else None
    return [] if place is None else route_to(module, screen, place) + [A]


def is_duel(shell: "Shell") -> bool:
    return not shell.asleep and getattr(shell.screen.session, "mode", "") == "duel"


def _label_keys(shell: "Shell", x: int) -> list[int]:
    """A label works even while a message covers it, as its key does."""
    screen = shell.screen
    ends = {words: right for words, right, top in Reader(shell).texts if top >= FOOTER}
    for action in getattr(screen, "labels", ()) or screen.actions:
        keys, words = action[0], action[1]
        if words and x <= ends.get(words, 0) + _GAP:
            if keys & ~HELD in (A, B, X, Y):
                return [keys & ~HELD]
            # The first arrow is for its own key, and the rest of the label for the last.
            arrows = [key for key in (UP, DOWN, LEFT, RIGHT) if keys & PAD & key]
            arrows_end = ends[words] - shell.scene.measure(words) - _GAP
            return [arrows[0] if x < arrows_end - _ARROW_WIDTH else arrows[-1]]
    return []
