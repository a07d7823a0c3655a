"""Keeps Ctrl-C, and a console that cannot show every letter, from ending in a traceback."""

import _thread
import io
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_RETRY_SECONDS = 0.25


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

    def _interrupt(self, *_: object) -> None:
        if not self._is_running:
            # Imports and Python's own exit have nothing to save, and would print the exception.
            os._exit(self._interrupted_status)
        self._was_interrupted = True
        raise _Interrupt(self._interrupt_again)

    def _interrupt_again(self) -> None:
        time.sleep(_RETRY_SECONDS)
        if self._is_running:
            _thread.interrupt_main()


class _Interrupt(KeyboardInterrupt):
    """Comes again if it is dropped, as it is in a finalizer and while pygame opens a window."""

    def __init__(self, again: Callable[[], None]) -> None:
        super().__init__()
        self._again = again

    def __del__(self) -> None:
        with suppress(RuntimeError):  # Python is already exiting.
            _thread.start_new_thread(self._again, ())


def _report_unraisable(fault: "sys.UnraisableHookArgs") -> None:
    if not isinstance(fault.exc_value, KeyboardInterrupt):
        sys.__unraisablehook__(fault)
