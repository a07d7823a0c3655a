"""The firmware package as a set of files, to which makers' games and languages can be added."""

from collections.abc import Iterable
from typing import Any

from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck_host.sources.places import PACKAGE

Files = dict[str, bytes]  # By path from the root, with forward slashes.

GAMES_FILE = "pocketdeck/games/__init__.py"
_GAMES = "pocketdeck/games/"
_NOT_FIRMWARE = ("/workshop/", "/__pycache__/", "/.", "pocketdeck/public.txt", "/pocketdeck.pot")


def package_files() -> Files:
    named = {path.relative_to(PACKAGE.parent).as_posix(): path for path in PACKAGE.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(named.items())
        if path.is_file() and not any(word in name for word in _NOT_FIRMWARE)
    }


def public_names() -> set[str]:
    lines = (PACKAGE / "public.txt").read_text(encoding="utf-8").splitlines()
    return {name for line in lines if line[:1] != "#" for name in line.partition(":")[2].split()}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def with_their_packages(modules: Iterable[str]) -> set[str]:
    return {name.rsplit(".", up)[0] for name in modules for up in range(name.count(".") + 1)}


def is_a_makers(path: str) -> bool:
    game, _, rest = path.removeprefix(_GAMES).partition("/")
    return path.startswith(_GAMES) and bool(rest) and game not in dict(GAMES[:BUILT_IN])


def makers_titles(files: Files) -> list[str]:
    """Those of the games in this package that are not ours."""
    listing: dict[str, Any] = {}
    exec(files[GAMES_FILE], listing)  # The build wrote it.
    return [title for _, title in listing["GAMES"][BUILT_IN:]]
