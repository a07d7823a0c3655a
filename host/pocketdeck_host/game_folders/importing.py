"""Lets the laptop import a game's folder as `pocketdeck.games.NAME`, as a board would."""

import os
import sys
from collections.abc import Sequence
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType

from pocketdeck_host.files.textfiles import read_text
from pocketdeck_host.game_folders.folder import Game

_GAMES = "pocketdeck.games."
_folders: dict[str, Path] = {}  # By the game's name.


def mount(games: Sequence[Game]) -> None:
    for game in games:
        for name in [name for name in sys.modules if f"{name}.".startswith(_top(game))]:
            del sys.modules[name]
        _folders[game.name] = game.folder
    if games and _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


def is_makers(path: str) -> bool:
    return any(Path(path).is_relative_to(folder) for folder in _folders.values())


def as_on_a_board(text: str) -> str:
    for name, folder in _folders.items():
        text = text.replace(f"{folder}{os.sep}", f"pocketdeck/games/{name}/")
    return text


def as_on_the_laptop(text: str, games: Sequence[Game]) -> str:
    for game in games:
        text = text.replace(f"pocketdeck/games/{game.name}/", f"{game.folder}{os.sep}")
    return text


def _top(game: Game) -> str:
    return f"{_GAMES}{game.name}."


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """With no cached bytecode, which can miss a second edit within one second."""
        return compile(read_text(self.path), self.path, "exec", dont_inherit=True)


class _Finder(MetaPathFinder):
    def find_spec(self, fullname: str, *_: object) -> ModuleSpec | None:
        game, *rest = fullname.removeprefix(_GAMES).split(".")
        if not (fullname.startswith(_GAMES) and game in _folders):
            return None
        path = _folders[game].joinpath(*rest)
        places = [str(path)] if path.is_dir() else None
        source = str(path / "__init__.py") if places else f"{path}.py"
        if os.path.isfile(source):
            loader = _Loader(fullname, source)
            return spec_from_file_location(
                fullname, source, loader=loader, submodule_search_locations=places
            )
        if not places:
            return None
        folder = ModuleSpec(fullname, None, is_package=True)
        folder.submodule_search_locations = places
        return folder


_FINDER = _Finder()
