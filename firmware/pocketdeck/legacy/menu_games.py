"""A game written for release 1 has a `menu.py` and no cartridge, and does everything for itself."""

from pocketdeck.legacy.old_shell import OldShell
from pocketdeck.loading import module
from pocketdeck.shell.services import Services


def enter(services: Services, game: str, resume: bool) -> None:
    menu = module("pocketdeck.games." + game + ".menu")
    services.under_way.put_first(game)
    (menu.resume if resume else menu.open_menu)(OldShell(services))
