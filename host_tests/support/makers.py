"""Makers' games, for tests."""

from pocketdeck_host.game_folders.folder import listed, read_games
from pocketdeck_host.game_folders.importing import mount
from pocketdeck_host.game_folders.packaging import package_with
from support.games import ROOT
from support.handheld import Handheld

TRIPEAKS = ROOT / "docs" / "examples" / "tripeaks"
SPIDER = ROOT / "docs" / "examples" / "spider"
EIGHTS = ROOT / "docs" / "examples" / "eights"
IDIOMS = ROOT / "host_tests" / "makers" / "idioms"
COUNTING = ROOT / "host_tests" / "makers" / "counting"


def edit(path, old, new):
    """Returns the number of the first line that it changed."""
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def with_games(*folders, **more):
    games = read_games(folders)
    mount(games)
    return Handheld(games=listed(games), **{"package": package_with(games), **more})
