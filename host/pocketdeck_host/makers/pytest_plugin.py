"""The `handheld` fixture. pytest loads this for every project, so it imports little until used."""

from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck_host.game_folders.folder import Game
    from pocketdeck_host.makers.handheld import Handheld
    from pocketdeck_host.makers.pinning import Pins


def pytest_addoption(parser: pytest.Parser) -> None:
    summary = "accept what Pocketdeck's screens look like now"
    parser.addoption("--record-screens", action="store_true", help=summary)


def pytest_pycollect_makemodule(module_path: Path) -> None:
    """So that a test can import `pocketdeck.games.NAME.rules`."""
    _mount_the_game_around(module_path)


@pytest.fixture
def pins(request: pytest.FixtureRequest) -> "Pins":
    from pocketdeck_host.makers.pinning import Pins

    rejects = request.config.rootpath / "build" / "changed-screens"
    return Pins(request.path.with_name("pinned"), rejects, request.config.option.record_screens)


@pytest.fixture
def handheld(request: pytest.FixtureRequest, pins: "Pins") -> "Iterator[Handheld]":
    """At home, with the game whose folder the test is in. An indirect parameter is its width."""
    from pocketdeck_host.game_folders.folder import listed
    from pocketdeck_host.game_folders.packaging import package_with
    from pocketdeck_host.makers.handheld import Handheld
    from pocketdeck_host.replaying.watchdog import loops_ended

    games, width = _mount_the_game_around(request.path), getattr(request, "param", 240)
    package = package_with(games) if games else None
    with loops_ended():
        yield Handheld(width=width, games=listed(games), pins=pins, package=package)


def _mount_the_game_around(test: Path) -> "list[Game]":
    folders = [folder for folder in test.parents if (folder / "cartridge.py").is_file()]
    if not folders:
        return []
    from pocketdeck_host.game_folders.folder import read_games
    from pocketdeck_host.game_folders.importing import mount

    games = read_games(folders[:1])
    mount(games)
    return games
