"""Touch and the mouse, as the window and the page share them."""

import pytest

from pocketdeck.shell.keys import NAMES
from pocketdeck.shell.layout import FOOTER
from support.handheld import not_a_set, sets_in
from support.touched import A_LOOK_MS, Touched

WIDTHS = pytest.mark.parametrize("width", [240, 320])
GAPS = pytest.mark.parametrize("gap_ms", [60, 180, 300])


@WIDTHS
def test_any_set_card_is_picked_as_the_finger_lands(width):
    handheld = Touched("start set timed deal=5", width=width)
    for card in handheld["cards"]:
        handheld.player.push([handheld.pointer.down(*handheld.middle_of(card))])
        assert handheld["picks"] == [card]
        handheld.do("press b")


def test_taps_on_rows_a_challenge_and_a_label_lead_where_they_say():
    handheld = Touched().tap_on("Pyramid", "Challenges")
    left, top, *_ = handheld.screen.cell(13)
    assert handheld.tap(left + 9, top + 9, A_LOOK_MS)["challenge"] == 14
    assert handheld.do("wait 3000").tap_on("Menu")["screen"] == "paused"


@pytest.mark.parametrize("place", [(120, 5), (239, FOOTER - 2)])
def test_a_tap_on_nothing_presses_nothing(place):
    handheld = Touched("start golf deal=1")
    before = handheld.player.state()
    assert handheld.tap(*place).player.state() == before


QUESTIONS = {
    "reset": (["choose Pyramid", "choose Options"], "Reset"),
    "factory reset": (["choose Settings"], "Factory reset"),
    "new game": (["start golf", "press x y"], "New game"),
}


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("y", [160, 185, 230])
@pytest.mark.parametrize("after_ms", [0, 250, 699])
def test_a_question_takes_no_tap_until_it_has_been_seen(question, y, after_ms):
    lines, row = QUESTIONS[question]
    handheld = Touched(*lines).tap_on(row)
    assert handheld.tap(40, y, after_ms)["screen"] == "confirm"
    assert handheld.tap(40, y, A_LOOK_MS)["screen"] != "confirm"


def test_hammering_on_one_spot_never_goes_through_a_question():
    handheld = Touched("start set timed", "press x", "wait 600", "press y", "choose SET menu")
    handheld.do("choose Challenges")
    for _ in range(12):
        assert handheld.tap(20, 180, 250)["screen"] == "confirm"  # It is challenge 21.


def test_the_second_tap_of_two_does_not_choose_on_the_next_screen():
    handheld = Touched()
    place = handheld.place_of("SET")
    assert handheld.tap(*place).tap(*place, 200)["screen"] == "set-menu"


def test_a_row_is_chosen_as_the_finger_lifts_and_not_by_a_swipe():
    handheld = Touched()
    x, y = handheld.place_of("Golf")
    assert handheld.swipe(x, y, 0, -40).swipe(x, y, 90, 0)["screen"] == "home"
    handheld.pointer.down(x, y)
    assert handheld["screen"] == "home"
    handheld.pointer.up(x + 3, y - 3)
    assert handheld["screen"] == "golf-menu"


@pytest.mark.parametrize(
    "scroll",
    [
        lambda handheld, way: handheld.swipe(100, 110, 0, -50 * way),
        lambda handheld, way: handheld.pointer.wheel(2 * way),
        lambda handheld, way: handheld.swipe(236, 110, 0, 90 * way),
    ],
    ids=["drag", "wheel", "bar"],
)
def test_every_row_of_a_long_list_can_be_brought_into_view(scroll):
    handheld, seen = Touched("choose SET"), set()
    for way in [1] * 5 + [-1] * 5:
        scroll(handheld, way)
        seen.update(handheld["text"])
    assert {item.label for item in handheld.screen.items} <= seen
    assert (handheld["screen"], handheld.screen.first) == ("set-menu", 0)


def test_a_swipe_or_the_wheel_turns_pages():
    handheld = Touched("choose Golf", "choose Instructions")
    assert "2/5" in handheld.swipe(150, 100, -60, 5)["text"]
    handheld.pointer.wheel(-1)
    assert "1/5" in handheld["text"]
    handheld = Touched("choose SET", "choose Challenges").swipe(100, 60, 0, 80)
    assert "Challenge 76: not won yet" in handheld["text"]


def test_labels_under_a_message_are_dead():
    handheld = Touched("start set timed", "wait 3000")
    hint = handheld.place_of("Hint")
    before = handheld.pick(not_a_set(handheld["cards"])).player.state()
    assert handheld.tap(*hint).player.state() == before
    assert handheld.tap(*hint, 3000)["message"].startswith("Hint")


def test_a_flashing_or_face_down_card_is_dead_and_the_others_are_live():
    handheld = Touched("choose SET", "choose Timed")
    assert handheld.tap(*handheld.middle_of(handheld["cards"][-1]))["picks"] == []
    found = sets_in(handheld.do("wait 300")["cards"])[0]
    places = [handheld.middle_of(card) for card in found]
    other = next(card for card in handheld["cards"] if card not in found)
    handheld.pick(found)
    for place in places:
        assert handheld.tap(*place, 100)["picks"] == []
    assert handheld.tap(*handheld.middle_of(other))["picks"] == [other]


@pytest.mark.parametrize("key", ["left", "a"])
def test_a_duels_claimer_can_tap_cards_at_once_and_a_late_tap_on_a_label_does_nothing(key):
    handheld = Touched("start set duel deal=12", "wait 3000")
    labels = [handheld.place_of(f"Player {player}") for player in (1, 2)]
    card = handheld.do("press " + key)["cards"][3]
    assert handheld.tap(*handheld.middle_of(card), 100)["picks"] == [card]
    for label in labels:
        assert handheld.tap(*label, 100)["picks"] == [card]


@WIDTHS
def test_an_options_arrows_go_both_ways(width):
    handheld = Touched("choose SET", "choose Options", "press down", width=width)
    start, y = width - 25 - handheld.shell.scene.measure("Beginner"), handheld.place_of("Skill")[1]
    assert "Expert" in handheld.tap(start - 8, y)["text"]
    assert "Beginner" in handheld.tap(width - 18, y)["text"]


def test_the_stock_and_the_redeal_arrow_deal():
    golf = Touched("start golf deal=1")
    assert len(golf.tap(*golf.middle_of(35)).tap(*golf.middle_of(35), 100)["waste"]) == 3
    pyramid = Touched("start pyramid deal=1", "press" + " x" * 23)
    x, y = pyramid.middle_of(28)
    assert pyramid.tap(x, y)["picks"] == pyramid["stock"]  # It is face up, and can be played.
    assert pyramid.tap(x + 26, y - 20)["stock"] == []  # Its count.
    assert pyramid.tap(x, y)["pass"] == 2


def test_the_headers_way_back_can_be_tapped():
    handheld = Touched("start golf deal=1", "press x", "hold y 700")
    assert handheld.tap_on("B: old game")["deal"] == 1


@WIDTHS
def test_a_deal_numbers_digits_and_arrows_take_taps(width):
    handheld = Touched("choose Golf", "choose Play a deal", width=width)
    for at, ys in ((5, [70, 48, 48, 70]), (4, [70, 106])):
        for y in ys:
            handheld.tap(handheld.screen.cell(at)[0] + 9, y, 100)
    assert handheld.do("press a")["deal"] == 93


@pytest.mark.parametrize(
    ("keys", "typed", "deal"),
    [("", "42", 42), ("", "007", 7), ("", "1234567", 234567), ("right right", "42", 4200)],
)
def test_a_deal_number_can_be_typed(keys, typed, deal):
    handheld = Touched("choose Golf", "choose Play a deal", *["press " + keys] * bool(keys))
    for digit in typed:
        handheld.pointer.type_digit(int(digit))
    assert handheld.do("press a")["deal"] == deal


def test_a_challenges_best_can_be_read_without_starting_it():
    handheld = Touched("start set puzzle challenge=1")
    handheld.take_sets(6, 1000)
    handheld.choose("Main menu", "SET", "Challenges")
    assert "Best: 0:06.0" in handheld.tap(20, 40)["text"]
    assert handheld.tap(20, 40, A_LOOK_MS)["challenge"] == 1


@WIDTHS
def test_pyramids_lesson_has_the_tables_labels_in_their_places(width):
    table = Touched("start pyramid", width=width)
    lesson = Touched("choose Pyramid", "choose Learn", width=width)
    for words in ("Pick", "Deal", "Menu"):
        assert lesson.place_of(words)[0] == pytest.approx(table.place_of(words)[0], abs=4)


def test_a_second_tap_on_pick_does_not_leave_sets_lesson():
    handheld = Touched("choose SET", "choose Learn")
    place = handheld.place_of("Pick")
    assert handheld.tap(*place).tap(*place, A_LOOK_MS)["screen"] == "set-lesson"


def test_slow_clicks_get_through_a_results_guard_and_running_taps_do_not():
    def lost():
        handheld = Touched("start golf deal=1", "wait 3000")
        deal = handheld.place_of("Deal")
        handheld.lose_solitaire()
        return handheld, deal

    handheld, place = lost()
    for _ in range(16):
        handheld.tap(*place, 250)
    assert handheld["screen"] == "result"
    handheld = lost()[0].do("wait 1200")
    place = handheld.place_of("Undo")
    assert handheld.tap(*place).tap(*place, 500)["screen"] == "result"
    assert handheld.tap(*place, 500)["screen"] == "golf"


@GAPS
@pytest.mark.parametrize(
    ("lines", "button"),
    [
        ("choose SET", "a"),
        ("start set duel; press y", "a"),
        ("start set duel", "a"),
        ("start set timed", "a"),
        ("start set timed", "x"),
        ("start set practice", "x"),
        ("start set timed; press y", "x"),
        ("start set timed; press y", "y"),
        ("start golf deal=7", "y"),
        ("start golf deal=7; press y", "b"),
        ("start pyramid deal=7", "a"),
        ("start klondike deal=7", "a"),
    ],
)
def test_a_double_tap_on_a_button_does_what_one_press_does(lines, button, gap_ms):
    twice = Touched(*lines.split("; ")).double_tap(button, gap_ms)
    once = Touched(*lines.split("; "), f"wait {A_LOOK_MS}", f"press {button}", f"wait {gap_ms}")
    assert twice.player.state() == once.player.state()


@GAPS
def test_quick_taps_still_deal_undo_and_steer_again_and_again(gap_ms):
    handheld = Touched("start golf deal=7")
    assert len(handheld.double_tap("x", gap_ms)["waste"]) == 3
    assert len(handheld.double_tap("b", gap_ms)["waste"]) == 1
    assert handheld.double_tap("right", gap_ms)["cursor"] == handheld["cards"][30]


@GAPS
def test_a_double_tap_on_a_card_does_not_reach_the_one_beneath(gap_ms):
    handheld = Touched("start golf deal=7")
    while not handheld.screen.game.matches():
        handheld.do("press x")
    x, y = handheld.middle_of(handheld.screen.game.matches()[0])
    handheld.tap(x, y - 20, A_LOOK_MS).tap(x, y - 20, gap_ms)
    assert (handheld.state("score", "run"), handheld.screen.session.mistakes) == ((10, 1), 0)


@GAPS
def test_a_double_tap_on_the_redeal_arrow_does_not_pick_the_card_that_it_brings(gap_ms):
    handheld = Touched("start pyramid deal=7", *["press x"] * 24)
    place = handheld.middle_of(28)
    handheld.tap(*place, A_LOOK_MS).tap(*place, gap_ms)
    assert (len(handheld["stock"]), handheld["picks"]) == (24, [])


@pytest.mark.parametrize("late_ms", [60, 300, 700, 2000])
def test_a_late_claim_by_player_2_picks_nothing_for_player_1(late_ms):
    handheld, a = Touched("start set duel", "press left", f"wait {late_ms}"), 1 << NAMES.index("a")
    assert handheld.pointer.press(a) == 0
    assert handheld.do("wait 700", "press right").pointer.press(a) == a
