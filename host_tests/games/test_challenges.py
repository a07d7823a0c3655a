import hashlib

import pytest

from pocketdeck.games.pyramid.bank import winning_line
from pocketdeck_host.challenges import recipes as challenges
from pocketdeck_host.sources.workshops import workshop
from support.handheld import Handheld

PINNED = {"set": "4dc34d7dcaf601ad", "pyramid": "6f5852563aa061cf"}


def grid(handheld, title):
    return handheld.do("wait 3000").after_a_power_cut().do("choose " + title, "choose Challenges")


def solve_puzzle(handheld, number, thinking_ms=1000, hints=0):
    handheld.do(f"start set puzzle challenge={number}", *["press x", "wait 600"] * hints)
    handheld.take_sets(6 - hints, thinking_ms)
    return handheld


@pytest.mark.parametrize("game", PINNED)
def test_the_numbers_are_pinned_for_good(game):
    """If this fails, mend the file and never the test."""
    deals = challenges.shipped(game)
    assert len(set(deals)) == len(deals) == 100
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == PINNED[game]


@pytest.mark.parametrize("game", PINNED)
def test_they_go_from_easy_to_hard_by_fresh_chance(game):
    measure = workshop(game, "challenges").measure
    figures = [measure(deal, 200, 77) for deal in challenges.shipped(game)[::11]]
    assert challenges.agreement(figures) > 0.9


def test_every_pyramid_challenge_has_a_banked_win():
    assert all(winning_line(deal, True) for deal in challenges.shipped("pyramid"))


@pytest.mark.parametrize(
    ("start", "options"),
    [
        ("set puzzle", "features=3 skill=expert autohint=on"),
        ("pyramid", "redeal=in-order deals=any"),
    ],
)
def test_a_challenge_is_the_same_whatever_the_options(start, options):
    keys = "press" + " x" * (25 if start == "pyramid" else 1)
    plain = Handheld(f"start {start} challenge=7", keys, "wait 50000").player.state()
    assert (
        Handheld(f"start {start} {options} challenge=7", keys, "wait 50000", seed=5).player.state()
        == plain
    )


def test_each_keeps_its_best_time_and_the_next_unsolved_is_preselected():
    handheld = Handheld()
    for number, thinking_ms in ((1, 2000), (1, 1000), (1, 3000), (3, 1000)):
        solve_puzzle(handheld, number, thinking_ms)
    shown = grid(handheld, "SET")
    assert {"Challenges: 2 won", "Challenge 2: not won yet"} < set(shown["text"])
    assert "Best: 0:06.0" in shown.do("press left")["text"]
    assert shown.do("press right a").state("challenge", "mode") == (2, "puzzle")
    assert handheld.figures("SET", "High scores")["Puzzle"] == "0:00.0"


@pytest.mark.parametrize(("hints", "words"), [(1, "Won with help: 0:35.0"), (6, "Won with help")])
def test_a_helped_win_shows_differently_until_a_slower_clean_one_replaces_it(hints, words):
    handheld = solve_puzzle(Handheld(), 1, hints=hints)
    assert words in grid(handheld, "SET").do("press left")["text"]
    solve_puzzle(handheld, 1, 20_000)
    solve_puzzle(handheld, 1, hints=1)
    assert "Best: 2:00.0" in grid(handheld, "SET").do("press left")["text"]


def test_a_pyramid_challenge_resumes_keeps_its_score_and_leads_to_the_next():
    handheld = Handheld("choose Pyramid", "choose Challenges", "press a")
    line = list(winning_line(handheld["deal"], True))
    handheld.make_moves(line[:5])
    handheld = handheld.do("wait 3000").after_a_power_cut().do("press a")
    handheld.make_moves(line[5:])
    assert f"Best: {handheld['score']}" in grid(handheld, "Pyramid").do("press left")["text"]
    assert handheld.do("choose Next challenge")["challenge"] == 2


def test_a_lost_challenge_has_no_tick_and_can_be_tried_again():
    handheld = Handheld("start pyramid challenge=100")
    handheld.lose_solitaire()
    assert "Challenges: 0 won" in grid(handheld, "Pyramid")["text"]
    assert handheld.do("choose Try again").state("challenge", "score") == (100, 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("set puzzle challenge=0", "from 1 to 100"),
        ("pyramid challenge=101", "from 1 to 100"),
        ("set timed challenge=1", "timed has no challenges"),
        ("pyramid challenge=1 deal=2", "both deal and challenge"),
    ],
)
def test_a_script_is_told_what_is_wrong_with_a_challenge(words, cause):
    with pytest.raises(Exception, match=cause):
        Handheld("start " + words)
