"""Keeps Ctrl-C, and a console that cannot show every letter, from ending in a traceback."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class Console:
    def __init__(self, interrupted_status: int) -> None:
        self._interrupted_status = interrupted_status
        self._is_running = False
        self._was_interrupted = False

    def take_charge(self) -> None:
        # A job that a shell started in the background goes on ignoring Ctrl-C.
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._interrupt)
        sys.unraisablehook = _report_unraisable
        for name in ("stdout", "stderr"):
            stream = getattr(sys, name)
            if stream is None:  # The shell closed it.
                setattr(sys, name, io.StringIO())
            elif isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """In here Ctrl-C raises KeyboardInterrupt, so that the command can save and tidy up."""
        self._is_running = True
        try:
            yield
        except Exception:
            if self._was_interrupted:  # Libraries wrap it in errors of their own.
                raise KeyboardInterrupt from None
            raise
        finally:
            self._is_running = False
        if self._was_interrupted:  # The command ran on, because a finalizer dropped the exception.
            raise KeyboardInterrupt

    def _interrupt(self, *_: object) -> None:
        if not self._is_running:
            # Imports and Python's own exit have nothing to save, and would print the exception.
            os._exit(self._interrupted_status)
        self._was_interrupted = True
        raise KeyboardInterrupt


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Ctrl-C waits for the end of the block. This is for code that would drop the exception."""
    presses: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if presses:
            signal.raise_signal(signal.SIGINT)


def _report_unraisable(fault: "sys.UnraisableHookArgs") -> None:
    if not isinstance(fault.exc_value, KeyboardInterrupt):
        sys.__unraisablehook__(fault)
