"""A handheld for tests: on fake drivers, and played in the script language."""

from collections.abc import Callable
from typing import Any, TypeVar

from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck_host.boards.board import Board
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.makers.pinning import Pins
from pocketdeck_host.portable.fakes import MemoryStorage
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.devices import device_like
from pocketdeck_host.replaying.edges import watch_the_edges
from pocketdeck_host.replaying.replay import screenshot
from pocketdeck_host.replaying.system import LaptopSystem
from pocketdeck_host.sources.package import Files

Itself = TypeVar("Itself", bound="Handheld")


class Handheld(Driver):
    """What the fixture `handheld` gives a test. `handheld["score"]` reads `state`."""

    def __init__(
        self,
        *lines: str,
        storage: MemoryStorage | None = None,
        width: int | Board = 240,
        drawn: bool = False,
        start_ms: int = 0,
        seed: int = 0,
        games: tuple[tuple[str, str], ...] = GAMES,
        pins: Pins | None = None,
        package: Files | None = None,
        language: str = "",
    ) -> None:
        """Unless it is `drawn` it paints no pixels, which is much quicker."""
        self.storage = storage or MemoryStorage()
        painter = paint if drawn or pins else None
        self.device = device_like(
            width, painter, self.storage, LaptopSystem(seed, package), start_ms
        )
        self.tones: list[int] = []  # Each pitch that has sounded, with 0 for a silence.
        speaker: Any = self.device.speaker
        speaker.tone = self.tones.append
        super().__init__(Player(self.device, games, language))
        self.shell, self._kept = self.player.shell, {"pins": pins, "package": package}
        self._pins = pins
        self._off_the_screen: list[str] = []
        if games[BUILT_IN:]:
            watch_the_edges(self.shell.scene, self._off_the_screen.append)
        self.do(*lines)

    def __getitem__(self, key: str) -> Any:
        return self.player.state()[key]

    def do(self: Itself, *lines: str) -> Itself:
        __tracebackhide__ = True
        super().do(*lines)
        if self._off_the_screen:
            raise AssertionError("\n".join(self._off_the_screen))
        return self

    def state(self, *keys: str) -> tuple[Any, ...]:
        """Several keys of `state` at once."""
        state = self.player.state()
        return tuple(state[key] for key in keys)

    def after_a_power_cut(self: Itself, **more: Any) -> Itself:
        """Another handheld, switched on with what this one has saved so far."""
        storage = MemoryStorage()
        storage.files = dict(self.storage.files)
        make: Callable[..., Itself] = type(self)
        return make(storage=storage, games=self.shell.games, **(self._kept | more))

    def assert_looks_like(self, name: str) -> None:
        """Compare the screen with its picture in `pinned/`, beside the test."""
        __tracebackhide__ = True
        assert self._pins, "only the `handheld` fixture knows where the pictures are"
        if fault := self._pins.fault(name, screenshot(self.player)):
            raise AssertionError(fault)
