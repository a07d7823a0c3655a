"""`pocketdeck screens`: every screen, at both sizes and in each palette, on contact sheets."""

import argparse
from pathlib import Path

from pocketdeck_host.gallery.animation import record_animation
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.sheet import contact_sheet
from pocketdeck_host.gallery.tour import PALETTES, tour, troubles
from pocketdeck_host.replaying.replay import new_player


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "the folder to fill (default: %(default)s)"
    parser.add_argument("--out", metavar="DIR", type=Path, default=Path("screens"), help=summary)
    parser.add_argument("--animation", action="store_true", help="record pocketdeck.gif instead")


def run(arguments: argparse.Namespace) -> None:
    out = arguments.out
    out.mkdir(parents=True, exist_ok=True)
    if arguments.animation:
        record_animation(out / "pocketdeck.gif")
        print(out / "pocketdeck.gif")
        return
    for width in (240, 320):
        for palette in PALETTES:
            driver = Driver(new_player(width))
            tour(driver, palette)
            troubles(driver)
            path = out / f"{width}x240-{palette}.png"
            contact_sheet(driver.pictures, columns=8).save(path)
            print(f"{path}: {len(driver.pictures)} screens", flush=True)
