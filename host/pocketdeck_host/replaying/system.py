"""The `system` driver of the window, of scripts and of tests."""

import io
from functools import cache
from typing import Any

from pocketdeck.loading import PLANS
from pocketdeck_host.game_folders.importing import as_on_a_board
from pocketdeck_host.languages.library import Library
from pocketdeck_host.portable.fakes import FakeSystem
from pocketdeck_host.sources.package import Files, package_files
from pocketdeck_host.toolchain.plans import Plans


class LaptopSystem(FakeSystem):
    traceback = ""  # The last one, whole and with the laptop's own paths.

    def __init__(self, seed: int = 0, package: Files | None = None) -> None:
        """`package` is our sources with any makers' games and languages added."""
        super().__init__(seed)
        self.use_package(package)

    def use_package(self, package: Files | None) -> None:
        self.package = package
        self._plans = Plans(package) if package else _our_plans()

    def open_data(self, path: str) -> Any:
        """No build has run, so a language or a plan is made as it is asked for."""
        if path.startswith(PLANS):
            data = self._plans.read(path.removeprefix(PLANS))
        elif path.startswith("languages/"):
            data = Library(self.package).read(path) if self.package else _our_language(path)
        else:
            data = (self.package or {}).get("pocketdeck/" + path)
        return super().open_data(path) if data is None else io.BytesIO(data)

    def describe(self, error: Exception) -> str:
        self.traceback = super().describe(error)
        return as_on_a_board(self.traceback)


@cache
def _our_plans() -> Plans:
    return Plans(package_files())


@cache
def _our_language(path: str) -> bytes | None:
    return Library(package_files()).read(path)
