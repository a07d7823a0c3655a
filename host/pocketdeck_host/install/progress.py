"""How far a copy has got: a bar on a terminal, and a few lines anywhere else."""

import sys

_BAR = 30
_LINES = 5


class Progress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._is_line_open = False

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_line_open:  # An error, too, starts on a line of its own.
            print(flush=True)

    def advance(self, count: int) -> None:
        if not count:
            return
        before, self._done = self._done, self._done + count
        share = f"{100 * self._done // self._total:3d}%"
        if sys.stdout.isatty():
            bar = "#" * (_BAR * self._done // self._total)
            print(f"\r[{bar:-<{_BAR}}] {share}", end="", flush=True)
            self._is_line_open = True
        elif _LINES * self._done // self._total > _LINES * before // self._total:
            print(share, flush=True)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
