"""The firmware's sources with makers' games among them."""

from collections.abc import Sequence

from pocketdeck_host.game_folders.folder import Game, listed
from pocketdeck_host.game_folders.importing import as_on_the_laptop
from pocketdeck_host.sources.package import GAMES_FILE, Files, package_files
from pocketdeck_host.toolchain.imports import board_faults, refuse


def package_with(games: Sequence[Game]) -> Files:
    files = package_files()
    for game in games:
        files |= {f"pocketdeck/games/{game.name}/{name}": data for name, data in game.files.items()}
    if games:
        files[GAMES_FILE] += f"GAMES = {listed(games)!r}\n".encode()
    return files


def faults_in(games: Sequence[Game]) -> list[str]:
    """The imports that would fail on a board, by the maker's own paths."""
    return [as_on_the_laptop(fault, games) for fault in board_faults(package_with(games))]


def checked_package(games: Sequence[Game]) -> Files | None:
    """None stands for our own sources alone."""
    refuse(faults_in(games) if games else [])
    return package_with(games) if games else None


def what_is_left_out(game: Game) -> str:
    names = ", ".join(name if name.isprintable() else repr(name) for name in sorted(game.left_out))
    return f"Not installed from {game.folder}: {names}" if names else ""
