"""The build changes no meaning: its output does on MicroPython what the source does on CPython."""

import json
import shutil
from random import Random

import pytest

from pocketdeck_host.commands.new import TEMPLATE
from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.sources.package import package_files
from pocketdeck_host.sources.places import PACKAGE
from support.games import OUR_GAMES
from support.makers import EIGHTS, IDIOMS, SPIDER, TRIPEAKS, with_games
from support.public import listed_in
from support.unix import UnixPort

KEYS = ["a"] * 6 + ["right"] * 4 + ["x"] * 3 + ["left", "up", "down", "b"]
THROUGH_THE_IDIOMS = [
    *("choose Idioms", "choose Instructions", "press b", "choose Learn", "press b"),
    *("choose Options", "press b", "choose New game", "press a y", "choose Resume"),
]
WHAT_PYTHON_MAKES_OF_THEM = {
    "loaded": ["package", "settings", "extras", "cartridge", "table"],
    "rules": ["wild"],
    "levels": [3, 3, 7, 5],
    "classes": ["Rule", "Rule"],
    "module": ["pocketdeck.games.idioms.table"] * 2,
    "rally": "ping pong ping pong",
    "opened": 2,
    "one Pages": True,
    "ours": [1, None],
}


def play(handheld, title, chance):
    """Opens each row of the game's menu, and presses keys at whatever that leads to."""
    handheld.do(f"choose {title}")
    for label in [item.label for item in handheld.screen.items]:
        yield f"choose {label}"
        for key in chance.choices(KEYS, k=30):
            yield from (f"press {key}", "wait 150") if handheld["screen"] != "home" else ()
        if handheld.screen.session and handheld["game"] in dict(OUR_GAMES[1:]) | {"spider": ""}:
            yield from ("press y", "choose Hint", "wait 2000")
        yield "wait 2000"
        handheld.go_home()
        yield f"choose {title}"
    yield "press b"


def test_every_game_and_a_makers_idioms_give_every_state_alike_on_both(unix_port, tmp_path):
    folders = [IDIOMS, TRIPEAKS, SPIDER, EIGHTS, shutil.copytree(TEMPLATE, tmp_path / "snap")]
    handheld = with_games(*folders).do(*THROUGH_THE_IDIOMS)
    assert {key: handheld[key] for key in WHAT_PYTHON_MAKES_OF_THEM} == WHAT_PYTHON_MAKES_OF_THEM
    handheld.go_home()
    for _, title in handheld.shell.games:
        for line in play(handheld, title, Random(title)):
            handheld.do(line)

    again = with_games(*folders)
    expected = [again.do(line).player.state() for line in handheld.script]
    assert {state.get("game") for state in expected} == {None, *dict(again.shell.games)}
    (tmp_path / "script").write_text("".join(f"{line}\nstate\n" for line in handheld.script))
    unix = UnixPort(unix_port, tmp_path / "lib", package_with(read_games(folders)))
    assert unix.run("replay", tmp_path / "script", 240) == json.loads(json.dumps(expected))


def test_every_public_name_can_be_imported_from_its_place(unix):
    public = listed_in(PACKAGE / "public.txt")
    modules = [name for name in public if name.split(".")[0] == "pocketdeck"]
    assert len(modules) > 30
    missing = {name: unix.run("names", name, *public[name])[0] for name in modules}
    assert {name: names for name, names in missing.items() if names} == {}


def test_a_traceback_names_the_sources_own_file_line_and_function(unix_port, tmp_path):
    package, path = package_files(), "pocketdeck/games/golf/session.py"
    package[path] += b"\n\ndef _broken():\n    int('x')\n_broken()\n"
    line = package[path].count(b"\n") - 1
    (tmp_path / "script").write_text("choose Golf\nchoose New game")
    with pytest.raises(
        AssertionError, match=f'File "games/golf/session.py", line {line}, in _broken'
    ):
        UnixPort(unix_port, tmp_path / "lib", package).run("replay", tmp_path / "script", 240)


def test_finding_a_free_piece_does_not_use_it_up(unix):
    [distances] = unix.run("free_piece")
    assert all(0 <= distance < 1000 for distance in distances)  # The piece has at least 8,000.


def test_skipping_stops_at_its_limit_or_else_where_the_scraps_end(unix):
    assert unix.run("scraps") == [[100, True]]


def test_asking_for_room_collects_nothing_and_leaves_the_collector_on(unix):
    assert unix.run("room", heap="400K") == [[True, False, True, True]]


def test_a_heap_that_is_truly_full_costs_no_move(unix):
    tries = unix.run("full_heap", heap="400K")
    # With no room even to take the key, its move is never begun. The one before it always stands.
    assert set(map(tuple, tries)) - {("crashed", 0)} == {("crashed", 1), ("golf", 1)}
