import pytest

from pocketdeck.games.pyramid import bank
from pocketdeck.saving.records import Records
from support.handheld import Handheld


def play(handheld, moves=None):
    handheld.make_moves(list(bank.winning_line(handheld["deal"], True))[:moves])
    return handheld["score"]


def figures(handheld):
    return handheld.figures("Pyramid", "Statistics")


def hint(handheld):
    handheld.do("press y").choose("Hint")
    handheld.player.settle()
    return handheld["message"]


def test_a_win_is_a_record_of_its_grade_alone():
    handheld = Handheld("start pyramid deals=easy")
    score = play(handheld)
    assert "New record!" in handheld.do("wait 200").words()
    shown = figures(handheld)
    assert [shown[name] for name in ("Easy", "Medium", "Games", "Wins")] == [
        str(score),
        "-",
        "1",
        "1",
    ]


@pytest.mark.parametrize("by_the_menu", [False, True])
def test_the_high_score_is_taken_at_a_new_game(by_the_menu):
    handheld = Handheld("start pyramid")
    score = play(handheld, 12)
    if by_the_menu:
        handheld.do("press y").choose("Main menu", "Pyramid", "New game", "Start a new game")
    else:
        handheld.do("hold y 700")
    assert score
    assert f"Best {score}" in handheld.words()


def test_a_game_counts_once_however_often_it_ends():
    handheld = Handheld("start pyramid deals=hard")
    handheld.lose_solitaire()
    handheld.do("press" + " b" * 80)
    play(handheld)
    handheld.do("wait 3000", "press x")
    assert [figures(handheld)[name] for name in ("Games", "Wins", "Streak")] == [
        "1",
        "1",
        "1, best 1",
    ]


@pytest.mark.parametrize("how", ["chosen", "hinted", "shown"])
def test_a_chosen_hinted_or_shown_deal_sets_no_record(how):
    handheld = Handheld("start pyramid" + f" deal={bank.deal_at('medium', 3)}" * (how == "chosen"))
    if how == "hinted":
        hint(handheld)
        handheld = handheld.do("wait 3000").after_a_power_cut().do("press a")
    elif how == "shown":
        handheld.lose_solitaire()
        handheld.do("wait 3000").choose("Watch it being won")
        handheld.do("press b", "choose Undo", "press" + " b" * 80)
    before = figures(handheld.do("wait 1"))["Medium"]
    assert play(handheld) > (0 if before == "-" else int(before))
    assert figures(handheld)["Medium"] == before


def test_no_deal_repeats_until_its_grade_is_used_up():
    handheld, size = Handheld(), bank.BANK.size()
    everything = [bank.deal_at("easy", index) for index in range(size)]
    for _ in range(2):
        dealt = []
        for _ in range(size):
            records = Records(handheld.shell.saves, "pyramid")
            dealt.append(
                bank.BANK.next_deal(records, "bank 0", 0, handheld.device.system.entropy())
            )
            handheld.shell.saves.write_all()
        assert sorted(dealt) == everything


def test_reset_asks_first_and_restores_the_original_settings():
    handheld = Handheld("start pyramid deals=easy")
    play(handheld)
    handheld.do("wait 3000", "press y").choose(
        "Pyramid", "Options", "Redeal", "Sound", "Reset", "Cancel"
    )
    assert {"Easy", "In order", "Off"} <= set(handheld.words())
    handheld.choose("Reset", "Reset")
    assert {"Medium", "Shuffled", "On"} <= set(handheld.words())
    assert figures(handheld)["Easy"] == "-"


def test_the_lesson_refuses_a_move_out_of_turn_and_leaves_no_save():
    handheld = Handheld()
    handheld.choose("Pyramid", "Learn")
    assert handheld.do("pick 6s 7d")["message"] == "Not yet: follow the words"
    handheld.do("pick Kh 7d 6s 9c 4h", "press x", "pick Qd As 5h 8c", "wait 3000")
    assert "Lesson done!" in handheld.words()
    assert not any(name.startswith("pyramid") for name in handheld.storage.files)


@pytest.mark.parametrize("then", [[], ["choose Continue", "choose Undo", "press y"]])
def test_a_high_score_that_was_cleared_stays_cleared(then):
    handheld = Handheld("start pyramid")
    handheld.lose_solitaire()
    assert figures(handheld)["Medium"] == str(handheld["score"]) != "0"
    handheld.choose("Main menu", "Pyramid", "Options", "Reset", "Reset")
    handheld = handheld.do("wait 3000").after_a_power_cut().do(*then, "start pyramid")
    assert [figures(handheld)[name] for name in ("Medium", "Games")] == ["-", "1"]


@pytest.mark.parametrize("back", [["press" + " b" * 30], ["press y", "choose Restart deal"]])
def test_a_game_that_is_undone_to_its_start_and_left_is_a_loss(back):
    handheld = Handheld("start pyramid deals=easy")
    play(handheld)
    handheld.do("start pyramid", "press" + " x" * 24, *back, "wait 3000")
    handheld = handheld.after_a_power_cut().do("start pyramid")
    assert [figures(handheld)[name] for name in ("Games", "Streak")] == ["2", "0, best 1"]
