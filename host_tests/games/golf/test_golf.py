from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketdeck.games import golf
from pocketdeck_host.portable.player import scripting
from support.decks import DECK
from support.handheld import Handheld

RANKS = "A23456789TJQK"
POSITION = ("cards", "stock", "waste", "score", "run")
# From the lowest row upwards, each row climbs on from the one before, and the waste is an ace.
CLIMB = [RANKS[step % 13] + "cdhs"[step // 13] for step in range(1, 36)]
WINNABLE = [card for row in (4, 3, 2, 1, 0) for card in CLIMB[7 * row : 7 * row + 7]]


def start(columns=WINNABLE, waste="Ac"):
    rest = [card for card in DECK if card not in [*columns, waste]]
    return f'start golf deck="{" ".join([*columns, waste, *rest])}"'


def lowest(cards):
    columns = [[card for card in cards[column::7] if card] for column in range(7)]
    return [column[-1] for column in columns if column]


def plays(card, top):
    return (RANKS.index(card[0]) - RANKS.index(top[0])) % 13 in (1, 12)


def test_golf_is_third_at_home_and_deals_35_cards_a_waste_and_16():
    handheld = Handheld("press down down a a")
    cards, stock, waste = handheld.state("cards", "stock", "waste")
    assert (handheld["game"], len(cards), len(stock), len(waste)) == ("golf", 35, 16, 1)
    assert sorted(cards + stock + waste) == sorted(DECK)


def test_one_run_round_the_corner_clears_it_and_scores_as_in_pyramid():
    handheld = Handheld(start()).pick(CLIMB).do("wait 200")
    points = sum(10 * length for length in range(1, 36)) + 200
    assert handheld.state("won", "score", "screen") == (True, points, "result")
    assert handheld.state("cards", "waste") == ([None] * 35, [*CLIMB[::-1], "Ac"])


def test_a_card_plays_one_rank_down_too():
    assert Handheld(start(waste="3s"), "pick 2c")["waste"] == ["2c", "3s"]


@pytest.mark.parametrize("between", ["press x", "pick 6c"])
def test_a_deal_or_a_card_that_does_not_play_ends_the_run(between):
    handheld = Handheld(start(), "pick 2c", between)
    assert (handheld.state("score", "run"), handheld["cards"].count(None)) == ((10, 0), 1)


def test_a_covered_card_cannot_be_picked():
    with pytest.raises(Exception, match="9c is covered"):
        Handheld(start(), "pick 9c")


def test_it_is_lost_only_when_the_one_pass_is_spent_and_nothing_plays():
    handheld = Handheld(start(), "press" + " x" * 15)
    assert handheld.state("over", "stock") == (False, ["Ks"])
    assert handheld.do("press x")["message"] == "No more moves"
    assert handheld.do("press x").state("over", "stock") == (True, [])
    assert "35 cards left" in handheld.do("wait 2000")["text"]


def test_it_keeps_a_high_score_and_statistics_and_can_be_continued():
    handheld = Handheld("start golf", "press x x", "wait 3000")
    resumed = handheld.after_a_power_cut().do("choose Continue")
    assert resumed.state(*POSITION) == handheld.state(*POSITION)
    resumed.lose_solitaire()
    figures = resumed.figures("Golf", "Statistics")
    assert (figures["Games"], figures["Easy"]) == ("1", str(resumed["score"]))


def test_its_deal_numbers_are_pinned():
    handheld = Handheld("choose Golf", "choose Play a deal", "press left down down down a")
    assert " ".join(handheld["cards"][:7] + handheld["waste"]) == "6c Ah 3c 3s 5d 8s 9d Qd"


@settings(max_examples=8)
@given(
    st.integers(0, 999_999),
    st.lists(
        st.sampled_from(["a", "a", "a", "x", "b", "left", "right", "right", "up"]), min_size=90
    ),
)
def test_random_keys_keep_the_rules_and_undo_goes_back_to_the_deal(deal, keys):
    handheld = Handheld(f"start golf deal={deal}")
    opening = handheld.state(*POSITION)
    for key in keys:
        cards, waste, cursor = handheld.state("cards", "waste", "cursor")
        if handheld["over"]:
            break
        handheld.do("press " + key)
        assert cursor in lowest(cards)
        if key == "a":
            assert handheld["waste"] == [cursor] * plays(cursor, waste[0]) + waste
        can_play = any(plays(card, handheld["waste"][0]) for card in lowest(handheld["cards"]))
        assert handheld["over"] == (not (can_play or handheld["stock"]))
    story = handheld.player.game()[1].session.story()
    assert Handheld(*scripting("golf").retell(story)).state(*POSITION[:4]) == handheld.state(
        *POSITION[:4]
    )
    assert handheld.do("press" + " b" * 60).state(*POSITION) == opening


def test_all_of_golf_is_at_most_350_lines():
    files = Path(golf.__file__).parent.rglob("*.py")
    assert sum(len(path.read_text().splitlines()) for path in files) <= 350
