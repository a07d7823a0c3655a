"""Fingers, the mouse and typed digits, for the page and the window. The board has no need of this.

Labels and SET's cards answer as a finger lands. A row waits until it lifts, since that may be a
swipe, and so does a solitaire's card, since that may be a drag.
"""

from pocketdeck.saving.save_format import CHALLENGES
from pocketdeck.shell.keys import DOWN, PAD, UP, A
from pocketdeck.shell.layout import FOOTER
from pocketdeck_host.portable.fakes import TICKS
from pocketdeck_host.portable.player import table_scripting
from pocketdeck_host.portable.targets import (
    CHALLENGES_A_PAGE,
    Target,
    fingers_for,
    is_a_list,
    is_in,
    is_on_the_scroll_bar,
    target_at,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.shell.loop import Shell
    from pocketdeck_host.portable.fakes import FakeDevice

TIME_TO_SEE_MS = 700  # A question takes no tap before this.
DOUBLE_TAP_MS = 400
SECOND_TAP_MS = 1500  # From a tap on a card to the tap on its destination.
_SAME_SPOT, _SLOP, _SWIPE = 16, 8, 30  # Pixels.
_PAGED = ("instructions", "high-scores", "challenges")


class _Touch:
    """A finger that may yet lift on its target, or slide."""

    def __init__(self, shell: "Shell", x: int, y: int, target: Target) -> None:
        self.screen: Any = shell.screen
        self.x, self.y, self.target = x, y, target
        self.first = getattr(self.screen, "first", 0)
        self.is_on_the_bar = is_on_the_scroll_bar(shell, x, y)
        self.has_slid = False
        self.hand: Any = None  # The cards that it is dragging.


class Pointer:
    def __init__(self, shell: "Shell", device: "FakeDevice") -> None:
        self._shell = shell
        self._device = device
        self._touch: _Touch | None = None
        self._screen: object = None  # The one on top, and when it came.
        self._shown_at = 0
        self._last_tap = (0, -_SAME_SPOT, -_SAME_SPOT)  # When and where,
        self._tapped: object = None  # and what its run of taps began on.
        # Where the card that was tapped last went by itself, and when.
        self._destination: list[tuple[int, int, int, int]] = []
        self._sent_at = 0
        self._typed: list[int] = []  # The deal number as typing last left it.

    def step(self) -> int:
        """In place of `Shell.step`, so that it knows how long a screen has shown."""
        rest_ms = self._shell.step()
        if self._shell.screen is not self._screen:
            self._screen, self._shown_at = self._shell.screen, self._device.clock.now()
        return rest_ms

    def press(self, key: int) -> int:
        """For a button that is drawn beside the screen. Returns the key to hold, or 0."""
        self.step()
        screen, module = self._shell.screen, table_scripting(self._shell)
        labels = [label for keys, label, _ in screen.actions if keys & key]
        is_late = hasattr(module, "is_a_late_claim") and module.is_a_late_claim(screen, key)
        # Each button has a spot of its own, above the screen.
        runs_on = self._runs_on(key * _SAME_SPOT, -_SAME_SPOT, labels, key)
        return 0 if is_late or (runs_on and not key & PAD) else key

    def down(self, x: int, y: int) -> int:
        """Returns the key for the finger to hold, or 0."""
        self.step()  # Time that has passed may have moved the cursor or the cards.
        self.cancel()
        shell: Any = self._shell
        if getattr(shell.screen, "slide", None) and not shell.asleep:
            self._do(shell.screen.end_animation)
        target = target_at(shell, x, y)
        is_unseen = shell.screen.name == "confirm" and self._since(self._shown_at) < TIME_TO_SEE_MS
        runs_on = self._runs_on(x, y, target.words, target.keys[-1] if target.keys else 0)
        if runs_on or (is_unseen and not shell.asleep):
            return 0
        went_to, self._destination = self._destination, []
        is_soon = fingers_for(shell) and self._since(self._sent_at) < SECOND_TAP_MS
        if is_soon and [box for box in went_to if is_in(box, x, y)]:
            target = Target([])
        if y < FOOTER and (target.waits_for_release or not target.keys):
            self._touch = _Touch(shell, x, y, target)
            self.move(x, y)
        elif target.action:
            self._do(target.action)
        elif target.keys:
            self._tap(target.keys[:-1])
            return target.keys[-1]
        return 0

    def move(self, x: int, y: int) -> None:
        touch = self._touch
        if not touch or touch.screen is not self._shell.screen:
            return
        if touch.hand and self._shell.asleep:  # It would be dropped in the dark.
            self.cancel()
        if not touch.has_slid and max(abs(x - touch.x), abs(y - touch.y)) > _SLOP:
            touch.has_slid = True
            self._pick_up(touch)
        menu: Any = touch.screen
        if touch.hand and touch.hand.is_held():
            self._do(lambda: touch.hand.follow(x, y))
        elif touch.is_on_the_bar:
            row = len(menu.items) * (y - menu.top) // (menu.bottom - menu.top)
            self._scroll_to(row - menu.rows()[0] // 2)
        elif touch.has_slid and is_a_list(menu):
            pitch = menu.rows()[1]
            self._scroll_to(touch.first + (touch.y - y + pitch // 2) // pitch)

    def up(self, x: int, y: int) -> None:
        self.move(x, y)
        touch, self._touch = self._touch, None
        if not touch or touch.screen is not self._shell.screen or self._shell.asleep:
            return
        across, down = touch.x - x, touch.y - y
        if touch.hand and touch.hand.is_held():
            self._do(lambda: touch.hand.drop(x, y))
        elif not touch.has_slid:
            self._finish_the_tap(touch)
        elif max(abs(across), abs(down)) >= _SWIPE and not is_a_list(touch.screen):
            self.wheel(1 if (across if abs(across) > abs(down) else down) > 0 else -1)

    def cancel(self) -> None:
        touch, self._touch = self._touch, None
        if touch and touch.hand and touch.hand.is_held():
            self._do(touch.hand.put_back)

    def wheel(self, steps: int) -> None:
        """Down is positive. A list scrolls, and pages turn."""
        screen: Any = self._shell.screen
        if self._shell.asleep or not steps:
            return
        if is_a_list(screen):
            self._scroll_to(screen.first + steps)
        elif screen.name == "challenges":
            cursor = screen.cursor + CHALLENGES_A_PAGE * (1 if steps > 0 else -1)
            self._do(lambda: setattr(screen, "cursor", cursor % CHALLENGES))
        elif screen.name in _PAGED:
            self._tap([DOWN if steps > 0 else UP])

    def type_digit(self, digit: int) -> None:
        """Typing fills a blank number from the right. Otherwise it replaces the chosen digit."""
        entry: Any = self._shell.screen
        if entry.name != "deal-number" or self._shell.asleep:
            return
        digits, last = entry.digits, len(entry.digits) - 1
        is_blank = not (entry.cursor or any(digits))

        def write() -> None:
            if is_blank or digits + [entry.cursor] == self._typed:
                digits[:], entry.cursor = digits[1:] + [digit], last
                self._typed = digits + [last]
            else:
                digits[entry.cursor], entry.cursor = digit, min(entry.cursor + 1, last)

        self._do(write)

    def _pick_up(self, touch: _Touch) -> None:
        fingers, messages = fingers_for(self._shell), self._shell.messages
        is_covered = messages.top <= touch.y < messages.bottom
        is_over = touch.screen.session and touch.screen.shell.is_over

        def pick_up() -> None:
            touch.screen.end_animation()
            touch.hand = fingers.pick_up(touch.screen, touch.x, touch.y)

        if fingers and not (is_covered or self._shell.asleep or is_over):
            self._do(pick_up)

    def _finish_the_tap(self, touch: _Touch) -> None:
        target, fingers = target_at(self._shell, touch.x, touch.y), fingers_for(self._shell)
        if not target.keys or target.keys != touch.target.keys:
            return  # A key or the wheel may have moved the list or the cards meanwhile.
        if fingers:
            self._destination = fingers.destination_of(touch.screen, touch.x, touch.y)
            self._sent_at = self._device.clock.now()
        if target.action:
            self._do(target.action)
        else:
            self._tap(target.keys)

    def _runs_on(self, x: int, y: int, label: object, key: int) -> bool:
        """Quick taps on one spot are all meant for what the first of them landed on.

        They may deal or undo again and again, but they play only one card, and buy only one hint.
        """
        at, last_x, last_y = self._last_tap
        is_near = max(abs(x - last_x), abs(y - last_y)) < _SAME_SPOT
        is_run = is_near and self._since(at) < DOUBLE_TAP_MS
        screen: Any = self._screen
        tapped = screen, label, screen.session and screen.session.helps()
        self._last_tap = self._device.clock.now(), x, y
        if not is_run:
            self._tapped = tapped
        plays_a_card = key == A and hasattr(table_scripting(self._shell), "place_at")
        return is_run and (tapped != self._tapped or plays_a_card)

    def _scroll_to(self, first: int) -> None:
        menu: Any = self._shell.screen
        shown = menu.rows()[0]
        first = max(0, min(first, len(menu.items) - shown))

        def scroll() -> None:
            menu.first, menu.index = first, max(first, min(menu.index, first + shown - 1))

        if first != menu.first:
            self._do(scroll)

    def _tap(self, keys: list[int]) -> None:
        for key in keys:
            self._device.buttons.push(key)
            self.step()
            self._device.buttons.release(key)
            self.step()

    def _do(self, action: "Callable[[], object]") -> None:
        """As a key's work is done: it keeps the handheld awake, is drawn, and may crash safely."""
        self.step()
        self._shell.wake()
        self._shell.do_next(action)
        self.step()

    def _since(self, then: int) -> int:
        return self._device.clock.now() - then & TICKS
