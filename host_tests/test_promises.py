"""Code that was written for an earlier release goes on working."""

import ast
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from pocketdeck_host.commands.new import TEMPLATE
from pocketdeck_host.toolchain.package import installed, plan_for
from pocketdeck_host.toolchain.sources import PACKAGE
from support.games import OLD_FOLDER, OLD_GAMES, OUR_GAMES, add_folder, package_with
from support.handheld import Handheld
from support.makers import TRIPEAKS
from support.public import listed_in

PROMISED = listed_in(Path(__file__).with_name("promised_names.txt"))
PUBLIC = listed_in(PACKAGE / "public.txt")


@pytest.mark.parametrize("module", sorted(PROMISED | PUBLIC))
def test_a_public_name_is_in_its_place(module):
    names = PROMISED.get(module, set()) | PUBLIC.get(module, set())
    assert attrgetter(*names)(import_module(module)) is not None


def test_the_public_list_has_all_that_was_ever_promised():
    for module, names in PROMISED.items():
        assert {name.split(".")[0] for name in names} <= PUBLIC[module], module


@pytest.mark.parametrize(
    "folder",
    [PACKAGE / "games" / "golf", TRIPEAKS, TEMPLATE, *OLD_FOLDER.glob("[!_]*")],
    ids=lambda folder: folder.name,
)
def test_the_game_to_copy_and_the_old_games_run_on_public_names_alone(folder):
    paths = [path for path in folder.rglob("*.py") if path.parent.name != "workshop"]
    statements = [line for path in paths for line in ast.parse(path.read_bytes()).body]
    imports = [line for line in statements if isinstance(line, ast.ImportFrom) and not line.level]
    assert imports
    for line in imports:
        for name in [each.name for each in line.names if folder.name not in line.module]:
            assert name in PUBLIC.get(line.module, ()) or f"{line.module}.{name}" in PUBLIC


@pytest.fixture
def handheld(monkeypatch):
    add_folder(monkeypatch, OLD_FOLDER)
    return Handheld(games=OUR_GAMES + OLD_GAMES, drawn=True)


def test_the_dice_of_release_1_roll_and_show_their_labels(handheld):
    assert {"Roll", "Back"} < set(handheld.do("choose Old dice").words())
    assert any(word.startswith("You rolled") for word in handheld.do("press a").words())
    assert handheld.do("press b")["screen"] == "home"


def test_a_game_with_no_cartridge_and_no_scripting_is_saved_and_continued(handheld):
    before = handheld.do("choose Counter", "press a a", "wait 3000")
    assert before.state("screen", "game") == ("counter", "counter")
    assert "2 of [2]" in before.after_a_power_cut().do("choose Continue")["text"]


def test_the_golf_of_release_2_plays_as_golf_does_and_is_saved_and_counted(handheld):
    def lost(game, title):
        one = handheld.after_a_power_cut(drawn=True)
        one.do(f"choose {title}", "choose Instructions", "press b")
        if game == "golf":  # Release 2 knew only Any shuffle.
            one.do("choose Options", "press left b")
        one.do("choose New game", "wait 300")
        one.do("press x", "wait 3000")
        one = one.after_a_power_cut(drawn=True).do("choose Continue")
        assert one["screen"] == game
        one.lose_solitaire()
        state = one.do("wait 3000").state("screen", "deal", "score", "text")
        return state, one.device.display.pixels, one.figures(title, "Statistics")["Games"]

    assert lost("fairway", "Fairway") == lost("golf", "Golf")
    assert lost("fairway", "Fairway")[2] == "1"


def test_a_table_of_release_2_that_saves_and_ends_its_own_game_counts_it_once(handheld):
    handheld.do("choose Fairway", "choose New game", "wait 300")
    table = handheld.screen
    lifecycle, session = table.lifecycle, table.session
    while not session.is_over():
        session.game.play([*session.game.matches(), 1023][0])
        lifecycle.saves.touch(session)
    lifecycle.conclude(session)
    lifecycle.show_result(table, session)
    assert "Your first score" in handheld["text"] or "New record!" in handheld["text"]
    assert [screen.name for screen in handheld.do("wait 900").shell.stack[1:]] == [
        "fairway",
        "result",
    ]
    assert handheld.figures("Fairway", "Statistics")["Games"] == "1"


def test_the_old_ways_cost_nothing_unless_a_game_uses_them():
    plan = plan_for(installed(package_with(OLD_FOLDER, OLD_GAMES)))
    old = {
        plan.bundle_of[name]
        for name, module in plan.program.modules.items()
        if "/legacy/" in module.path
    }
    assert len(old) > 3
    assert not any(bundle.is_resident for bundle in old)
    assert not any(old.intersection(bundle.needs) for bundle in plan.bundles if bundle not in old)
