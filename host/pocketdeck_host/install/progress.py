"""How far a copy has got: a bar on a terminal, and a few lines anywhere else."""

import sys

_BAR = 30
_LINES = 5


class Progress:
    def __init__(self) -> None:
        self._done = 0
        self._is_line_open = False

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._close_line()  # An error, too, starts on a line of its own.

    def say(self, line: str) -> None:
        self._close_line()
        print(line, flush=True)

    def show(self, done: int, total: int) -> None:
        before, self._done = self._done, done
        share = f"{100 * done // total:3d}%"
        if sys.stdout.isatty():
            bar = "#" * (_BAR * done // total)
            print(f"\r[{bar:-<{_BAR}}] {share}", end="", flush=True)
            self._is_line_open = True
        elif _LINES * done // total > _LINES * before // total:
            print(share, flush=True)

    def _close_line(self) -> None:
        if self._is_line_open:
            print(flush=True)
        self._is_line_open = False
