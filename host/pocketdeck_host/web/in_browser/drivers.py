"""The page's side of the seam in `pocketdeck.device`. The other drivers are the fakes."""

import page  # type: ignore[import-not-found]  # JavaScript supplies it.
import uctypes  # type: ignore[import-not-found]

from pocketdeck.hardware.system import System
from pocketdeck_host.portable.fakes import FakeDisplay, FakeSystem, MemoryStorage
from pocketdeck_host.web.in_browser.crossing import decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

HEIGHT = 240


class Canvas(FakeDisplay):
    """JavaScript paints, straight from the scene's memory: Python would take ten times as long."""

    def __init__(self, width: int) -> None:
        super().__init__(width, HEIGHT, None)

    def update(
        self, shapes: "array[int]", atlas: bytearray, left: int, top: int, right: int, bottom: int
    ) -> None:
        page.paint(uctypes.addressof(shapes), uctypes.addressof(atlas), left, top, right, bottom)


class PageStorage(MemoryStorage):
    """Hands the page all the files at once, so that it keeps either the whole change or none."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.files = decode(text)
        self._kept = dict(self.files)

    def keep(self) -> None:
        if self.files != self._kept:
            self._kept = dict(self.files)
            page.keep(encode(self.files))


class PageSystem(FakeSystem):
    """The page seeds its chance."""

    def interpreter(self) -> str:
        return System().interpreter()
