"""A game's cartridge, and each class or function that the cartridge names."""

from binascii import crc32

from pocketdeck.compat import Any, Callable
from pocketdeck.games import BUILT_IN
from pocketdeck.language import KEY_BITS, LANGUAGE
from pocketdeck.shell.game.cartridge import Cartridge, Page
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.services import Services


class GameCode:
    def __init__(self, services: Services, game: str) -> None:
        self._loader = services.loader
        self._folder = "pocketdeck.games." + game
        self.is_a_makers = game in dict(services.games[BUILT_IN:])
        if self.is_a_makers:
            self._loader.keep_package(self._folder)  # Its modules may hold state.
            LANGUAGE.salt = crc32(game.encode()) & KEY_BITS
        services.heap.has_held_a_game = True
        self.cartridge: Cartridge = self._loader.load(self._folder + ".cartridge").CARTRIDGE
        self._kept: dict[object, Any] = {}

    def sessions(self) -> type[Session]:
        sessions: type[Session] = self.keep(self.cartridge.session)
        return sessions

    def table(self, mode: str) -> Any:
        modes = self.cartridge.modes
        field = {each.name: each.table for each in modes}.get(mode, modes[0].table)
        return self._kept.get(field) or self._named(field, self._loader.load)

    def page(self, field: "Page | str") -> Page:
        page: Page = self._named(field, self._loader.load)
        return page

    def keep(self, field: Any) -> Any:
        if field not in self._kept:
            self._kept[field] = self._named(field, self._loader.keep)
        return self._kept[field]

    def _named(self, field: Any, load: Callable[[str], Any]) -> Any:
        if not isinstance(field, str):
            return field
        module, name = field.split(":")
        is_of_the_game = not module.startswith("pocketdeck.")
        return getattr(load(self._folder + "." + module if is_of_the_game else module), name)
