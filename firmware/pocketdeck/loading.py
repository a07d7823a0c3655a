"""Loads, unloads, collects and defers, so that no other module thinks of the heap or the stack.

Stock MicroPython keeps all loaded code in RAM. The build therefore joins modules that are used
together into bundles, and writes the calls to `load`, `keep` and `Later` itself. A plan names the
bundles that something needs, each after those that it imports, so that imports never nest.
On a laptop nothing is bundled, and a game's modules come and go together.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    from pocketdeck.device import System

    Name = int | str  # A bundle's number, as a string would take 32 bytes. A cartridge has none.
    Plan = tuple[Name, ...]
    Thing = TypeVar("Thing")

_GAMES = "pocketdeck.games."
_ITSELF = ("__name__",)  # Makes `__import__` return the module, and not its topmost package.
_ONLY_IN_A_GAME = (_GAMES, "pocketdeck.solitaire")

_SAVES_BETWEEN_COLLECTIONS = 24  # Saving makes most of the garbage.
# The names in a game's code are never freed, and one game can leave 20 KB of them. With less than
# this free at home, the next game might have less room than on a Pico W that has just started.
_ROOM_TO_SPARE = 100_000
# Nothing ever moves, so what is made while garbage fills the heap cuts the free space into scraps.
# With less than this free at home, garbage is never allowed to spread that far.
_ROOM_FOR_GARBAGE = 85_000
_MOST_GARBAGE, _NO_LIMIT = 8000, -1

_bundles: "dict[Name, Any]" = {}  # Those that are loaded, and may be unloaded.
_kept: "set[Name]" = set()  # What stays until home is on top.


def load(plan: "Plan") -> "Any":
    """Returns the last bundle of the plan."""
    for name in plan:
        if name not in _bundles:
            _bundles[name] = __import__(_in_full(name), None, None, _ITSELF)
    return _bundles[name]


def keep(plan: "Plan") -> "Any":
    """As `load`, but for as long as the game is open."""
    _kept.update(plan)
    return load(plan)


def module(name: str) -> "Any":
    return __import__(name, None, None, _ITSELF)


class Later:
    """Stands in a cartridge for a class or a function, until that is needed."""

    def __init__(self, plan: "Plan", name: str) -> None:
        self._plan = plan
        self._name = name

    def __call__(self, *arguments: object) -> "Any":
        return getattr(load(self._plan), self._name)(*arguments)

    def fetch(self) -> "Any":
        return getattr(keep(self._plan), self._name)


def fetch(thing: "Thing") -> "Thing":
    """What a cartridge's field names, loaded for as long as the game is open."""
    return thing.fetch() if isinstance(thing, Later) else thing


def module_of(game: str, name: str) -> "Any":
    """None if the game's folder has no such module."""
    path = module(_GAMES + game).__path__
    stem = (path if isinstance(path, str) else path[0]) + "/" + name.replace(".", "/")
    for ending in (".mpy", ".py"):
        try:
            os.stat(stem + ending)
        except OSError:
            continue
        return module(_GAMES + game + "." + name)
    return None


def _in_full(name: "Name") -> str:
    return name if isinstance(name, str) else "pocketdeck._" + str(name)


def _unload(name: str) -> None:
    del sys.modules[name]
    package, last = name.rsplit(".", 1)
    if hasattr(sys.modules.get(package), last):
        delattr(sys.modules[package], last)


class Housekeeper:
    """Chooses the moments at which one shell's code is unloaded and its garbage is collected."""

    unloads = True  # A browser has memory to spare, and turns this off.
    may_restart = False
    wants_restart = False  # Only a fresh interpreter forgets the names in a game's code.

    def __init__(self, system: "System") -> None:
        self.is_deferring = False
        self.deferred: tuple[Callable[..., object], tuple[object, ...]] | None = None
        self.saves_until_collection = 0
        self._system = system
        self._is_at_home = True
        self._is_cramped = True
        self._most_garbage = _NO_LIMIT
        self._holds_names = False  # Whether any game has been loaded.

    def defer(self, action: "Callable[..., object]", *arguments: object) -> None:
        """Do this once the event in hand is over, and before any other.

        The stack has 8 KB, which is too little to load code or save under a key's many calls.
        """
        if self.is_deferring and not self.deferred:
            self.deferred = action, arguments
        else:
            action(*arguments)

    def expect_a_game(self) -> None:
        """Continue loads its code and reads its save before any screen has opened."""
        self._system.limit_garbage(self._most_garbage)

    def expect_home(self) -> None:
        """A collection on the way there would only hold up the restart."""
        self._system.limit_garbage(_NO_LIMIT)

    def keep_only(self, screens: "Iterable[object]", is_at_home: bool) -> None:
        """Unload the code that these screens do not need, and collect at the next quiet moment."""
        self.saves_until_collection = 0
        self._is_at_home, self.wants_restart = is_at_home, False
        if not self.unloads:
            return
        if is_at_home:
            _kept.clear()
            for name in [name for name in sys.modules if name.startswith(_ONLY_IN_A_GAME)]:
                _unload(name)
                self._holds_names = True
            self.wants_restart = self.may_restart and self._holds_names and self._is_cramped
        else:
            self._system.limit_garbage(self._most_garbage)
        needed = set(_kept)
        for screen in screens:
            needed.update(getattr(sys.modules.get(type(screen).__module__), "PLAN", ()))
        for bundle in [bundle for bundle in _bundles if bundle not in needed]:
            del _bundles[bundle]
            _unload(_in_full(bundle))

    def collect(self) -> None:
        self.saves_until_collection = _SAVES_BETWEEN_COLLECTIONS
        if self._is_at_home:
            free = self._system.free_memory()
            self._is_cramped = free < _ROOM_TO_SPARE
            self._most_garbage = _MOST_GARBAGE if free < _ROOM_FOR_GARBAGE else _NO_LIMIT
        else:
            self._system.collect()
