"""Ends a loop in a maker's game that would never end, as a crash that names its line."""

import ctypes
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from pocketdeck_host.game_folders.importing import is_makers

_LOOK_SECONDS = 0.25
LONGEST_SECONDS = 3  # A Pico would take minutes over as much.


class EndlessLoopError(Exception):
    def __str__(self) -> str:
        return f"this was still running after {LONGEST_SECONDS} s; look for a loop that never ends"


@contextmanager
def loops_ended() -> Iterator[None]:
    is_over = threading.Event()
    watcher = threading.Thread(target=_watch, args=(threading.get_ident(), is_over), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        is_over.set()


def _watch(thread: int, is_over: threading.Event) -> None:
    """It counts its looks and not the time, since a laptop may sleep."""
    last, looks = None, 0
    while not is_over.wait(_LOOK_SECONDS):
        frames = [frame for frame, _ in traceback.walk_stack(sys._current_frames()[thread])]
        call = _call_into_the_handheld(frames)
        last, looks = call, looks + 1 if call and call is last else 0
        is_theirs = any(is_makers(frame.f_code.co_filename) for frame in _of_the_handheld(frames))
        if looks * _LOOK_SECONDS >= LONGEST_SECONDS and is_theirs:
            looks = 0
            error = ctypes.py_object(EndlessLoopError)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)


def _of_the_handheld(frames: list[FrameType]) -> list[FrameType]:
    """A workshop's code, such as a tour, only plays it."""
    named = [(each, each.f_globals.get("__name__", "").split(".")) for each in frames]
    return [each for each, name in named if name[0] == "pocketdeck" and "workshop" not in name]


def _call_into_the_handheld(frames: list[FrameType]) -> FrameType | None:
    """The outermost. One that a debugger is stepping through may take as long as it likes."""
    inside = _of_the_handheld(frames)
    return inside[-1] if inside and not any(each.f_trace for each in inside) else None
