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
    def before_a_change(self) -> None:
        kbd_intr(_NO_KEY)

    def after_a_change(self) -> None:
        """Meanwhile Ctrl-C was an ordinary letter. What follows it is left for the REPL."""
        kbd_intr(_CTRL_C)
        while not self.is_last_save and select.select([sys.stdin], [], [], 0)[0]:
            if sys.stdin.buffer.read(1)[0] == _CTRL_C:
                raise KeyboardInterrupt
