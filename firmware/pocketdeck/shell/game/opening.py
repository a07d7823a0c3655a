"""The way into a game."""

from pocketdeck.loading import module_of
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.game.menu import GameMenu
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.services import Services


def lifecycle_of(services: Services, game: str) -> Lifecycle | None:
    module = module_of(game, "cartridge")
    return Lifecycle(services, game, module.CARTRIDGE, _menu) if module else None


def open_game(services: Services, game: str, resume: bool) -> None:
    services.housekeeper.expect_a_game()
    lifecycle = lifecycle_of(services, game)
    if lifecycle:
        (lifecycle.resume if resume else lifecycle.open_menu)()
    else:
        from pocketdeck.legacy.menu_games import enter  # It must cost other games nothing.

        enter(services, game, resume)


def _menu(lifecycle: Lifecycle) -> Screen:
    return GameMenu(lifecycle)
