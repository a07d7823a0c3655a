"""`pocketdeck screens`: every screen of ours or of a maker's game, on contact sheets."""

import argparse
from pathlib import Path

from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck_host.commands.arguments import add_games, add_language, games_to_play, words_to_play
from pocketdeck_host.gallery.animation import record_animation
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.marked import check_that_it_may_be_replaced, save_marked
from pocketdeck_host.gallery.sheet import contact_sheet
from pocketdeck_host.gallery.tour import palettes, tour, tour_of, troubles
from pocketdeck_host.game_folders.folder import listed
from pocketdeck_host.replaying.replay import new_player
from pocketdeck_host.replaying.watchdog import loops_ended


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "the folder to fill (default: %(default)s)"
    parser.add_argument("--out", metavar="DIR", type=Path, default=Path("screens"), help=summary)
    add_games(parser)
    add_language(parser, "the language to draw")
    parser.add_argument("--animation", action="store_true", help="record pocketdeck.gif instead")


@loops_ended()
def run(arguments: argparse.Namespace) -> None:
    out, makers = arguments.out, games_to_play(arguments)
    package, language = words_to_play(arguments, makers)
    theirs, film = listed(makers)[BUILT_IN:], out / "pocketdeck.gif"
    sheets = {
        out / f"{width}x240-{palette}.png": (width, palette)
        for width in (240, 320)
        for palette in palettes(theirs or GAMES)
    }
    for path in [film] if arguments.animation else sheets:
        check_that_it_may_be_replaced(path)
    out.mkdir(parents=True, exist_ok=True)
    if arguments.animation:
        record_animation(film, new_player(240, package=package, language=language))
        print(film)
        return
    for path, (width, palette) in sheets.items():
        driver = Driver(new_player(width, None, listed(makers), package, language))
        if theirs:
            driver.shoot("home")
            tour_of(theirs, driver, palette)
        else:
            tour(driver, palette)
            troubles(driver)
        save_marked(contact_sheet(driver.pictures, columns=8), path)
        print(f"{path}: {len(driver.pictures)} screens", flush=True)
