"""Lets the real game run, and notes its free heap between steps, where the laptop can read it."""

import gc
import io
import os

import micropython
from machine import mem32

from pocketdeck.hardware.chip import Clock

_FREE, _IN_ONE_PIECE = 0x4005800C, 0x40058010  # The watchdog's first two scratch registers.
_BLOCK = 16
_rest = Clock.rest


def rest(clock: Clock, ms: int) -> None:
    if not mem32[_FREE]:  # The laptop asks for a sample by clearing the register.
        gc.collect()
        free, report = gc.mem_free(), io.BytesIO(600)
        os.dupterm(report)  # The largest free piece is only ever printed.
        micropython.mem_info()
        os.dupterm(None)
        text = report.getvalue()
        mem32[_IN_ONE_PIECE] = _BLOCK * int(text.split(b"max free sz: ")[1].split()[0])
        mem32[_FREE] = free
    _rest(clock, ms)


Clock.rest = rest  # type: ignore[method-assign, assignment]
