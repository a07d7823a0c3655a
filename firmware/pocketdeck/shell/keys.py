"""Turns presses into press, repeat, hold and chord events for the screen on top.

Only the latest key is timed, so a stuck one cannot keep the others from working.
"""

from pocketdeck.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from pocketdeck.device import Buttons

    class Listener(Protocol):
        """The part of a screen that takes keys."""

        chords: tuple[int, ...]

        def press(self, key: int) -> None: ...
        def repeat(self, key: int) -> None: ...
        def hold_ms(self, key: int) -> int: ...
        def hold(self, key: int) -> None: ...
        def chord(self, keys: int) -> None: ...


UP, DOWN, LEFT, RIGHT, A, B, X, Y = 1, 2, 4, 8, 16, 32, 64, 128  # The buttons. Join them with `|`.
PAD = UP | DOWN | LEFT | RIGHT  # All four directions.
NAMES = ("up", "down", "left", "right", "a", "b", "x", "y")  # Key 1 << n has name n in a script.

_FIRST_REPEAT_MS = const(350)
_REPEAT_MS = const(110)
_STUCK_MS = const(5000)


class Keys:
    """Turns presses into a screen's events. The shell has the only one."""

    def __init__(self, buttons: "Buttons") -> None:
        self._buttons = buttons
        self.timed = 0  # The key that may still repeat, be held or start a chord.
        self.age_ms = 0
        self._hold_ms = 0
        self._repeat_at = 0

    def forget(self) -> None:
        """Let a key that is still down do nothing more, as on a new screen."""
        self.timed = 0

    def deliver(self, screen: "Listener") -> bool:
        """Give the screen the next event, if there is one."""
        if self.timed and self._follow(screen):
            return True
        key = self._buttons.take_press()
        if not key:
            return False
        first = self.timed
        if first and self.age_ms < _FIRST_REPEAT_MS and first | key in screen.chords:
            self.timed = 0
            screen.chord(first | key)
            return True
        self.timed = key
        self.age_ms = 0
        self._repeat_at = _FIRST_REPEAT_MS
        self._hold_ms = screen.hold_ms(key)
        if not self._hold_ms:
            screen.press(key)
        return True

    def _follow(self, screen: "Listener") -> bool:
        key = self.timed
        down = self._buttons.is_down(key)
        if self._hold_ms:
            # A key with a hold cannot be told from a tap until it is let go or another follows.
            if down and self.age_ms >= self._hold_ms:
                self.timed = 0
                screen.hold(key)
            elif not down or self._buttons.waiting():
                self.timed = 0
                screen.press(key)
            return not self.timed
        if not down or self.age_ms > _STUCK_MS:
            self.timed = 0
        elif key & PAD and self.age_ms >= self._repeat_at:
            self._repeat_at = self.age_ms + _REPEAT_MS
            screen.repeat(key)
            return True
        return False
