import pytest

from pocketdeck.games.set.cards import third
from support.handheld import Handheld, not_a_set


def finish(handheld, start, thinking_ms=1000, sets=6):
    handheld.do(start).take_sets(sets, thinking_ms)
    return "New record!" in handheld.do("wait 2000").words()


def test_only_a_better_time_is_a_record_and_it_outlives_the_power():
    handheld, timed = Handheld(), "start set timed features=3"
    assert [finish(handheld, timed, ms) for ms in (2000, 3000, 2000, 1500)] == [
        True,
        False,
        False,
        True,
    ]
    assert handheld.figures("SET", "Options", "High scores")["Timed"] == "0:09.0"


def test_each_game_skill_and_deck_has_its_own_record():
    handheld = Handheld()
    starts = ("timed features=3", "timed skill=expert", "puzzle", "timed features=4")
    assert all(
        finish(handheld, "start set " + start, 1000 * slower, 23)
        for slower, start in enumerate(starts, 1)
    )


def test_equal_arcade_scores_rank_by_time_left():
    handheld, arcade = Handheld(), "start set arcade features=3"
    assert [finish(handheld, arcade, ms) for ms in (2000, 3000, 1000)] == [True, False, True]


def test_a_score_below_zero_is_a_record_where_there_was_none():
    handheld = Handheld("start set classic features=3 skill=expert").take_a_set()
    handheld.do("press x", "wait 600", "press x x x x")
    assert handheld.figures("SET", "High scores")["Classic"] == "-15"


@pytest.mark.parametrize(("mode", "none"), [("classic", "0"), ("puzzle", "0:00.0")])
def test_hints_alone_set_no_record(mode, none):
    handheld = Handheld(f"start set {mode} features=3", "press x x x x x x", "wait 3000")
    assert (handheld["over"], "New record!" in handheld["text"]) == (True, False)
    assert handheld.figures("SET", "High scores")[mode.capitalize()] == none


@pytest.mark.parametrize(
    ("moves", "counted"), [(0, ["1 of 1", "1, best 1"]), (1, ["1 of 2", "0, best 1"])]
)
def test_leaving_classic_after_a_move_is_a_loss(moves, counted):
    handheld, classic = Handheld(), "start set classic features=3"
    finish(handheld, classic)
    handheld.do(classic).take_sets(moves)
    handheld = handheld.do("wait 3000").after_a_power_cut().do("start set timed")
    figures = handheld.figures("SET", "Statistics")
    assert [figures["Classic wins"], figures["Streak"]] == counted


def test_a_lost_classic_game_keeps_a_first_score_without_a_cheer():
    handheld = Handheld("start set classic features=3").take_a_set().do("wait 160000")
    assert {"Computer wins", "Your first score"} <= set(handheld["text"])
    assert handheld.figures("SET", "High scores")["Classic"] == "5"


def test_a_result_gives_hints_mistakes_time_left_and_the_previous_best():
    handheld, arcade = Handheld(), "start set arcade features=3"
    finish(handheld, arcade, 2000)
    handheld.do(arcade).pick(not_a_set(handheld["cards"])).take_sets(6, 1000)
    assert {"New record!", "Previous best: 6, 12:33.0 left", "Time left: 12:39.0"} < set(
        handheld["text"]
    )
    assert "0 hints, 1 mistake" in handheld["text"]


@pytest.mark.parametrize(("start", "sets"), [("deal=5", 6), ("", 5)])
def test_a_chosen_or_unfinished_game_sets_no_record(start, sets):
    handheld = Handheld()
    assert not finish(handheld, "start set classic features=3 " + start, sets=sets)
    assert handheld.do("start set timed").figures("SET", "Options", "High scores")["Classic"] == "0"


def test_holding_right_for_three_seconds_offers_to_clear_with_cancel_first():
    handheld = Handheld()
    finish(handheld, "start set classic features=3")
    handheld.choose("Main menu", "SET", "Options", "High scores")
    assert handheld.do("hold right 2990")["screen"] == "high-scores"
    assert "30" in handheld.do("hold right 3000", "press a").words()
    assert "30" not in handheld.do("hold right 3000", "press down a").words()


def test_statistics_count_games_wins_streaks_and_pace():
    handheld, classic = Handheld(), "start set classic features=3"
    finish(handheld, classic, 2000)
    finish(handheld, classic, 4000)
    handheld.do(classic, "wait 200000")
    finish(handheld, "start set timed", 3000)
    figures = handheld.figures("SET", "Statistics")
    names = ("Games", "Classic wins", "Streak", "Time for each SET")
    assert [figures[name] for name in names] == ["4", "2 of 3", "0, best 2", "3.0 s"]


def test_a_deal_entered_with_the_pad_is_the_deal_of_that_number():
    handheld = Handheld()
    handheld.choose("SET", "Play a deal", "Timed")
    handheld.do("press down left up up left up a")
    assert handheld.state("deal", "message") == (900_012, "Deal 900012")
    assert handheld["cards"] == Handheld("start set classic deal=900012", width=320)["cards"]


def test_the_lesson_explains_a_wrong_answer_feature_by_feature():
    handheld = Handheld()
    handheld.choose("SET", "Learn")
    lesson = handheld.screen
    while lesson.choices[lesson.cursor] == third(*lesson.pair):
        handheld.do("press right")
    words = handheld.do("press a").words()
    assert {"Not a SET", "Number", "Colour", "Shading", "Shape", "Try again"} <= set(words)
    assert sum(word.startswith("must be") for word in words) == 1
