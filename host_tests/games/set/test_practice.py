import pytest

from pocketdeck_host.portable.player import scripting
from support.handheld import Handheld, is_set, not_a_set, sets_in


def test_x_lights_one_card_then_two_then_three_with_the_reason_and_they_stay():
    handheld = Handheld("start set practice deal=12")
    cards = handheld["cards"]
    lit = [handheld.do("press x")["highlighted"] for _ in range(4)]
    assert lit == [lit[3][:1], lit[3][:2], lit[3], lit[3]]
    assert (is_set(lit[3]), lit[3]) == (True, ["1101", "2111", "0121"])
    assert handheld["message"] == "Numbers differ. All green. Shadings differ. All squiggle"
    handheld.do("wait 60000", "press a b").pick(not_a_set(cards))
    assert handheld.state("highlighted", "cards", "score", "clock_ms") == (lit[3], cards, 0, 0)
    assert handheld.after_a_power_cut().do("press a")["highlighted"] == lit[3]
    assert handheld.pick(lit[3]).do("wait 600").state("highlighted", "score") == ([], 1)


@pytest.mark.parametrize("features", [4, 3])
@pytest.mark.parametrize("deal", range(6))
def test_after_the_deck_play_goes_on_until_no_set_is_left(deal, features):
    handheld = Handheld(f"start set practice skill=expert features={features} deal={deal}")
    taken = 0
    while sets := sets_in([card for card in handheld["cards"] if card]):
        assert not handheld["over"]
        if None in handheld["cards"]:
            handheld.screen.cursor = handheld["cards"].index(None)
            assert handheld.do("press a", "wait 3000")["picks"] == []
            assert handheld.after_a_power_cut().do("press a")["cards"] == handheld["cards"]
        handheld.pick(sets[-1]).do("wait 600")
        taken += 1
    assert handheld.state("over", "screen", "left") == (True, "result", 0)
    assert handheld["cards"].count(None) == 3 * (taken - {4: 23, 3: 6}[features]) > 0
    story = handheld.player.game()[1].session.story()
    assert Handheld(*scripting("set").retell(story))["cards"] == handheld["cards"]


@pytest.mark.parametrize(("mode", "claim"), [("practice", "wait 0"), ("duel", "press a")])
def test_neither_it_nor_duel_sets_a_record_or_is_counted(mode, claim):
    handheld = Handheld(f"start set {mode} features=3")
    while not handheld["over"]:
        handheld.do(claim).take_a_set()
    assert "New record!" not in handheld["text"]
    assert handheld.figures("SET", "Statistics")["Games"] == "0"
