"""A walk past every screen, which the contact sheets and the tests share."""

from collections.abc import Iterator
from random import Random
from typing import Any

from pocketdeck.games import GAMES
from pocketdeck.saving import saves
from pocketdeck.saving.save_format import game_part
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.replaying.replay import Games
from pocketdeck_host.sources.workshops import workshop, workshops

_PAGES = ("Instructions", "Options", "Statistics")
_MOST_KEYS = 120


def palettes(games: Games = GAMES) -> list[str]:
    """The ways in which these games can look. The first is the usual one."""
    walks = workshops("tour", games)
    return [name for _, walk in walks for name in getattr(walk, "PALETTES", ())] or ["original"]


def tour(driver: Driver, palette: str = "original") -> None:
    """All that the buttons can reach."""
    driver.do("shot home")
    tour_of(driver.player.shell.games, driver, palette)
    driver.do("shot home-continue")
    _settings(driver)


def tour_of(games: Games, driver: Driver, palette: str) -> None:
    for game, title in games:
        if walk := workshop(game, "tour"):
            walk.tour(driver, palette)
        else:
            _any_game(driver, game, title)
        driver.go_home()


def troubles(driver: Driver) -> None:
    """What only a fault, a battery or an ST7735 brings up."""
    shell, battery = driver.player.shell, driver.player.device.battery
    _offset_check(driver)
    battery.usb = False
    for name, millivolts in (("unknown", 0), ("half", 3800), ("low", 3100)):
        battery.level_mv = millivolts
        driver.do("wait 5000", f"shot battery-{name}")
    for name in ("DAMAGED", "LOST", "NEWER", "CANNOT_READ", "CANNOT_SAVE"):
        shell.messages.tick(60_000)  # The last one goes, or this would wait for it.
        shell.messages.warn(getattr(saves, name))
        driver.do("wait 100", "shot save-" + name.lower().replace("_", "-"))
    driver.do("wait 7000")
    driver.screen.tick = lambda ms: ms // 0
    shell.step()
    driver.shoot("crashed")


def seldom_seen(driver: Driver) -> None:
    """What has a box of its own, and the tour does not come upon."""
    do, shell = driver.do, driver.player.shell
    device: Any = driver.player.device
    take_sets = workshop("set", "playing").take_sets
    do("choose SET", "choose Statistics", "shot no-games", "press b b")
    do("start set arcade features=3")
    take_sets(driver, 6)
    do("wait 3000", "choose New game", "wait 300")
    take_sets(driver, 6)
    do("wait 3000", "shot best", "press b", "choose SET", "choose High scores", "shot scores")
    do("start set classic features=3 deal=1", "wait 200000", "shot chosen")
    do("start set classic", "wait 200000", "shot no-record")
    do("start set puzzle challenge=1", "press x", "wait 700", "press y", "choose SET menu")
    do("choose Challenges", "shot had-help", "start set timed", "press x", "wait 700", "press y")
    do("choose Restart deal", "shot restart", "start golf", "press x", "hold y 700", "wait 300")
    do("press y", "choose New game", "shot way-back", "start pyramid")
    shell.saves.unread[game_part("pyramid")] = None
    do("press y", "choose New game", "shot unread", "press b", "choose Pyramid menu")
    shell.saves.unread.clear()
    do("choose Play a deal", "shot deal-number", "press b b")
    device.system.free_memory = lambda: 123_456
    device.battery.usb, device.battery.level_mv = False, 3880
    do("wait 5000", "choose Settings", "choose Hardware check", "press a", "shot figures")
    device.battery.usb = True
    do("wait 6000", "shot figures-on-usb", "hold b 700", "press b")


def each_row(screen: Any) -> Iterator[None]:
    """Yields as the screen is, and then in a menu with each row chosen, at each of its values."""
    yield
    if hasattr(screen, "items"):
        kept = screen.index, screen.first
        for index, item in enumerate(screen.items):
            screen.index, value = index, item.detail()
            yield
            while item.turn(1) or item.detail() != value:
                yield
        screen.index, screen.first = kept
        yield


def _any_game(driver: Driver, game: str, title: str) -> None:
    """For a game with no tour of its own: its menu, its pages, and some play in each mode."""
    driver.choose(title)
    driver.shoot(f"{game}-menu")
    cartridge = driver.screen.shell.cartridge
    for label in _PAGES:
        driver.choose(label)
        if hasattr(driver.screen, "pages"):
            driver.turn_pages(f"{game}-{label.lower()}")
        else:
            driver.do(f"shot {game}-{label.lower()}", "press b")
    if cartridge.lesson:
        driver.do("choose Learn", "wait 500", f"shot {game}-lesson")
    for mode in cartridge.modes:
        driver.do(f"start {game} {mode.name} deal=1", "wait 2500")
        driver.shoot(f"{game}-{mode.name or 'dealt'}")
        _play_at_random(driver, f"{game}-{mode.name or 'game'}")
    driver.player.shell.go_home()  # Its Y may not be a menu.
    driver.do("wait 1")


def _play_at_random(driver: Driver, name: str) -> None:
    chance = Random(0)
    for count in range(_MOST_KEYS):
        if driver.screen.name in ("result", "home"):
            break
        driver.do("press " + chance.choice(("a", "a", "right", "right", "down", "x")))
        driver.player.settle()
        if count == _MOST_KEYS // 10:
            driver.shoot(name + "-under-way")
    driver.do("wait 2500", f"shot {name}-later")


def _offset_check(driver: Driver) -> None:
    """Its border lies outside the picture, and so is not drawn here."""
    shell, as_an_st7735 = driver.player.shell, vars(driver.player.device.display)
    as_an_st7735.update(glass=[160, 128, 0, 0, 2, 4], fill=lambda *_: None)
    shell.go_home()
    driver.do("choose Settings", "choose Hardware check", "shot test-card-st7735")
    driver.do("press right", "shot offset-check", "press b b b")
    del as_an_st7735["glass"], as_an_st7735["fill"]


def _settings(driver: Driver) -> None:
    do, choose = driver.do, driver.choose
    choose("Settings")
    do("shot settings")
    do("choose Language", "shot language", "press b")
    choose("Factory reset")
    do("shot confirm-factory-reset", "press b")
    choose("Hardware check")
    do("shot test-card", "press a", "shot hardware-check", "hold b 700", "press b")
