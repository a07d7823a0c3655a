"""Plays SET by the buttons, for the tour and the tests."""

from pocketdeck.games.set.cards import name
from pocketdeck_host.gallery.driver import Driver


def a_set(driver: Driver) -> list[str]:
    game = driver.screen.game
    return [name(game.dealer.table[slot]) for slot in game.open_sets()[0]]


def take_sets(driver: Driver, count: int, thinking_ms: int = 0) -> None:
    """Stops early at the end of the game."""
    for _ in range(count):
        if driver.screen.name == "set":
            driver.do(f"wait {thinking_ms}")
            has_set = driver.screen.game.open_sets()
            driver.do("pick " + " ".join(a_set(driver)) if has_set else "press up+down", "wait 600")
