from itertools import combinations

import pytest

from pocketdeck.shell.keys import A
from support.handheld import COMPUTER_FLASH_MS, FLASH_MS, Handheld, is_set, not_a_set, sets_in


def on_a_table_with_no_set(mode, more=""):
    for deal in range(1, 100):
        handheld = Handheld(f"start set {mode} skill=expert deal={deal} {more}")
        while not handheld["over"]:
            if not sets_in(handheld["cards"]):
                return handheld
            handheld.take_a_set()
    raise AssertionError("no table without a SET was dealt")


def test_two_presses_from_a_first_power_on_start_classic():
    assert Handheld("press a a").state("screen", "mode", "left") == ("set", "classic", 69)


@pytest.mark.parametrize("mode", ["classic", "timed", "arcade"])
@pytest.mark.parametrize(("features", "size", "sets"), [(4, 12, 23), (3, 9, 6)])
def test_a_game_ends_when_a_refill_has_dealt_the_last_cards(mode, features, size, sets):
    handheld = Handheld(f"start set {mode} features={features}")
    handheld.take_sets(sets - 1)
    assert handheld.state("over", "left") == (False, 3)
    handheld.take_a_set()
    assert handheld.state("over", "found", "screen") == (True, sets, "result")
    assert len(handheld["cards"]) == size
    assert "Resume" not in handheld.words()


@pytest.mark.parametrize(
    ("mine", "verdict"), [(4, "You win!"), (3, "A draw"), (2, "Computer wins")]
)
def test_the_end_of_classic_gives_the_verdict(mine, verdict):
    handheld = Handheld("start set classic features=3")
    handheld.take_sets(mine)
    assert {verdict, f"{5 * mine} to {30 - 5 * mine}"} <= set(handheld.do("wait 130000").words())


def test_the_cursor_wraps_and_repeats():
    handheld = Handheld("start set timed")
    assert [handheld.do("press " + key)["cursor"] for key in ("left", "up", "right", "down")] == [
        3,
        11,
        8,
        0,
    ]
    assert handheld.do("hold right 500")["cursor"] == 3


def test_select_unpicks_and_b_clears():
    handheld = Handheld("start set timed", "press a right a a")
    assert handheld["picks"] == handheld["cards"][:1]
    assert handheld.do("press b")["picks"] == []


def test_a_set_flashes_three_times():
    handheld = Handheld("start set timed", drawn=True)
    handheld.pick(sets_in(handheld["cards"])[0])
    frames = [bytes(handheld.device.display.pixels)]
    frames += [bytes(handheld.do("wait 100").device.display.pixels) for _ in range(5)]
    assert frames == frames[:2] * 3
    assert frames[0] != frames[1]


def test_clocks_stop_in_flashes_and_pauses_and_run_in_view():
    handheld = Handheld("start set puzzle", "wait 1000").take_a_set()
    assert handheld.do("press y", "wait 9000", "press y").state("screen", "clock_ms") == (
        "set",
        1000,
    )
    assert handheld.do("press b", "wait 500").state("screen", "clock_ms") == ("view", 1500)


def test_the_computers_timer_restarts_with_a_table_but_not_with_a_wrong_guess():
    handheld = Handheld("start set classic", "wait 20000")
    assert handheld.pick(not_a_set(handheld["cards"]))["clock_ms"] == 10_000
    assert handheld.take_a_set()["clock_ms"] == 30_000


def test_the_computer_takes_a_true_set_and_clears_the_picks():
    handheld = Handheld("start set classic", "press a")
    before = handheld["cards"]
    handheld.do("wait 30000")
    assert is_set([card for card in before if card not in handheld["cards"]])
    assert handheld.state("picks", "message") == ([], "Computer takes this SET")


def test_a_select_meant_for_the_old_table_is_dropped():
    assert Handheld("start set classic", "wait 30100", "press a")["picks"] == []


def test_in_puzzle_cards_stay_and_a_set_counts_once():
    handheld = Handheld("start set puzzle")
    cards = handheld["cards"]
    first, *others = sets_in(cards)
    handheld.pick(first).pick(first[::-1])
    assert handheld.state("found", "message", "cards") == (1, "Already found", cards)
    assert "Found 1 of 6" in handheld.words()
    for three in others:
        handheld.do("wait 1600").pick(three)
    assert handheld.do("wait 5000").state("over", "found", "clock_ms") == (True, 6, 5600)


def test_hints_in_puzzle_list_unfound_sets_to_the_end():
    handheld = Handheld("start set puzzle features=3", "press x x x x")
    assert handheld.state("found", "over", "clock_ms") == (4, True, 120_000)


def test_a_hint_that_takes_the_arcade_clock_to_zero_ends_the_game():
    handheld = Handheld("start set arcade skill=expert", "wait 105000", "press x", "wait 600")
    assert handheld.state("over", "clock_ms", "screen") == (True, 0, "result")


def test_arcade_shows_a_bonus_as_it_is_won():
    handheld = Handheld("start set arcade")
    handheld.take_sets(4)
    assert handheld["message"] == "Level 3!  +55 s"


def test_auto_hint_waits_on_picks_not_on_the_cursor_and_repeats_its_pair():
    handheld = Handheld("start set timed autohint=on", "wait 15000", "press right", "wait 5000")
    pair = handheld["highlighted"]
    assert pair
    assert handheld.do("wait 2000")["highlighted"] == []
    assert handheld.do("wait 18000")["highlighted"] == pair
    assert handheld.do("wait 10000", "press a", "wait 10500")["highlighted"] == []
    assert handheld.do("wait 9500")["highlighted"] == pair


def test_auto_hint_in_puzzle_points_at_an_unfound_set():
    handheld = Handheld("start set puzzle autohint=on")
    *found, last = sets_in(handheld["cards"])
    for three in found:
        handheld.pick(three)
    assert set(handheld.do(f"wait {FLASH_MS + 20000}")["highlighted"]) < set(last)


@pytest.mark.parametrize(
    ("action", "score", "computer"),
    [("press up+down", 5, 0), ("hold b 700", 5, 0), ("press x", -4, 0), ("wait 6000", 0, 5)],
)
def test_no_match_replaces_three_cards_so_that_a_set_appears(action, score, computer):
    handheld = on_a_table_with_no_set("classic")
    cards, before, cursor = handheld.state("cards", "score", "cursor")
    handheld.do(action)
    assert handheld.state("score", "computer", "cursor") == (before + score, computer, cursor)
    assert sum(old != new for old, new in zip(cards, handheld["cards"], strict=True)) == 3
    assert sets_in(handheld["cards"])


def test_auto_hint_prompts_no_match():
    handheld = on_a_table_with_no_set("timed", "autohint=on")
    assert handheld.do("wait 60000")["message"] == "No SET here? Hold B"


def test_changed_options_wait_for_the_next_game():
    handheld = Handheld("start set classic", "press y")
    handheld.choose("Main menu", "SET", "Options", "Features", "Skill")
    handheld.do("press b b").choose("Continue", "Resume")
    assert (len(handheld["cards"]), handheld["clock_ms"]) == (12, 30_000)
    handheld.do("press y").choose("New game")
    assert (len(handheld["cards"]), handheld["clock_ms"]) == (9, 15_000)


def test_pick_set_wrong_hint_and_the_end_sound_different():
    handheld = Handheld("start set puzzle features=3 deal=1")
    right, wrong = sets_in(handheld["cards"])[0], not_a_set(handheld["cards"])
    tunes = [handheld.tune_of("press a a")]
    for three in (right, wrong):
        tunes.append(handheld.pick(three[:2]).tune_of("pick " + three[2]))
    tunes.append(handheld.tune_of("press x"))
    tunes.append(handheld.do("press x").tune_of("press x", "wait 600")[len(tunes[-1]) :])
    assert len(set(tunes)) == 5
    assert all(tunes)


class TestFaultsOfOtherPrograms:
    def test_the_game_ends_when_the_computer_is_left_alone(self):
        handheld = Handheld("start set classic skill=expert")
        handheld.do(f"wait {23 * (6000 + COMPUTER_FLASH_MS)}")
        assert handheld.state("over", "computer", "screen") == (True, 115, "result")

    def test_of_two_claims_in_one_instant_on_the_last_move_only_the_players_counts(self):
        handheld = Handheld("start set classic features=3")
        handheld.take_sets(5)
        three = sets_in(handheld["cards"])[0]
        handheld.pick(three[:2])
        handheld.screen.cursor = handheld["cards"].index(three[2])
        handheld.do("wait 29999")
        handheld.device.clock.rest(1)
        handheld.player.hold([A])
        assert handheld.do("wait 3000").state("score", "computer", "over") == (30, 0, True)

    def test_no_card_is_visible_in_pause(self):
        pauses = [Handheld(f"start set timed deal={deal}", drawn=True) for deal in (1, 2)]
        below_the_deal_number = slice(2 * 240 * 90, None)
        first, second = (each.do("press y").device.display.pixels for each in pauses)
        assert first[below_the_deal_number] == second[below_the_deal_number]

    def test_untouched_cards_keep_their_places(self):
        handheld = Handheld("start set timed")
        before = handheld["cards"]
        three = sets_in(before)[-1]
        after = handheld.pick(three)["cards"]
        assert [old for old, new in zip(before, after, strict=True) if old != new] == three

    def test_a_card_cannot_be_picked_while_it_is_leaving(self):
        handheld = Handheld("start set timed")
        assert handheld.pick(sets_in(handheld["cards"])[0]).do("press a")["picks"] == []

    def test_no_mark_is_left_on_a_replaced_card(self):
        handheld = Handheld("start set timed autohint=on", "press a", "wait 20000", "press x")
        assert handheld.state("picks", "highlighted") == ([], [])
        assert not any(handheld.do(f"wait {FLASH_MS}").screen.grid.looks)

    def test_help_and_messages_name_the_colours_on_the_screen(self):
        handheld = Handheld("start set timed colours=colour-blind deal=12")
        handheld.pick(_wrong_by_colour(handheld["cards"]))
        said = handheld["message"]
        handheld.do("press y").choose("Main menu", "SET", "Instructions", "General")
        for text in (said, " ".join(handheld.words())):
            assert {"orange", "blue", "black"} & set(text.replace(",", "").split())
            assert not {"red", "green", "purple"} & set(text.replace(",", "").split())


def _wrong_by_colour(cards):
    return next(
        three
        for three in combinations(cards, 3)
        if is_set([card[0] for card in three]) and not is_set([card[1] for card in three])
    )
