"""The way into a game."""

from pocketdeck.loading import module
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.game.menu import GameMenu
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.services import Services


def lifecycle_of(services: Services, game: str) -> Lifecycle:
    cartridge = module("pocketdeck.games." + game + ".cartridge").CARTRIDGE
    return Lifecycle(services, game, cartridge, _menu)


def open_game(services: Services, game: str, resume: bool) -> None:
    services.housekeeper.expect_a_game()
    lifecycle = lifecycle_of(services, game)
    if resume:
        lifecycle.resume()
    else:
        lifecycle.open_menu()


def _menu(lifecycle: Lifecycle) -> Screen:
    return GameMenu(lifecycle)
