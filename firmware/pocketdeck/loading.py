"""Loads code when it is wanted and unloads it when it is not, alike on a board and on a laptop.

Stock MicroPython keeps all loaded code in RAM, and its stack is too small for imports that nest
deeply. So the build writes a plan for each module: all that it imports, and last itself, in the
order in which Python would run them.
"""

import sys

from pocketdeck.compat import Any, Callable

PLANS = "plans/"  # The folder of them. Each is a file of names, with spaces between.
# These two, and all that they import, are never unloaded. Other plans leave them out.
SHELL = "pocketdeck.shell.loop"
LIFECYCLE = "pocketdeck.shell.game.lifecycle"
SOUND = "pocketdeck.shell.sound"  # Nor is this.

_MAY_BE_UNLOADED = (
    "pocketdeck.games.",
    "pocketdeck.solitaire",
    "pocketdeck.piles",
    "pocketdeck.shell.",
    "pocketdeck.saving.",
    "pocketdeck.graphics.colours",
    "pocketdeck.rng",
    "pocketdeck.hardware.",  # A driver lives on in its object, but what set it up can go.
    "pocketdeck_board",
    "rp2",
)


class Loader:
    def __init__(self, open_data: Callable[[str], Any]) -> None:
        self._open_data = open_data
        self._resident: set[str] = set()
        self._kept: set[str] = set()
        self._kept_packages: tuple[str, ...] = ()

    def start_unloading(self, screens: list[Any]) -> None:
        """Until this is called, nothing is unloaded, so that the first picture need not wait."""
        self._resident = set(self._plan_of(SHELL) + self._plan_of(LIFECYCLE) + [SOUND])
        self.unload_all_but(screens)

    def load(self, name: str) -> Any:
        """The module, which stays for as long as a screen on the stack needs it."""
        return self._import(name)[-1]

    def keep(self, name: str) -> Any:
        """The module, which stays until `release`."""
        modules = self._import(name)
        self._kept.update([module.__name__ for module in modules])
        return modules[-1]

    def keep_package(self, name: str) -> None:
        """Each module in it stays until `release`, however it comes to be imported."""
        self._kept_packages += (name + ".",)

    def release(self) -> None:
        self._kept.clear()
        self._kept_packages = ()

    def unload_all(self) -> None:
        """This is slow, but it makes no list, for which a full heap would have no room."""
        self.release()
        while self._resident:
            for name in sys.modules:
                if name.startswith(_MAY_BE_UNLOADED) and name not in self._resident:
                    _unload(name)
                    break
            else:
                return

    def unload_all_but(self, screens: list[Any]) -> None:
        """A screen needs the module of its class, and all that this imports."""
        if not self._resident:
            return
        unneeded = {name for name in sys.modules if name.startswith(_MAY_BE_UNLOADED)}
        unneeded -= self._resident
        for name in unneeded - self._kept:
            if name.startswith(self._kept_packages):
                self.keep(name)
        unneeded -= self._kept
        for screen in screens:
            if type(screen).__module__ in unneeded:
                unneeded.difference_update(self._plan_of(type(screen).__module__))
        for name in unneeded:
            _unload(name)

    def _import(self, name: str) -> list[Any]:
        modules = []
        for each in self._plan_of(name):
            if each not in sys.modules:
                __import__(each)
            modules.append(sys.modules[each])
        return modules

    def _plan_of(self, name: str) -> list[str]:
        try:
            with self._open_data(PLANS + name) as file:
                return list(file.read().decode().split())
        except OSError:  # The build writes none for a module that has nothing to load first.
            return [name]


def _unload(name: str) -> None:
    del sys.modules[name]
    package, _, last = name.rpartition(".")
    if hasattr(sys.modules.get(package), last):
        delattr(sys.modules[package], last)
