"""Shows a job's messages, and a bar between them for how far its copy has got."""

import sys
from typing import NoReturn

from tqdm import tqdm


class Progress:
    def __init__(self) -> None:
        self._bar: tqdm[NoReturn] | None = None

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._close_bar()  # An error, too, starts on a line of its own.

    def say(self, line: str) -> None:
        self._close_bar()
        print(line, flush=True)

    def show(self, done: int, total: int) -> None:
        if self._bar is None:
            self._bar = tqdm(
                total=total,
                unit="B",
                unit_scale=True,
                unit_divisor=1024,
                file=sys.stdout,
                mininterval=0.1 if sys.stdout.isatty() else 2,  # A log keeps every redrawing.
            )
        self._bar.update(done - self._bar.n)

    def _close_bar(self) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None
