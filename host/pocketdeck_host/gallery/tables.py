"""Makes the picture of each game's table for its page of the manual."""

from itertools import islice
from typing import Any

from PIL import Image

from pocketdeck.games import GAMES
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.replaying.replay import new_player, screenshot
from pocketdeck_host.sources.places import DOCS

_MOVES = 12


def picture_of(game: str) -> Image.Image:
    """A solitaire is a little way along its win."""
    driver = Driver(new_player(240))
    driver.do(f"start {game}")
    table: Any = driver.screen
    for move in islice(getattr(table, "winning_line", list)(), _MOVES):
        table.make(move)
        driver.do("wait 1000")
    driver.do("wait 2500")
    return screenshot(driver.player).resize((480, 480), Image.Resampling.NEAREST)


if __name__ == "__main__":
    for name, _ in GAMES:
        picture_of(name).save(DOCS / "tables" / f"{name}.png", optimize=True)
