"""What the drivers are handed. Types only, so it is not installed on the board."""

from collections.abc import Callable
from typing import Any, Protocol

Output = Callable[[int], object]
Wires = tuple[Any, Output, Output, int]  # The panel's SPI, CS and DC, and when it was reset.


class Input(Protocol):
    def value(self) -> int: ...


class Bus(Protocol):
    def write(self, data: bytes | bytearray, /) -> object:
        """Send a few bytes on an empty wire, and return when they have gone."""

    def start(self, buffer: bytearray, length: int) -> None:
        """Queue bytes behind those already going, and return while they are being sent."""

    def wait(self) -> None:
        """Return when the wire is empty."""


class Light(Protocol):
    def set(self, percent: int) -> None: ...


class Timer(Protocol):
    def now(self) -> int: ...

    def sleep(self, ms: int) -> None: ...


class Pulses(Protocol):
    def start(self, hertz: int, duty: int) -> None:
        """`duty` is out of 65,535."""

    def stop(self) -> None:
        """Leave the pin a plain output, at the level that means off."""


class Panel(Protocol):
    """The display's share of the module that the build makes from a board file."""

    WIDTH: int
    HEIGHT: int
    X_OFFSET: int
    Y_OFFSET: int
    MADCTL: int
    INVERT: bool
    TUNING: tuple[tuple[int, bytes], ...]
    MARGINS: tuple[tuple[int, int, int, int], ...]  # The glass around the picture.
    HALVED: bool
    GLASS: tuple[int, ...]  # For an ST7735: its width, height and offset, and the largest offset.


Board = Any  # That module as a whole: see `boards/firmware.py` on the host.
