import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketdeck.games.set.session import SetSession
from pocketdeck_host.portable.player import scripting
from support.handheld import Handheld, sets_in

KEYS = ["up", "down", "left", "right", "a", "a", "a", "b", "x", "up+down"]
ACTIONS = st.one_of(
    st.sampled_from(
        ["press " + key for key in KEYS] + ["hold b 700", "press y y", "a set", "a set"]
    ),
    st.integers(0, 9000).map("wait {}".format),
)


@pytest.mark.parametrize("features", [4, 3])
@pytest.mark.parametrize("skill", ["beginner", "intermediate", "advanced", "expert"])
@pytest.mark.parametrize("mode", ["classic", "timed", "puzzle", "arcade", "arcade deck=endless"])
@settings(max_examples=5)
@given(deal=st.integers(0, 999_999), actions=st.lists(ACTIONS, min_size=40, max_size=60))
def test_random_keys_and_waits_keep_the_rules(mode, skill, features, deal, actions):
    handheld = Handheld(
        f"start set {mode} skill={skill} features={features} deal={deal} autohint=on"
    )
    session = handheld.screen.session
    may_have_no_set = skill in ("advanced", "expert") and mode != "puzzle"
    for action in actions:
        if handheld["over"]:
            break
        if action == "a set" and handheld["screen"] == "view":
            handheld.do("press b")
        elif action == "a set":
            handheld.player.settle()
            for card in handheld["picks"]:
                handheld.pick([card])
            handheld.take_sets(1)
        else:
            handheld.do(action)
        cards, picks, clock_ms = handheld.state("cards", "picks", "clock_ms")
        assert len(set(cards)) == len(cards) == 3 * features
        assert len(picks) == len(set(picks)) < 3
        assert may_have_no_set or sets_in(cards)
        assert clock_ms >= 0
    loaded = SetSession.parse(session.dump())  # A finished game is saved as nothing.
    if loaded:
        handheld.shell.saves.write_all()
        loaded.catch_up(handheld.shell.saves)
    assert (loaded and loaded.story()) == (None if handheld["over"] else session.story())

    retold = Handheld(*scripting("set").retell(session.story()))
    keys = ("cards", "score", "computer", "found", "over")
    assert retold.state(*keys) == handheld.state(*keys)
