"""`pocketdeck new`: a small game to start from."""

import argparse
import os
import re
import shlex
import tempfile
from pathlib import Path

from pocketdeck_host.commands.console import ctrl_c_held
from pocketdeck_host.game_folders.folder import listed, read_games
from pocketdeck_host.game_folders.importing import mount
from pocketdeck_host.game_folders.naming import check_names, name_of, title_of
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.makers.handheld import Handheld
from pocketdeck_host.makers.pinning import Pins
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files
from pocketdeck_host.sources.places import DOCS, HOST
from pocketdeck_host.toolchain.build import write_tree

TEMPLATE = HOST / "makers" / "template"
EXAMPLES = {path.parent.name: path.parent for path in sorted(DOCS.glob("examples/*/cartridge.py"))}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "a new or empty folder, whose name is the game's"
    parser.add_argument("folder", metavar="DIR", type=Path, help=summary)
    summary = f"start from an example: {', '.join(EXAMPLES)}"
    parser.add_argument(
        "--from", dest="example", metavar="NAME", type=str.lower, choices=EXAMPLES, help=summary
    )


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.folder.resolve()
    name, title = name_of(folder), title_of(folder)
    check_names(folder, name, title, listed([]))
    is_taken = os.path.lexists(arguments.folder) and not folder.is_dir()
    if is_taken or any(not each.name.startswith(".") for each in folder.glob("*")):
        raise UserError(f"{folder} is not an empty folder; name a new one")
    files = _renamed(EXAMPLES.get(arguments.example, TEMPLATE), name, title)
    files |= _pictures_of_the_deal(files, folder.name)
    with ctrl_c_held():  # Half a game would be in the way of a second try.
        write_tree(files, folder)
    print(f"Wrote {title} to {folder}. To play it:")
    print(f"  pocketdeck play --game {shlex.quote(arguments.folder.as_posix())}")


def _renamed(source: Path, name: str, title: str) -> Files:
    """Its title is then that of its folder."""
    files = {}
    for path in [path for path in source.rglob("*.*") if path.suffix in (".py", ".md")]:
        text = re.sub(rf"(start |games\.){source.name}\b", rf"\g<1>{name}", path.read_text("utf-8"))
        text = re.sub(r"\n+TITLE = .*", "", text).replace("# Template", f"# {title}")
        files[path.relative_to(source).as_posix()] = text.encode()
    return files


def _pictures_of_the_deal(files: Files, folder_name: str) -> Files:
    with tempfile.TemporaryDirectory() as parent:
        folder = Path(parent, folder_name)
        write_tree(files, folder)
        games, pins = read_games([folder]), Pins(folder / "tests" / "pinned", folder, records=True)
        mount(games)
        package = package_with(games)  # It has the letters of the title.
        for width in (240, 320):
            handheld = Handheld(width=width, games=listed(games), package=package, pins=pins)
            handheld.do(f"start {games[0].name} deal=1", "wait 2500").assert_looks_like("dealt")
        pictures = folder.rglob("*.png")
        return {each.relative_to(folder).as_posix(): each.read_bytes() for each in pictures}
