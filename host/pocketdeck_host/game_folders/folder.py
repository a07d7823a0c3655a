"""Reads a game's folder: what is installed from it, and what is not."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pocketdeck.games import GAMES
from pocketdeck_host.assets.icons import ICON, check_icon
from pocketdeck_host.files.textfiles import read_text
from pocketdeck_host.game_folders.naming import check_names, name_of, title_of
from pocketdeck_host.languages.translation import po_text, read_translation
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files

MOST_FILES = 200
LARGEST_BYTES = 200_000  # Of all its files together.
_TEXT = (".py", ".txt", ".csv", ".json", ".po")
_FOR_PEOPLE = (".md", ".rst", ".png", ".gif", ".jpg", ".jpeg", ".svg", ".pdf", ".toml", ".ini")
_MADE_BY_TOOLS = (".pyc", ".pot", ".mo", ".mpy", ".uf2", ".zip", ".pack", ".bak", ".swp", ".orig")
_OTHER_NAMES = ("readme", "license", "licence", "copying", "makefile", "requirements", "thumbs")
_OTHER_FOLDERS = ("tests", "test", "workshop", "build", "node_modules")
# A folder with one of these in it was made by a build, a site, the saves or Python.
_MARKS = ("pocketdeck.pack", "pocketdeck-site.json", ".pocketdeck-lock", "pyvenv.cfg")


@dataclass
class Game:
    folder: Path
    name: str
    title: str
    files: Files = field(default_factory=dict)  # By path in the folder.
    left_out: list[str] = field(default_factory=list)  # Of a board. A folder's ends with a slash.


def read_games(folders: Sequence[Path]) -> list[Game]:
    games: list[Game] = []
    for folder in dict.fromkeys(each.resolve() for each in folders):
        game = read_game(folder)
        check_names(folder, game.name, game.title, listed(games))
        games.append(game)
    return games


def listed(games: Sequence[Game]) -> tuple[tuple[str, str], ...]:
    """Our games and then these, as the shell takes them."""
    return (*GAMES, *((game.name, game.title) for game in games))


def read_game(folder: Path) -> Game:
    if not (folder / "cartridge.py").is_file():
        fault = "has no cartridge.py" if folder.is_dir() else "is not a folder"
        raise UserError(f"{folder} {fault}; name a game's folder, or run `pocketdeck new DIR`")
    game = Game(folder, name_of(folder), title_of(folder))
    if (folder / "laptop").is_dir():  # Scripts and the page use it, but a board does not.
        game.left_out.append("laptop/")
    for path, is_used in walk(folder):
        name = path.relative_to(folder).as_posix()
        if is_used:
            game.files[name] = _contents(path)
        elif path.name != "__pycache__":
            game.left_out.append(name + "/" * path.is_dir())
        if len(game.files) > MOST_FILES or sum(map(len, game.files.values())) > LARGEST_BYTES:
            raise _too_large(folder)
    check_icon(game.files.get(ICON), folder)
    game.title = _stated_title(game.files.get("__init__.py", b""), folder) or game.title
    return game


def walk(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file with whether the game uses it, and each folder that it does not use."""
    for path in sorted(folder.iterdir()):
        if _is_left_out(path):
            yield path, False
        elif path.is_dir():
            yield from walk(path)
        else:
            yield path, True


def _has_a_mark(folder: Path) -> bool:
    return any((folder / name).exists() for name in _MARKS)


def _is_left_out(path: Path) -> bool:
    name, suffix = path.name.lower(), path.suffix.lower()
    if name.startswith((".", "#")) or name.endswith("~") or name == "__pycache__":
        return True
    if path.is_dir():  # A link could lead round in a circle.
        return path.is_symlink() or name in _OTHER_FOLDERS or _has_a_mark(path)
    if not path.is_file():
        return True
    if suffix == ".py":
        is_a_test = name.startswith(("test_", "conftest.")) or name.endswith("_test.py")
        return is_a_test or path.suffix != suffix or not path.stem.isidentifier()
    return suffix in _FOR_PEOPLE + _MADE_BY_TOOLS or path.stem.lower() in _OTHER_NAMES


def _contents(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_BYTES:
        raise _too_large(path)
    if path.suffix.lower() == ".po":
        read_translation(po_text(path), str(path))  # So that a fault names the maker's own path.
        return po_text(path).encode()
    return read_text(path).encode() if path.suffix.lower() in _TEXT else path.read_bytes()


def _too_large(path: Path) -> UserError:
    return UserError(
        f"{path} is over a game's limit of {MOST_FILES} files and {LARGEST_BYTES // 1000} KB; "
        "move what a board does not need into the game's workshop/ folder"
    )


def _stated_title(source: bytes, folder: Path) -> str:
    with suppress(SyntaxError):  # It is reported when the game is loaded or built.
        for line in ast.parse(source).body:
            match line:
                case ast.Assign([ast.Name("TITLE")]) | ast.AnnAssign(ast.Name("TITLE")):
                    return _words_of(line.value, f"{folder / '__init__.py'}:{line.lineno}")
    return ""


def _words_of(value: ast.expr | None, place: str) -> str:
    match value:
        case ast.Constant(str(title)) | ast.Call(ast.Name("phrase"), [ast.Constant(str(title))]):
            return title
    raise UserError(f'{place}: the title is read and not run, so write it as TITLE = "Mine"')
