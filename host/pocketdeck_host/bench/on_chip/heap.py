"""Lets the real game run, and notes its live heap between steps, where the laptop can read it."""

import gc

from machine import mem32

from pocketdeck.hardware.chip import Clock

_USED, _FREE = 0x4005800C, 0x40058010  # The watchdog's first two scratch registers.
_rest = Clock.rest


def rest(clock: Clock, ms: int) -> None:
    # The laptop asks for a sample by clearing the register.
    if not mem32[_USED]:
        gc.collect()
        mem32[_FREE] = gc.mem_free()
        mem32[_USED] = gc.mem_alloc()
    _rest(clock, ms)


Clock.rest = rest  # type: ignore[method-assign, assignment]
