import json

import pytest

from pocketdeck.games.set.workshop.playing import take_sets
from pocketdeck.saving import crash_log
from pocketdeck.shell.keys import A
from pocketdeck_host.portable.player import scripting
from support.handheld import Handheld


def fail(*_):
    raise KeyError("a fault")


def crashed(handheld):
    handheld.screen.tick = fail
    handheld.player.wait(100)
    return handheld


@pytest.mark.parametrize(("game", "start"), [("set", "set classic"), ("pyramid", "pyramid")])
def test_a_crash_keeps_the_saves_and_leaves_a_log_and_a_script(game, start):
    handheld = Handheld("start " + start, "press x", "wait 3000", "press x", "wait 3000")
    before = handheld.state("cards", "score")
    assert {"Something went wrong", "KeyError", "Main menu"} <= set(crashed(handheld).words())
    assert b"a fault" in handheld.storage.files[crash_log.LOG]
    _, story = json.loads(handheld.storage.files[crash_log.GAME])
    assert Handheld(*scripting(game).retell(story)).state("cards", "score") == before
    assert handheld.do("press a")["screen"] == "home"
    assert handheld.do("press a").state("cards", "score") == before


def a_long_game_of_set():
    handheld = Handheld("start set arcade deck=endless")
    take_sets(handheld, 40, 300)
    return handheld.do("wait 3000")


def retold(handheld):
    _, story = json.loads(crashed(handheld).storage.files[crash_log.GAME])
    return Handheld(*scripting("set").retell(story))


def test_a_long_game_of_set_has_small_saves_and_is_retold_whole_after_a_power_cut():
    handheld = a_long_game_of_set()
    assert max(len(handheld.storage.files["set-game/" + copy]) for copy in "ab") <= 512
    resumed = handheld.after_a_power_cut().do("choose Continue", "choose Resume")
    take_sets(resumed, 9, 300)
    assert resumed.state("cards", "found") == retold(resumed).state("cards", "found")


def test_a_game_of_set_goes_on_without_its_older_log():
    handheld = a_long_game_of_set()
    del handheld.storage.files["set-log/a"], handheld.storage.files["set-log/b"]
    resumed = handheld.after_a_power_cut().do("choose Continue", "choose Resume")
    assert resumed.state("cards", "found") == (handheld["cards"], 40)
    assert retold(resumed)["found"] == 0


def test_the_log_is_bounded_and_keeps_whole_entries():
    handheld = Handheld()
    for _ in range(20):
        crashed(handheld.do("press a")).do("press a")
    assert 2000 < len(handheld.storage.files[crash_log.LOG]) <= 4096
    assert handheld.storage.files[crash_log.LOG].startswith(b"== Pocketdeck")


def test_a_save_that_crashes_the_game_cannot_cause_a_boot_loop(monkeypatch):
    handheld = Handheld("start pyramid", "wait 3000")
    for _ in range(2):
        handheld = handheld.after_a_power_cut()
        assert handheld["screen"] == "home"
        monkeypatch.setattr("pocketdeck.games.pyramid.rules.Pyramid.playable", fail)
        handheld.player.hold([A])
        assert handheld["screen"] == "crashed"
    assert handheld.do("press a", "choose SET", "press a")["screen"] == "set"


def test_it_gets_home_even_when_the_log_cannot_be_written():
    def refuse(*file):
        raise OSError(5)

    handheld = Handheld("start set timed")
    handheld.storage.write = refuse
    assert crashed(handheld).do("press a")["screen"] == "home"
