"""A walk past every screen, which the contact sheets and the tests share."""

from pocketdeck.saving import saves
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.sources.workshops import workshop, workshops

_PAGES = ("Instructions", "Options", "Statistics")


def palettes() -> list[str]:
    """The ways in which the games can look. The first is the usual one."""
    return [name for _, walk in workshops("tour") for name in getattr(walk, "PALETTES", ())]


def tour(driver: Driver, palette: str = "original") -> None:
    """All that the buttons can reach."""
    driver.do("shot home")
    for game, title in driver.player.shell.games:
        if walk := workshop(game, "tour"):
            walk.tour(driver, palette)
        else:
            _any_game(driver, game, title)
        driver.go_home()
    driver.do("shot home-continue")
    _settings(driver)


def troubles(driver: Driver) -> None:
    """What only a fault or a battery brings up."""
    shell, battery = driver.player.shell, driver.player.device.battery
    battery.usb = False
    for name, millivolts in (("unknown", 0), ("half", 3800), ("low", 3100)):
        battery.level_mv = millivolts
        driver.do("wait 5000", f"shot battery-{name}")
    for name in ("DAMAGED", "LOST", "NEWER", "CANNOT_READ", "CANNOT_SAVE"):
        shell.messages.warn(getattr(saves, name))
        driver.do("wait 100", "shot save-" + name.lower().replace("_", "-"))
    driver.do("wait 7000")
    driver.screen.tick = lambda ms: ms // 0
    shell.step()
    driver.shoot("crashed")


def _any_game(driver: Driver, game: str, title: str) -> None:
    """For a game with no tour of its own: its menu, its pages, and the deal in each mode."""
    driver.choose(title)
    driver.shoot(f"{game}-menu")
    cartridge = driver.screen.shell.cartridge
    for label in _PAGES:
        driver.choose(label)
        if hasattr(driver.screen, "pages"):
            driver.turn_pages(f"{game}-{label.lower()}")
        else:
            driver.do(f"shot {game}-{label.lower()}", "press b")
    for mode in cartridge.modes:
        driver.do(f"start {game} {mode.name} deal=1", "wait 2500")
        driver.shoot(f"{game}-{mode.name or 'dealt'}")
    driver.player.shell.go_home()  # Its Y may not be a menu.
    driver.do("wait 1")


def _settings(driver: Driver) -> None:
    do, choose = driver.do, driver.choose
    choose("Settings")
    do("shot settings")
    do("choose Language", "shot language", "press b")
    choose("Factory reset")
    do("shot confirm-factory-reset", "press b")
    choose("Hardware check")
    do("shot test-card", "press a", "shot hardware-check", "hold b 700", "press b")
