"""Holds Ctrl-C back while the flash is changed.

MicroPython raises KeyboardInterrupt from inside littlefs, which can then drop the next save.
"""

import select
import sys

from micropython import kbd_intr

from pocketdeck.compat import const
from pocketdeck.hardware.flash import Flash

_CTRL_C = const(3)
_NO_KEY = const(-1)


class GuardedFlash(Flash):
    def write(self, name: str, data: bytes) -> None:
        kbd_intr(_NO_KEY)
        try:
            super().write(name, data)
        finally:
            self._let_it_through()

    def remove(self, name: str) -> None:
        kbd_intr(_NO_KEY)
        try:
            super().remove(name)
        finally:
            self._let_it_through()

    def _let_it_through(self) -> None:
        """Meanwhile it was an ordinary letter. What follows it is left for the REPL."""
        kbd_intr(_CTRL_C)
        while not self.is_last_save and select.select([sys.stdin], [], [], 0)[0]:
            if sys.stdin.buffer.read(1)[0] == _CTRL_C:
                raise KeyboardInterrupt
