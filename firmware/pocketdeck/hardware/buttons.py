"""Debounced buttons that keep each press until it is taken.

Every edge goes to a hard interrupt handler, which needs no place in MicroPython's short queue. The
chip holds an edge even while a flash erase has interrupts off, so a tap in that time still counts.
"""

from array import array

from pocketdeck.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.hardware.parts import Input

_BOUNCE_MS = const(10)
_LONGEST_STALL_MS = const(450)
_QUEUE = const(16)
_TICKS = const(0x3FFFFFFF)


class Contact:
    """One switch to ground. Attach `on_edge` to both edges of its pin."""

    def __init__(self, key: int, pin: "Input", buttons: "Buttons") -> None:
        self.key = key
        self._pin = pin
        self._buttons = buttons
        self._open = pin.value()
        self._changed_at = self._pressed_at = buttons.now() - _LONGEST_STALL_MS & _TICKS

    def on_edge(self, _pin: object = None) -> None:
        """A press is any edge after the contact has rested open. Must not allocate."""
        now = self._buttons.now()
        if self._open and now - self._changed_at & _TICKS > _BOUNCE_MS:
            # A stall that begins in the middle of a bounce makes the open moment look long.
            opened_in_bounce = self._changed_at - self._pressed_at & _TICKS <= _BOUNCE_MS
            if not opened_in_bounce or now - self._pressed_at & _TICKS >= _LONGEST_STALL_MS:
                self._pressed_at = now
                self._buttons.add_press(self.key)
        self._changed_at = now
        self._open = self._pin.value()

    def is_down(self) -> bool:
        if not self._pin.value():
            return True
        return self._buttons.now() - self._changed_at & _TICKS <= _BOUNCE_MS


class Buttons:
    def __init__(self, pins: "list[tuple[int, Input]]", now: "Callable[[], int]") -> None:
        """`pins` pairs a key with a pin. One key may have several."""
        self.now = now
        self._queue = array("B", bytes(_QUEUE))
        # The handler moves only `_added` and the loop only `_taken`, so they need no lock.
        self._added = 0
        self._taken = 0
        self.contacts = [Contact(key, pin, self) for key, pin in pins]

    def add_press(self, key: int) -> None:
        following = (self._added + 1) % _QUEUE
        if following != self._taken:
            self._queue[self._added] = key
            self._added = following

    def waiting(self) -> bool:
        return self._added != self._taken

    def take_press(self) -> int:
        if self._added == self._taken:
            return 0
        key = self._queue[self._taken]
        self._taken = (self._taken + 1) % _QUEUE
        return key

    def is_down(self, key: int) -> bool:
        for contact in self.contacts:  # noqa: SIM110 - `any` would allocate a generator.
            if contact.key == key and contact.is_down():
                return True
        return False
