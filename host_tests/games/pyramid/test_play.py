import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketdeck.games.pyramid.bank import deal_at, winning_line
from pocketdeck.games.pyramid.session import PyramidSession
from pocketdeck_host.portable.player import route, scripting
from support.decks import start
from support.handheld import Handheld

PAIRS = start(bottom="6c 7c 5c 8c Kc 4c 9c", above="Kd Qd", stock="Ah Qh 2h Jh")
# Nothing pairs with these but a ten or a jack, and those are buried.
STUCK = start(
    bottom="3c 3d 3h 3s 2c 2d 2h", above="Tc Td Th Ts Jc Jd", stock="Jh Js", stock_end="9s"
)
POSITION = ("cards", "stock", "waste", "pass", "score", "run")
RANKS = "A23456789TJQK"


def deal(times):
    return "press" + " x" * times


def test_down_a_a_from_a_first_power_on_starts_a_medium_deal():
    handheld = Handheld("press down a a")
    assert handheld.state("screen", "waste", "pass") == ("pyramid", [], 1)
    assert (len(handheld["stock"]), handheld["message"]) == (24, f"Medium, deal {handheld['deal']}")


def test_a_run_earns_ten_more_with_each_match():
    handheld = Handheld(PAIRS)
    picks = ("6c 7c", "Kc", "5c 8c", "Kd", "4c 9c", "Qd Ah")
    assert [handheld.do("pick " + cards)["score"] for cards in picks] == [10, 30, 60, 100, 150, 210]


@pytest.mark.parametrize("between", ["press x", "pick 5c 4c", "pick 5c Kc"])
def test_a_deal_or_invalid_ends_the_run(between):
    assert Handheld(PAIRS, "pick 6c 7c", between, "pick Kc")["score"] == 20


def test_invalid_clears_the_pick_and_play_goes_on():
    handheld = Handheld(PAIRS, "pick 6c 5c")
    assert handheld.state("message", "picks", "over") == ("INVALID: 6 + 5 = 11", [], False)


@pytest.mark.parametrize("key", ["a", "b", "x"])
def test_enter_undo_and_deal_each_clear_a_pick(key):
    handheld = Handheld(PAIRS, "pick Kc 6c", "press " + key)
    assert handheld.state("picks", "score") == ([], 10)


def test_clearing_the_pyramid_earns_200_and_cannot_be_undone():
    handheld = Handheld(f"start pyramid deal={deal_at('easy', 0)}")
    *moves, last = winning_line(handheld["deal"], True)
    handheld.make_moves(moves)
    score, run = handheld.state("score", "run")
    handheld.make_moves([last])
    assert "Undo" not in handheld.do("press b", "wait 3000").words()
    assert handheld.state("score", "won", "screen") == (score + 10 + 10 * run + 200, True, "result")


def test_in_order_turns_the_waste_over_and_there_are_two_passes():
    handheld = Handheld(PAIRS)
    stock = handheld["stock"]
    assert handheld.do(deal(24)).state("stock", "waste", "pass") == ([], stock[::-1], 1)
    assert handheld.do(deal(1)).state("stock", "waste", "pass") == (stock, [], 2)
    assert handheld.do(deal(25)).state("stock", "pass", "over") == ([], 2, False)


def test_the_shuffled_redeal_is_one_order_less_the_cards_that_have_gone():
    shuffled = PAIRS.replace("in-order", "shuffled")
    handheld = Handheld(shuffled)
    first, whole = handheld["stock"], handheld.do(deal(25))["stock"]
    assert whole != first
    assert handheld.do("press b x")["stock"] == whole
    short = Handheld(shuffled, "press x", "pick Ah Qh", deal(23))["stock"]
    assert short == [card for card in whole if card not in ("Ah", "Qh")]


def test_undo_goes_back_move_by_move_to_the_start():
    handheld, positions = Handheld(PAIRS), []
    for move in ["pick 6c 7c", "pick Kd", "press x", "pick Ah Qh", *["press x"] * 25, "pick Kc"]:
        positions.append(handheld.state(*POSITION))
        handheld.do(move)
    assert [handheld.do("press b").state(*POSITION) for _ in positions] == positions[::-1]
    assert handheld.do("press b")["message"] == "Nothing to undo"


def test_undo_does_not_mend_a_run_broken_by_invalid():
    handheld = Handheld(PAIRS, "pick 6c 7c", "pick Kc", "pick 5c 4c", "press b", "pick Kc")
    assert handheld["score"] == 20


def test_the_diagonals_jump_to_the_stock_then_the_waste_and_to_the_corner():
    handheld = Handheld(PAIRS, "press x right right")
    jumps = ("up+right", "right+up", "up+right", "down+left", "right", "left+down")
    assert [handheld.do("press " + keys)["cursor"] for keys in jumps] == [
        "Qh",
        "Ah",
        "Qh",
        "6c",
        "7c",
        "6c",
    ]


def test_holding_y_starts_a_new_game_and_does_not_open_the_menu():
    assert Handheld(PAIRS, "pick Kc", "hold y 700").state("screen", "score") == ("pyramid", 0)
    assert Handheld(PAIRS, "pick Kc", "hold y 600").state("screen", "score") == ("paused", 10)


def test_sound_can_be_turned_off_in_the_game():
    handheld = Handheld(PAIRS)
    assert handheld.tune_of("pick Kc")
    handheld.do("press y").choose("Sound")
    assert not handheld.tune_of("press y", "pick 6c 7c")


class TestAfterALoss:
    def test_tapping_through_the_stock_cannot_wipe_the_result(self):
        handheld = Handheld(STUCK, deal(49))
        for _ in range(20):
            assert handheld.do("press x", "wait 250")["over"]
        assert handheld.do("wait 700", "press x").state("over", "pass") == (False, 1)

    @pytest.mark.parametrize("how", [["press b"], ["wait 3000", "choose Undo"]])
    def test_undo_works(self, how):
        handheld = Handheld(STUCK, deal(49), *how)
        assert (handheld.state("over", "screen"), len(handheld["stock"])) == ((False, "pyramid"), 1)

    def test_the_same_deal_can_be_played_again_but_only_a_banked_one_watched(self):
        handheld = Handheld(STUCK)
        opening = handheld.state(*POSITION)
        assert "Watch it being won" not in handheld.do(deal(49), "wait 3000").words()
        handheld.choose("Same deal again")
        assert handheld.state(*POSITION) == opening

    @pytest.mark.parametrize("redeal", ["shuffled", "in-order"])
    def test_a_banked_deal_is_shown_being_won(self, redeal):
        handheld = Handheld(f"start pyramid deals=hard redeal={redeal}")
        handheld.lose_solitaire()
        handheld.do("wait 3000").choose("Watch it being won")
        assert handheld.do("wait 60000").screen.game.is_won()
        assert handheld.do("press b").state("screen", "won") == ("result", False)


class TestFaultsOfOtherPrograms:
    def test_a_half_covered_king_cannot_be_removed(self):
        handheld = Handheld(start(bottom="Kc 2c", above="Kd"), "pick Kc")
        assert "Kd" not in {handheld.do("press right")["cursor"] for _ in range(9)}
        assert not handheld.screen.game.play(15 << 5 | 15)

    def test_a_card_cannot_pair_with_one_that_covers_it(self):
        assert not Handheld(start(bottom="Kc 6c", above="7d"), "pick Kc").screen.game.is_match(
            15, 22
        )

    def test_a_pair_needs_one_undo(self):
        assert Handheld(PAIRS, "pick 6c 7c", "press b")["cards"][21:23] == ["6c", "7c"]

    def test_the_last_waste_card_of_the_final_pass_can_be_played(self):
        handheld = Handheld(start(bottom="3c 3d 3h 3s 2c 2d 2h", stock_end="Tc"), deal(49))
        assert handheld.do("pick Tc 3c")["score"] == 10

    def test_an_empty_stock_can_be_dealt_drawn_and_walked_past(self):
        handheld = Handheld(PAIRS, deal(52), drawn=True)
        for keys in ("up", "left", "right", "down", "up+right", "up+right", "down+left"):
            assert handheld.do("press " + keys)["cursor"]

    def test_an_empty_pile_is_no_half_of_a_pair_and_no_pile_pairs_with_itself(self):
        game = Handheld(start(bottom="Kc", stock="6h 7h")).screen.game
        assert not any(game.is_match(*pair) for pair in ((21, 29), (29, 29), (28, 28), (29, 28)))

    def test_a_refused_move_loses_no_card(self):
        handheld = Handheld(PAIRS, "press x")
        before = handheld.state(*POSITION)
        assert handheld.do("pick Ah 6c", "pick Qh 7c").state(*POSITION) == before

    @pytest.mark.parametrize("left", [0, 1, 2])
    @pytest.mark.parametrize("has_a_match", [False, True])
    def test_no_more_moves_is_right_with_few_cards_in_a_pile(self, left, has_a_match):
        game = Handheld(STUCK, deal(25)).screen.game
        game.stock, game.waste = [], [13 + 4, 9 if has_a_match else 4][2 - left :]
        assert game.is_lost() == (not (has_a_match and left))
        game.pass_number = 1
        assert game.is_lost() == (not left)

    def test_undo_leaves_no_hidden_card_playable(self):
        handheld = Handheld(PAIRS, "pick 6c 7c", "press b")
        assert "Kd" not in {handheld.do("press right")["cursor"] for _ in range(9)}

    def test_no_passes_left_is_told_apart_from_lost(self):
        assert Handheld(PAIRS, deal(50)).state("over", "message") == (
            False,
            "No more to deal. Look for a pair!",
        )
        assert Handheld(STUCK, deal(49)).state("over", "message") == (True, "No more moves")


KEYS = ["left", "right", "up", "down", "a", "a", "b", "x", "x x x x", "up+right", "down+left"]


@settings(max_examples=40)
@given(st.integers(0, 999_999), st.lists(st.sampled_from([*KEYS, *["match"] * 5]), min_size=70))
def test_random_keys_keep_every_card_and_reach_every_playable_one(number, actions):
    handheld = Handheld(f"start pyramid deal={number}")
    screen, module = handheld.screen, scripting("pyramid")
    for action in actions:
        if handheld["over"]:
            break
        if action != "match":
            handheld.do("press " + action)
        elif not handheld["picks"]:
            handheld.make_moves(screen.game.matches()[:1])
        cards, stock, waste = handheld.state("cards", "stock", "waste")
        left = [card for card in cards if card] + stock + waste
        assert len(set(left)) == len(left)
        assert sum(RANKS.index(card[0]) + 1 for card in left) % 13 == 0
        assert screen.cursor in screen.game.playable() or handheld["won"]
    if not handheld["over"]:
        for place in screen.game.playable():
            assert len(route(module, screen, handheld.cards_of(place << 5 | place)[0])) <= 5
    story = screen.session.story()
    assert PyramidSession.parse(story).story() == story
    assert Handheld(*module.retell(story)).state(*POSITION[:-1]) == handheld.state(*POSITION[:-1])
