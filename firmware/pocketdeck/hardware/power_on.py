"""The reasons not to start: the wrong chip or MicroPython, or B held down for the REPL."""

import sys
import time

from machine import Pin, mem32

from pocketdeck.hardware.chips import Chip, chip_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Board

_SCRATCH = 0x18  # A register of the watchdog that outlives a soft reset, and not the power.
_RESTARTING = 0x0DEC


def stop_unless_it_may_start(board: "Board") -> None:
    """The reason is raised as SystemExit, for main.py."""
    chip = _chip()
    if sys.implementation.version < chip.oldest_micropython:
        raise SystemExit("old")
    if _wants_repl(board, chip):
        raise SystemExit("repl")


def note_restart() -> None:
    """B leads home, and so it may well be down when the game has restarted itself."""
    mem32[(_chip().watchdog_page << 12) + _SCRATCH] = _RESTARTING


def _chip() -> Chip:
    machine = sys.implementation._machine
    chip = chip_of(machine)
    if not chip:
        raise SystemExit("riscv" if "RISCV" in machine else "chip")
    return chip


def _wants_repl(board: "Board", chip: Chip) -> bool:
    note = (chip.watchdog_page << 12) + _SCRATCH
    if mem32[note] == _RESTARTING:
        mem32[note] = 0
        return False
    is_high = board.BUTTONS_ACTIVE_HIGH
    button = Pin(board.REPL_PIN, Pin.IN, Pin.PULL_DOWN if is_high else Pin.PULL_UP)
    time.sleep_ms(1)  # For the pull to settle on a long wire.
    return bool(button.value() == is_high)
