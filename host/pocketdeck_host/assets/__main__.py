import sys
from pathlib import Path

from pocketdeck_host.assets.sheets import all_sheets, sheets_of
from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.game_folders.importing import mount
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.places import PACKAGE


def main(folders: list[str]) -> None:
    """With no folders of makers' games, it draws our own sheets."""
    games = read_games([Path(folder) for folder in folders])
    mount(games)
    jobs = [(game.folder, sheets_of(game.name)) for game in games] or [(PACKAGE, all_sheets())]
    for folder, sheets in jobs:
        for name, sheet in sheets.items():
            (folder / name).write_bytes(sheet)
            print(f"{name}: {len(sheet):,} bytes")


try:
    main(sys.argv[1:])
except UserError as error:
    sys.exit(str(error))
