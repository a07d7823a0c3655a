"""The laptop's side of the seam in `pocketdeck.device`."""

import sys

from pocketdeck import compat
from pocketdeck.data import beside
from pocketdeck.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from pocketdeck.device import Painter, Storage, System

TICKS = 0x3FFFFFFF


class FakeDisplay:
    """Keeps the picture as RGB565, high byte first. With no painter it draws nothing, quickly."""

    size: "tuple[int, int] | None" = None  # Of a board's glass, for whatever shows the picture.

    def __init__(self, width: int, height: int, paint: "Painter | None") -> None:
        self.width = width
        self.height = height
        self.dims = True
        self.pixels = bytearray(2 * width * height if paint else 0)
        self.awake = False
        self.brightness = 100
        self.pixels_sent = 0
        self._paint = paint
        self._strip = bytearray(len(self.pixels))

    def update(
        self, shapes: "array[int]", atlas: bytearray, left: int, top: int, right: int, bottom: int
    ) -> None:
        if not (0 <= left < right <= self.width and 0 <= top < bottom <= self.height):
            raise ValueError("an area is off the screen")
        self.pixels_sent += (right - left) * (bottom - top)
        if not self._paint:
            return
        self._paint(shapes, atlas, self._strip, left, top, right, bottom)
        strip, length = memoryview(self._strip), 2 * (right - left)
        for row in range(bottom - top):
            at = 2 * ((top + row) * self.width + left)
            self.pixels[at : at + length] = strip[row * length : (row + 1) * length]

    def finish(self) -> None:
        pass

    def wake(self) -> None:
        self.awake = True

    def sleep(self) -> None:
        self.awake = False

    def set_brightness(self, percent: int) -> None:
        self.brightness = percent


class FakeButtons:
    missing = 0

    def __init__(self) -> None:
        self.down = self.were_down = 0
        self._presses: list[tuple[int, int]] = []

    def push(self, key: int) -> None:
        self._presses.append((key, self.down))
        self.down |= key

    def release(self, keys: int) -> None:
        self.down &= ~keys

    def waiting(self) -> bool:
        return bool(self._presses)

    def take_press(self) -> int:
        if not self._presses:
            return 0
        key, self.were_down = self._presses.pop(0)
        return key

    def is_down(self, key: int) -> bool:
        return bool(self.down & key)


class FakeClock:
    """Stands still until it is told to rest, and wraps as the board's does."""

    def __init__(self, start_ms: int = 0) -> None:
        self._ms = start_ms

    def now(self) -> int:
        return self._ms

    def rest(self, ms: int) -> None:
        self._ms = self._ms + ms & TICKS

    def doze(self) -> None:
        self.rest(100)


class MemoryStorage:
    is_last_save = False

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def read(self, name: str) -> "bytes | None":
        return self.files.get(name)

    def write(self, name: str, *pieces: bytes) -> None:
        self.files[name] = b"".join(pieces)

    def remove(self, name: str) -> None:
        self.files.pop(name, None)

    def names(self) -> list[str]:
        return list(self.files)


class FakeSpeaker:
    def __init__(self) -> None:
        self.hertz = 0

    def tone(self, hertz: int) -> None:
        self.hertz = hertz


class FakeBattery:
    def __init__(self) -> None:
        self.chemistry = "aaa"
        self.usb = True
        self.level_mv = 0  # A laptop has none to measure.

    def on_usb(self) -> bool:
        return self.usb

    def millivolts(self) -> int:
        return self.level_mv


class FakeSystem:
    """Its chance is seeded, so that a script does the same on every run and interpreter."""

    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed)

    def entropy(self) -> int:
        return self._random.below(0x8000) << 15 | self._random.below(0x8000)

    def collect(self) -> None:
        pass

    def skip_the_scraps(self, smaller_than: int, most_bytes: int) -> None:
        pass

    def limit_garbage(self, most_bytes: int) -> None:
        pass

    def has_room(self, size: int) -> bool:
        return True

    def free_memory(self) -> int:
        return 0

    def interpreter(self) -> str:
        return "Drivers fake"

    def open_data(self, path: str) -> "Any":
        return open(beside(compat.__file__, path), "rb")

    def describe(self, error: Exception) -> str:
        if sys.implementation.name == "micropython":
            import io

            text = io.StringIO()
            sys.print_exception(error, text)  # type: ignore[attr-defined]
            return text.getvalue()
        import traceback

        return "".join(traceback.format_exception(error))


class FakeDevice:
    def __init__(
        self,
        width: int = 240,
        paint: "Painter | None" = None,
        storage: "Storage | None" = None,
        system: "System | None" = None,
        start_ms: int = 0,
    ) -> None:
        self.display = FakeDisplay(width, 240, paint)
        self.buttons = FakeButtons()
        self.clock = FakeClock(start_ms)
        self.storage: Storage = storage or MemoryStorage()
        self.speaker = FakeSpeaker()
        self.battery = FakeBattery()
        self.system: System = system or FakeSystem()
