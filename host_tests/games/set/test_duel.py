import pytest

from pocketdeck.shell.keys import LEFT, A
from pocketdeck_host.portable.player import scripting
from support.handheld import Handheld, not_a_set, sets_in

CLAIMS = pytest.mark.parametrize(("key", "player"), [("left", 1), ("a", 2)])


def duel(more=""):
    return Handheld("start set duel deal=12 " + more)


def scores(player, points):
    return [points * (player == each) for each in (1, 2)]


@CLAIMS
def test_a_claim_picks_nothing_and_a_set_is_five(key, player):
    handheld = duel().do("hold " + key + " 900")
    assert handheld.state("turn", "picks", "cursor") == (player, [], 0)
    assert handheld.take_a_set().state("scores", "turn", "left") == (scores(player, 5), 0, 66)


@CLAIMS
def test_a_wrong_set_loses_five_and_opens_the_table(key, player):
    handheld = duel().do("press " + key)
    handheld.pick(not_a_set(handheld["cards"]))
    assert handheld.state("scores", "turn", "left") == (scores(player, -5), 0, 69)


@CLAIMS
def test_running_out_after_eight_seconds_loses_five(key, player):
    handheld = duel().do("wait 20000", f"press {key} a", "wait 7999")
    assert handheld.state("turn", "scores") == (player, [0, 0])
    assert handheld.do("wait 1").state("turn", "scores", "picks") == (0, scores(player, -5), [])


@pytest.mark.parametrize(("keys", "player"), [([LEFT, A], 1), ([A, LEFT], 2)])
def test_the_earlier_edge_wins_and_the_later_does_nothing(keys, player):
    handheld = duel()
    for key in keys:  # Both before the loop has looked.
        handheld.device.buttons.push(key)
    handheld.player.wait(50)
    assert handheld.state("turn", "picks", "cursor") == (player, [], 0)


def test_nothing_but_a_claim_or_a_pause_works_on_an_open_table():
    handheld = duel("skill=expert")
    before = handheld.player.state()
    handheld.do("press x b right down up+down", "hold b 700")
    assert handheld.player.state() == before


@pytest.mark.parametrize("deal", range(8))
def test_it_is_one_deck_and_every_table_has_a_set_at_any_skill(deal):
    handheld = Handheld(f"start set duel skill=expert deck=endless deal={deal}")
    for turn in range(23):
        assert sets_in(handheld["cards"])
        handheld.do("press a" if turn % 2 else "press left").take_a_set()
    assert {"Player 1 wins!", "60 to 55"} < set(handheld["text"])


def test_the_helped_player_has_a_head_start_and_twice_the_time():
    handheld = duel("handicap=2").do("wait 9999", "press left")
    assert handheld.state("turn", "message") == (0, "Player 2 has a head start")
    assert handheld.do("wait 1", "press left").state("turn", "clock_ms") == (1, 8000)
    assert handheld.take_a_set().do("press left a").state("turn", "clock_ms") == (2, 16000)


def test_it_resumes_paused_in_the_middle_of_a_claim_and_can_be_retold():
    handheld = duel("handicap=1").do("press left").take_a_set().do("press left", "wait 17000")
    handheld.do("press a", "wait 4800")
    keys = ("cards", "scores", "turn")
    resumed = handheld.after_a_power_cut().do("press a")
    assert resumed.state(*keys, "screen") == (*handheld.state(*keys), "paused")
    assert 0 <= resumed["clock_ms"] - handheld["clock_ms"] < 3000
    retold = Handheld(*scripting("set").retell(handheld.screen.session.story()))
    assert retold.state(*keys) == handheld.state(*keys)


MIRRORED = pytest.mark.parametrize(("key", "rival", "player"), [("left", "a", 1), ("a", "left", 2)])
ENDINGS = {
    "a set": lambda handheld: handheld.pick(sets_in(handheld["cards"])[0]),
    "a skipped flash": lambda handheld: handheld.pick(sets_in(handheld["cards"])[0]).do("press b"),
    "a wrong set": lambda handheld: handheld.pick(not_a_set(handheld["cards"])),
    "time": lambda handheld: handheld.do("wait 8000"),
}


@MIRRORED
@pytest.mark.parametrize("late_ms", [0, 100, 350, 599])
@pytest.mark.parametrize("how", ["press {}", "hold {} 2000"])
def test_a_claim_that_comes_second_does_nothing(key, rival, player, late_ms, how):
    handheld = duel().do("press " + key, f"wait {late_ms}", how.format(rival))
    assert handheld.state("turn", "picks", "cursor") == (player, [], 0)


@MIRRORED
def test_the_rivals_key_serves_the_claimer_after_600_ms(key, rival, player):
    handheld = duel().do("press " + key, "wait 600", "press " + rival)
    expected = ([handheld["cards"][0]], 0) if rival == "a" else ([], 3)
    assert handheld.state("picks", "cursor") == expected


@MIRRORED
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("next_player", [1, 2])
def test_nobody_can_claim_for_600_ms_after_a_turn(key, rival, player, ending, next_player):
    handheld, claim = ENDINGS[ending](duel().do("press " + key)), ("left", "a")[next_player - 1]
    points = handheld["scores"]
    for ms in (0, 200, 399):
        assert handheld.do(f"wait {ms}", "press " + claim)["turn"] == 0
        assert "Wait" in handheld["text"]
        assert "Player 1" not in handheld["text"]
    assert "Wait" not in handheld.do("wait 1").words()
    assert handheld.do("press " + claim).state("turn", "scores") == (next_player, points)


@MIRRORED
def test_a_claim_key_held_through_the_wait_claims_nothing(key, rival, player):
    assert duel().do("press " + key, "wait 8000", f"hold {rival} 3000")["turn"] == 0


@MIRRORED
def test_a_third_pick_just_after_time_costs_the_rival_nothing(key, rival, player):
    handheld = duel().do("press " + key, "pick 1101 2111", "wait 8050", "press a", "wait 8100")
    assert handheld["scores"] == scores(player, -5)
