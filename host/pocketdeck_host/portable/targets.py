"""What shows at a pixel of the screen, and what a tap there stands for. Nothing unseen is live."""

from pocketdeck.language import tr
from pocketdeck.shell.keys import DOWN, LEFT, PAD, RIGHT, UP, A, X
from pocketdeck.shell.layout import FOOTER, MARGIN
from pocketdeck.shell.screen import HELD
from pocketdeck_host.portable.game_modules import module
from pocketdeck_host.portable.player import keys_to_row, route_to, table_scripting
from pocketdeck_host.portable.reader import texts_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.shell.loop import Shell

CHALLENGES_A_PAGE = 25
_ARROW_WIDTH, _GAP = 11, 3
_VALUE_END = MARGIN + 17  # From the right edge to the end of an option's value.
_ARROW_REACH = 28  # A finger is wider than an arrow.


class Target:
    """Its `keys` are tapped in order, unless it has an `action` that no keys could stand for."""

    def __init__(
        self,
        keys: list[int],
        waits_for_release: bool = False,
        words: str = "",
        action: "Callable[[], object] | None" = None,
    ) -> None:
        self.keys = keys
        self.waits_for_release = waits_for_release
        self.words = words  # A label's.
        self.action = action


def target_at(shell: "Shell", x: int, y: int) -> Target:
    screen: Any = shell.screen
    is_guarded = getattr(screen, "guard_ms", 0) > 0
    if shell.asleep:
        return Target([A], words="asleep")
    if shell.messages.top <= y < shell.messages.bottom:
        return Target([])
    if y >= FOOTER:
        return Target([]) if is_guarded else _label(shell, x)
    if is_a_list(screen):
        return Target([] if is_guarded else _row_keys(shell, x, y), True)
    if screen.name == "challenges":
        return Target(_challenge_keys(screen, x, y), True)
    if screen.name == "deal-number":
        return Target(_digit_keys(screen, x, y))
    for place, box in getattr(screen, "targets", list)():
        if is_in(box, x, y):
            return Target([A], action=_press_at(screen, place))
    return _on_the_table(shell, x, y)


def is_a_list(screen: "Any") -> bool:
    return hasattr(screen, "rows") and hasattr(screen, "items")


def is_on_the_scroll_bar(shell: "Shell", x: int, y: int) -> bool:
    screen: Any = shell.screen
    scrolls = is_a_list(screen) and screen.rows()[0] < len(screen.items)
    return scrolls and x >= shell.layout.width - MARGIN and screen.top <= y < screen.bottom


def fingers_for(shell: "Shell") -> "Any":
    """The module that drags the cards of the table on top, if they can be dragged."""
    screen: Any = shell.screen
    if not (table_scripting(shell) and hasattr(screen, "slide")):
        return None
    kit = "piles" if hasattr(screen.spread, "view") else "solitaire"
    return module(f"pocketdeck.{kit}.laptop.fingers")


def is_in(box: tuple[int, int, int, int], x: int, y: int) -> bool:
    return 0 <= x - box[0] < box[2] and 0 <= y - box[1] < box[3]


def _on_the_table(shell: "Shell", x: int, y: int) -> Target:
    screen, scripting, fingers = shell.screen, table_scripting(shell), fingers_for(shell)
    action = fingers and fingers.tap_at(screen, x, y)
    if action:
        return Target([A], True, action=action)
    place = scripting.place_at(screen, x, y) if hasattr(scripting, "place_at") else None
    if place is not None:
        action = scripting.touch(screen, place) if hasattr(scripting, "touch") else None
        return Target(route_to(scripting, screen, place) + [A], bool(fingers), action=action)
    key = scripting.key_at(screen, x, y) if hasattr(scripting, "key_at") else 0
    return Target([key] if key else [], bool(fingers) and key != X)


def _row_keys(shell: "Shell", x: int, y: int) -> list[int]:
    menu: Any = shell.screen
    shown, pitch = menu.rows()
    if not 0 <= y - menu.top < shown * pitch or is_on_the_scroll_bar(shell, x, y):
        return []
    row = menu.first + (y - menu.top) // pitch
    item = menu.items[row]
    value_start = shell.layout.width - _VALUE_END - shell.scene.measure(tr(item.detail()))
    if item.turns and row == menu.index and 0 < value_start - x <= _ARROW_REACH:
        return [LEFT]
    return keys_to_row(menu, row) + [A]


def _challenge_keys(grid: "Any", x: int, y: int) -> list[int]:
    """The first tap on one that has a best, or has had help, only shows that."""
    first = grid.cursor - grid.cursor % CHALLENGES_A_PAGE
    for index in range(first, first + CHALLENGES_A_PAGE):
        if is_in(grid.cell(index), x, y):
            has_news = grid.progress.get(index + 1)[0] or index + 1 in grid.progress.shown
            return _keys_along(grid, index) + ([] if has_news and index != grid.cursor else [A])
    return []


def _digit_keys(entry: "Any", x: int, y: int) -> list[int]:
    """A tap chooses a digit. On the chosen one, or on its arrows, it turns it."""
    for at in range(len(entry.digits)):
        left, top, width, height = entry.cell(at)
        if at != entry.cursor and is_in((left, top, width, height), x, y):
            return _keys_along(entry, at)
        if at == entry.cursor and is_in(
            (left, top - _ARROW_REACH, width, height + 2 * _ARROW_REACH), x, y
        ):
            return [UP if y < top + height else DOWN]
    return []


def _label(shell: "Shell", x: int) -> Target:
    screen = shell.screen
    ends = {words: right for words, right, top in texts_on(shell) if top >= FOOTER}
    for action in screen.actions:
        keys, words = action[0], tr(action[1])
        if words and x <= ends.get(words, 0) + _GAP:
            # The first arrow is for its own key, and the rest of the label for the last.
            arrows = [key for key in (UP, DOWN, LEFT, RIGHT) if keys & PAD & key] or [keys & ~HELD]
            arrows_end = ends[words] - shell.scene.measure(words) - _GAP
            return Target([arrows[0] if x < arrows_end - _ARROW_WIDTH else arrows[-1]], words=words)
    return Target([])


def _press_at(screen: "Any", place: object) -> "Callable[[], None]":
    def press() -> None:
        screen.cursor = place
        screen.press(A)

    return press


def _keys_along(screen: "Any", place: int) -> list[int]:
    return [RIGHT if place > screen.cursor else LEFT] * abs(place - screen.cursor)
