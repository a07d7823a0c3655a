"""Counts a maker's calls and lines on the laptop, to judge the stack and the time of a board.

The figures are from the emulated RP2040, and host_tests/emulator/test_makers_games.py holds them.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from pocketdeck.shell.loop import Shell
from pocketdeck_host.game_folders.importing import is_makers
from pocketdeck_host.sources.places import PACKAGE

# A call takes about 230 bytes of the stack, and a key's interrupt needs 900 on top of them all.
DEEPEST_CALLS = 25
LONGEST_SECONDS = 2
# At the least. Code that makes many objects is several times slower.
_LINE_US, _CALL_US, _CALL_OF_OURS_US = 3, 8, 25
_STEP = Shell.step.__code__
_NOT_OURS, _OURS, _THEIRS = range(3)


class TooSlowError(BaseException):
    """It is no Exception, so that neither the game nor the shell can catch it and go on."""


class Costs:
    def __init__(self) -> None:
        self.too_deep: list[str] = []
        self._deepest = DEEPEST_CALLS
        self._spent_us = 0  # On the event in hand.
        self._lines: Counter[tuple[str, int]] = Counter()

    @contextmanager
    def counted(self) -> Iterator[None]:
        usual = sys.gettrace()
        sys.settrace(self._on_a_call)
        try:
            yield
        finally:
            sys.settrace(usual)

    def _on_a_call(self, frame: FrameType, *_: object) -> Any:
        whose = _whose(frame.f_code.co_filename)
        if frame.f_code is _STEP:
            self._spent_us = 0
            self._lines.clear()
        elif whose != _NOT_OURS:
            self._spent_us += _CALL_US if whose == _THEIRS else _CALL_OF_OURS_US
            self._note_the_depth(frame)
        return self._on_a_line if whose == _THEIRS else None

    def _on_a_line(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self._lines[frame.f_code.co_filename, frame.f_lineno] += 1
            self._spent_us += _LINE_US
            if self._spent_us > LONGEST_SECONDS * 1_000_000:
                (file, line), count = self._lines.most_common(1)[0]
                raise TooSlowError(
                    f"{file}:{line}: this ran {count:,} times for one key, and was not done. "
                    f"A board would seem to hang for over {LONGEST_SECONDS} s. End the loop, "
                    "or do less, or do a little at each `tick`."
                )
        return self._on_a_line

    def _note_the_depth(self, innermost: FrameType) -> None:
        depth, theirs = 1, None
        frame: FrameType | None = innermost
        while frame and frame.f_code is not _STEP:
            whose = _whose(frame.f_code.co_filename)
            depth += whose != _NOT_OURS
            theirs = theirs or (frame if whose == _THEIRS else None)
            frame = frame.f_back
        if frame and theirs and depth > self._deepest:
            self._deepest = depth
            self.too_deep = [
                f"{theirs.f_code.co_filename}:{theirs.f_lineno}: calls go {depth} deep here, with "
                f"the handheld's own, and a board's stack holds {DEEPEST_CALLS}. Use a loop and a "
                "list in place of recursion, or nest fewer calls."
            ]


@cache
def _whose(path: str) -> int:
    if "laptop" in Path(path).parts[-2:]:
        return _NOT_OURS
    return (
        _THEIRS if is_makers(path) else _OURS if Path(path).is_relative_to(PACKAGE) else _NOT_OURS
    )
