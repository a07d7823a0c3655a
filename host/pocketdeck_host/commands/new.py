"""`pocketdeck new`: a small game to start from."""

import argparse
import os
import shlex
from pathlib import Path

from pocketdeck_host.game_folders.folder import listed, read_games
from pocketdeck_host.game_folders.importing import mount
from pocketdeck_host.game_folders.naming import check_names, name_of, title_of
from pocketdeck_host.makers.handheld import Handheld
from pocketdeck_host.makers.pinning import Pins
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.places import HOST
from pocketdeck_host.toolchain.build import write_tree

TEMPLATE = HOST / "makers" / "template"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "a new or empty folder, whose name is the game's"
    parser.add_argument("folder", metavar="DIR", type=Path, help=summary)


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.folder.resolve()
    name, title = name_of(folder), title_of(folder)
    check_names(folder, name, title, listed([]))
    paths = [path for path in TEMPLATE.rglob("*.*") if path.suffix in (".py", ".md")]
    is_taken = os.path.lexists(arguments.folder) and not folder.is_dir()
    if is_taken or any(not each.name.startswith(".") for each in folder.glob("*")):
        raise UserError(f"{folder} is not an empty folder; name a new one")
    files = {path.relative_to(TEMPLATE).as_posix(): path.read_text("utf-8") for path in paths}
    files = {path: text.replace("template", name) for path, text in files.items()}
    files["README.md"] = files["README.md"].replace("Template", title)
    write_tree({path: text.encode() for path, text in files.items()}, folder)
    _pin_the_first_screen(folder, name)
    print(f"Wrote {title} to {folder}. To play it:")
    print(f"  pocketdeck play --game {shlex.quote(arguments.folder.as_posix())}")


def _pin_the_first_screen(folder: Path, name: str) -> None:
    games = read_games([folder])
    mount(games)
    pins = Pins(folder / "tests" / "pinned", folder, records=True)
    Handheld(f"start {name} deal=1", games=listed(games), pins=pins).assert_looks_like("dealt")
