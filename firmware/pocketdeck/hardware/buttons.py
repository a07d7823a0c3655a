"""Debounced buttons that keep each press until it is taken.

Every edge goes to a hard interrupt handler, which needs no place in MicroPython's short queue. The
chip holds an edge even while a flash erase has interrupts off, so a tap in that time still counts.
"""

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
    """One switch. Attach `on_edge` to both edges of its pin."""

    def __init__(self, key: int, pin: "Input", active: int, buttons: "Buttons") -> None:
        self.key = key
        self._pin = pin
        self._buttons = buttons
        self._active = active
        self._level = pin.value()
        self._changed_at = self._pressed_at = buttons.now() - _LONGEST_STALL_MS & _TICKS

    def on_edge(self, _pin: object = None) -> None:
        """A press is any edge after the contact has rested open. Must not allocate.

        It runs on top of whatever the stack holds, so it calls no function written in Python.
        """
        buttons = self._buttons
        now = buttons.now()
        if self._level != self._active and now - self._changed_at & _TICKS > _BOUNCE_MS:
            # A stall that begins in the middle of a bounce makes the open moment look long.
            opened_in_bounce = self._changed_at - self._pressed_at & _TICKS <= _BOUNCE_MS
            if not opened_in_bounce or now - self._pressed_at & _TICKS >= _LONGEST_STALL_MS:
                self._pressed_at = now
                following = (buttons.added + 1) % _QUEUE
                if following != buttons.taken:
                    buttons.queue[buttons.added] = self.key
                    buttons.down_at_each[buttons.added] = buttons.down
                    buttons.added = following
        self._changed_at = now
        self._level = self._pin.value()
        buttons.down = buttons.down & ~self.key | self.key * (self._level == self._active)

    def is_down(self) -> bool:
        if self._pin.value() == self._active:
            return True
        return self._buttons.now() - self._changed_at & _TICKS <= _BOUNCE_MS


class Buttons:
    def __init__(
        self, pins: "list[tuple[int, Input]]", now: "Callable[[], int]", active: int = 0
    ) -> None:
        """`pins` pairs a key with a pin. One key may have several. A press reads `active`."""
        self.now = now
        self.queue = bytearray(_QUEUE)
        self.down_at_each = bytearray(_QUEUE)
        self.down = self.were_down = 0
        # The handler moves only `added` and the loop only `taken`, so they need no lock.
        self.added = 0
        self.taken = 0
        self.contacts = [Contact(key, pin, active, self) for key, pin in pins]
        self.missing = 0xFF - sum({key for key, _ in pins})

    def waiting(self) -> bool:
        return self.added != self.taken

    def take_press(self) -> int:
        if self.added == self.taken:
            return 0
        key, self.were_down = self.queue[self.taken], self.down_at_each[self.taken]
        self.taken = (self.taken + 1) % _QUEUE
        return key

    def is_down(self, key: int) -> bool:
        for contact in self.contacts:  # noqa: SIM110 - `any` would allocate a generator.
            if contact.key == key and contact.is_down():
                return True
        return False
