"""The one seam: all that the shell is handed. Types only, so it is not installed on the board."""

from array import array
from collections.abc import Callable
from typing import Any, Protocol

# paint(shapes, atlas, strip, left, top, right, bottom)
Painter = Callable[["array[int]", bytearray, bytearray, int, int, int, int], object]


class Display(Protocol):
    width: int
    height: int
    dims: bool  # Whether `set_brightness` does anything.

    def update(
        self, shapes: "array[int]", atlas: bytearray, left: int, top: int, right: int, bottom: int
    ) -> None:
        """Paint one area of the scene. Its last pixels may still be on their way at the return."""

    def finish(self) -> None:
        """Wait until every pixel has been sent."""

    def wake(self) -> None:
        """Show what has been drawn. The display starts asleep, and can be drawn on while it is."""

    def sleep(self) -> None: ...

    def set_brightness(self, percent: int) -> None: ...


class Buttons(Protocol):
    missing: int  # The keys that the board has no button for: X, Y, both or neither.
    were_down: int  # The keys that were already down at the press that was last taken.

    def waiting(self) -> bool:
        """Whether `take_press` has something."""

    def take_press(self) -> int:
        """The oldest press not yet taken, or 0. A press is kept however briefly it lasted."""

    def is_down(self, key: int) -> bool: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds, wrapping at 2**30."""

    def rest(self, ms: int) -> None:
        """Let the processor rest this long, or until a press."""

    def doze(self) -> None:
        """Save all the power that can be saved, for a while or until a press."""


class Storage(Protocol):
    """Files named `folder/name`. Every method may raise OSError."""

    is_last_save: bool  # Set after Ctrl-C, when whatever is typed is for the REPL.

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, *pieces: bytes) -> None:
        """After a power cut the file is as it was, or as written. An error may leave it short.

        It comes in pieces, since a small heap may have no room to join them.
        """

    def remove(self, name: str) -> None:
        """A file that is not there is no error."""

    def names(self) -> list[str]:
        """Every file, as `folder/name`."""


class Speaker(Protocol):
    def tone(self, hertz: int) -> None:
        """Sound until the next call. 0 is silence."""


class Battery(Protocol):
    chemistry: str

    def on_usb(self) -> bool: ...

    def millivolts(self) -> int:
        """0 where there is nothing to measure."""


class System(Protocol):
    def entropy(self) -> int:
        """An unpredictable number below 2**30."""

    def collect(self) -> None:
        """Collect garbage now, so that it does not happen at a worse moment."""

    def limit_garbage(self, most_bytes: int) -> None:
        """From now on, collect whenever this much has been allocated. -1 is no limit."""

    def skip_the_scraps(self, smaller_than: int, most_bytes: int) -> None:
        """Until the next collection, pass over the small free pieces at the start of the heap.

        Every allocation would search them, and most calls that draw allocate their frame.
        """

    def has_room(self, size: int) -> bool:
        """Whether this many bytes are free in one piece, without a collection."""

    def free_memory(self) -> int:
        """After a collection. 0 if it is not known."""

    def interpreter(self) -> str: ...

    def open_data(self, path: str) -> Any:
        """A file of the package, to read as bytes. Raises OSError if there is none."""

    def describe(self, error: Exception) -> str:
        """The traceback."""


class Device(Protocol):
    @property
    def display(self) -> Display: ...
    @property
    def buttons(self) -> Buttons: ...
    @property
    def clock(self) -> Clock: ...
    @property
    def storage(self) -> Storage: ...
    @property
    def speaker(self) -> Speaker: ...
    @property
    def battery(self) -> Battery: ...
    @property
    def system(self) -> System: ...
