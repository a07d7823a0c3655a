"""Every cell of the rules' table of numbers, through the script language."""

import pytest

from support.handheld import FLASH_MS, Handheld, not_a_set, sets_in

SKILLS = ("beginner", "intermediate", "advanced", "expert")


def by_skill(*values):
    return pytest.mark.parametrize(("skill", "value"), list(zip(SKILLS, values, strict=True)))


def game(mode, skill, more=""):
    return Handheld(f"start set {mode} skill={skill} deal=12 {more}")


@by_skill(30, 15, 9, 6)
def test_the_computer_takes_a_set_after(skill, value):
    handheld = game("classic", skill).do(f"wait {1000 * value - 1}")
    assert handheld["computer"] == 0
    assert handheld.do("wait 1")["computer"] == 5


@by_skill(10, 6, 4, 2)
def test_arcade_starts_with_minutes(skill, value):
    handheld = game("arcade", skill, "shutoff=never")
    assert handheld["clock_ms"] == 60_000 * value
    assert handheld.do(f"wait {60_000 * value - 1}").state("clock_ms", "over") == (1, False)
    assert handheld.do("wait 1").state("over", "screen") == (True, "result")


@by_skill(60, 45, 30, 20)
def test_arcade_bonuses_start_here_and_shrink_by_twelfths(skill, value):
    handheld = game("arcade", skill, "deck=endless")
    for level in range(14):
        before = handheld["clock_ms"]
        assert handheld.take_a_set()["clock_ms"] == before
        bonus = handheld.take_a_set()["clock_ms"] - before
        assert bonus == pytest.approx(1000 * value * max(0, 12 - level) / 12, abs=1)
    assert handheld.state("score", "over") == (28, False)


@by_skill(-1, -2, -3, -4)
def test_a_hint_in_classic_costs_points(skill, value):
    assert game("classic", skill).do("press x").state("score", "found", "left") == (value, 0, 66)


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(("mode", "seconds"), [("timed", 15), ("puzzle", 30)])
def test_a_hint_adds_time(mode, seconds, skill):
    assert game(mode, skill).do("wait 1000", "press x")["clock_ms"] == 1000 + 1000 * seconds


@by_skill(5, 10, 15, 20)
def test_a_hint_in_arcade_takes_time_and_earns_nothing(skill, value):
    handheld = game("arcade", skill)
    before = handheld["clock_ms"]
    handheld.do("press x", f"wait {FLASH_MS}", "press x")
    assert handheld.state("clock_ms", "score") == (before - 2000 * value, 0)


@pytest.mark.parametrize(
    ("mode", "skill", "seconds"),
    [
        (mode, skill, seconds)
        for mode, row in {
            "classic": (20, 10),
            "timed": (20, 30, 45, 60),
            "puzzle": (20, 30, 45, 60),
            "arcade": (20, 25, 30, 40),
        }.items()
        for skill, seconds in zip(SKILLS, row, strict=False)
    ],
)
def test_auto_hint_shows_two_cards_of_a_set_after(mode, skill, seconds):
    handheld = game(mode, skill, "autohint=on").do(f"wait {1000 * seconds - 1}")
    assert handheld["highlighted"] == []
    pair = set(handheld.do("wait 1")["highlighted"])
    assert len(pair) == 2
    assert any(pair < set(three) for three in sets_in(handheld["cards"]))
    assert handheld.state("score", "picks") == (0, [])


@pytest.mark.parametrize("skill", ["advanced", "expert"])
def test_auto_hint_never_comes_in_classic_at(skill):
    handheld = game("classic", skill, "autohint=on")
    assert not any(handheld.do("wait 500")["highlighted"] for _ in range(130))


@pytest.mark.parametrize("call", ["press up+down", "hold b 700"])
@pytest.mark.parametrize("mode", ["classic", "timed", "arcade", "puzzle"])
@by_skill(False, False, True, True)
def test_no_match_is_offered(skill, value, mode, call):
    handheld = game(mode, skill).do(call)
    is_heard = value and mode != "puzzle"
    assert (handheld["message"] == "There is a SET here") == is_heard
    assert handheld.state("score", "cursor") == (-5 if is_heard and mode == "classic" else 0, 0)


@pytest.mark.parametrize(("mode", "right", "wrong"), [("classic", 5, -5), ("arcade", 1, 0)])
def test_points_for_a_set_and_for_a_wrong_one(mode, right, wrong):
    handheld = game(mode, "beginner")
    assert handheld.pick(not_a_set(handheld["cards"]))["score"] == wrong
    assert handheld.take_a_set()["score"] == wrong + right


@pytest.mark.parametrize("mode", ["timed", "puzzle", "arcade"])
def test_a_wrong_set_costs_no_time(mode):
    handheld = game(mode, "expert").do("wait 700")
    before = handheld["clock_ms"]
    assert handheld.pick(not_a_set(handheld["cards"])).state("clock_ms", "picks") == (before, [])
