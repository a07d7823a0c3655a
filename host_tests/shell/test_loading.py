"""The laptop loads and unloads as a board does."""

import gc
import sys
import weakref

import pytest

from pocketdeck.shell.services import UNCHECKED
from pocketdeck.shell.under_way import games_under_way
from pocketdeck.solitaire.workshop.playing import lose_solitaire, make_moves
from support.games import OUR_GAMES
from support.handheld import Handheld
from support.makers import IDIOMS, with_games


def loaded():
    return {
        name.removeprefix("pocketdeck.") for name in sys.modules if name.startswith("pocketdeck.")
    }


def test_a_screens_code_goes_when_it_closes_and_a_games_at_home():
    handheld = Handheld("wait 100")
    at_home = loaded()
    handheld.do("choose SET", "wait 100")
    in_the_menu = loaded()
    assert "shell.game.menu" in in_the_menu - at_home
    assert "shell.system.home" in at_home - in_the_menu
    handheld.do("choose Learn")
    assert "games.set.screens.lesson" in loaded() - in_the_menu
    handheld.do("press b")
    assert loaded() == in_the_menu
    handheld.do("press b")
    assert loaded() == at_home


def test_a_makers_modules_stay_until_home_and_then_start_afresh():
    handheld = with_games(IDIOMS)
    for _ in range(2):
        handheld.do("choose Idioms", "choose Instructions", "press b", "choose Options", "press b")
        assert "shell.game.options" not in loaded()
        assert "2 times" in handheld.do("choose Instructions")["text"]
        handheld.do("press b b")


@pytest.mark.parametrize("game", dict(OUR_GAMES))
def test_all_that_a_cartridge_names_is_there(game):
    code = Handheld().shell.lifecycle_of(game).code
    cartridge = code.cartridge
    pages = (cartridge.instructions, cartridge.lesson, cartridge.statistics, cartridge.high_scores)
    tables = {code.table(mode.name).__name__ for mode in cartridge.modes}
    assert tables == {mode.table.partition(":")[2] for mode in cartridge.modes}
    assert all(callable(code.page(page)) for page in pages if page)


def test_a_large_heap_loads_the_last_game_ahead_if_it_is_ours_and_drops_it_for_another():
    for game, is_loaded in (("golf", True), ("idioms", False)):
        handheld = with_games(IDIOMS).do(f"start {game}", "press x a")
        handheld.shell.heap.is_small = False
        handheld.go_home()
        handheld.do("wait 500")
        assert (f"games.{game}.cartridge" in loaded()) == is_loaded
        handheld.do("choose SET")
        assert f"games.{game}.cartridge" not in loaded()


def test_a_small_heap_lets_the_menus_code_go_before_it_loads_home():
    handheld, before_home = Handheld("start golf", "press x y"), set()
    assert "shell.game.pause" in loaded()
    go_home = handheld.shell.go_home
    handheld.shell.go_home = lambda: (before_home.update(loaded()), go_home())
    assert handheld.do("choose Main menu")["screen"] == "home"
    assert before_home
    assert "shell.game.pause" not in before_home


def cramped():
    handheld = Handheld()
    handheld.shell.heap.is_cramped = True
    return handheld


def test_a_cramped_heap_saves_a_game_as_it_ends_and_keeps_a_lost_table_for_undo():
    handheld = cramped().do("start golf deal=1")
    lose_solitaire(handheld)
    assert handheld.screen.name == "golf"
    assert not handheld.shell.saves.pending
    assert handheld.do("wait 3000", "choose Undo").screen.name == "golf"


def test_a_cramped_heap_lets_a_won_table_go():
    handheld = cramped().do("start golf")
    make_moves(handheld, list(handheld.screen.session.winning_line()))
    assert handheld.do("wait 4000").screen.name == "result"
    assert "solitaire.screens.play" not in loaded()
    assert handheld.do("choose New game").screen.name == "golf"


def test_a_cramped_heap_keeps_the_code_that_draws_a_result_s_picture():
    handheld = cramped().do("choose SET", "choose Challenges", "press a", "wait 1000")
    assert handheld.do("press x x x x x x", "wait 4000").screen.name == "result"
    assert "games.set.screens.modes.puzzle" in loaded()


@pytest.mark.parametrize(
    "deal", [lambda game: game.start(game.current.session.mode), lambda game: game.play_again()]
)
def test_a_cramped_heap_lets_a_result_go_before_the_next_table_is_dealt(deal):
    handheld = cramped().do("start golf")
    make_moves(handheld, list(handheld.screen.session.winning_line()))
    lifecycle, open_screens = handheld.do("wait 4000").screen.shell, []
    starter = lifecycle.starter
    lifecycle.starter = lambda: open_screens.append(len(handheld.shell.stack)) or starter()
    deal(lifecycle)
    assert handheld.do("wait 100").screen.name == "golf"
    assert open_screens == [0]


def test_nothing_holds_the_game_that_was_left_when_home_asks_what_is_free():
    handheld, still_held = Handheld("start golf", "press x y"), []
    shell, session = handheld.shell, weakref.ref(handheld.shell.stack[0].session)
    shell.scene.layer(0, session())

    def needs_a_restart():
        gc.collect()
        still_held.append(session() is not None)
        return False

    shell.heap.is_small, shell.may_restart = False, True
    shell.heap.needs_a_restart = needs_a_restart
    shell.go_home()
    shell.step()
    assert still_held == [False]


def test_garbage_is_collected_before_home_reads_every_save():
    shell, events = Handheld("start golf", "press x", "wait 4000").shell, []
    shell.settings["playing"], load = UNCHECKED, shell.saves.load
    shell.heap.collect = lambda: events.append("collect")
    shell.saves.load = lambda part, parse: events.append(part) or load(part, parse)
    assert games_under_way(shell) == ["golf"]
    assert events == ["collect", "golf-game"]
