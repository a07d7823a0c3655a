"""Whether the owner has asked for the REPL, by holding B as the game starts."""

import time

from machine import Pin, mem32

from pocketdeck.hardware.chips import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Board

_SCRATCH = 0x18  # A register of the watchdog that outlives a soft reset, and not the power.
_RESTARTING = 0x0DEC


def note_restart(chip: Chip) -> None:
    """B leads home, and so it may well be down when the game has restarted itself."""
    mem32[(chip.watchdog_page << 12) + _SCRATCH] = _RESTARTING


def wants_repl(board: "Board", chip: Chip) -> bool:
    note = (chip.watchdog_page << 12) + _SCRATCH
    if mem32[note] == _RESTARTING:
        mem32[note] = 0
        return False
    is_high = board.BUTTONS_ACTIVE_HIGH
    button = Pin(board.REPL_PIN, Pin.IN, Pin.PULL_DOWN if is_high else Pin.PULL_UP)
    time.sleep_ms(1)  # For the pull to settle on a long wire.
    return bool(button.value() == is_high)
