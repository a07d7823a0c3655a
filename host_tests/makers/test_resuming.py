"""A maker's bug is shown as a bug, and costs no save."""

import pytest

from pocketdeck_host.portable.errors import UserError
from support.makers import edit, with_games

A_MOVE = "self.total += move"


def played(counting):
    return with_games(counting.parent).do("start counting", "press a a a", "wait 3000")


def switched_on_again(counting, handheld):
    return with_games(counting.parent, storage=handheld.after_a_power_cut().storage)


def saves_of(handheld):
    return {name: data for name, data in handheld.storage.files.items() if "counting" in name}


@pytest.mark.parametrize("bug", ["TABLES[0]", "{}[1]", "int('x')", "None + 1", "1 // 0"])
def test_a_bug_in_resuming_shows_its_line_and_the_mended_game_continues(counting, bug):
    before = played(counting)
    line = edit(counting, A_MOVE, f"{A_MOVE} + len([{bug}])")
    broken = switched_on_again(counting, before)
    with pytest.raises(UserError, match=f'cartridge.py", line {line}, in make'):
        broken.do("choose Continue")
    assert f"cartridge.py, line {line}" in broken["text"]
    assert (broken["message"], saves_of(broken)) == ("", saves_of(before))
    edit(counting, f" + len([{bug}])", "")
    assert switched_on_again(counting, broken).do("choose Continue")["score"] == 3


def test_a_move_that_new_rules_refuse_has_its_own_message_and_a_new_game_can_start(counting):
    before = played(counting)
    edit(counting, "return True", "return self.total < 2")
    after = switched_on_again(counting, before).do("choose Continue")
    assert (after["screen"], saves_of(after)) == ("home", saves_of(before))
    assert after["message"].startswith("The rules now refuse a move")
    assert after.do("wait 7000", "choose Counting", "choose New game")["screen"] == "confirm"
    assert after.do("choose Start a new game", "press a")["score"] == 1


def test_a_file_that_is_truly_damaged_is_still_told_as_that(counting):
    handheld = played(counting)
    for name in saves_of(handheld):
        if "-game/" in name:
            handheld.storage.files[name] += b"?"
    assert "damaged" in with_games(counting.parent, storage=handheld.storage)["message"]


@pytest.mark.parametrize("move", ["(1, 2)", "'a'", "1.0", "True"])
def test_a_move_that_could_not_be_saved_is_refused_at_its_line(counting, move):
    line = edit(counting, "play(1)", f"play({move})")
    with pytest.raises(UserError, match=f"(?s)line {line}, in add.*must be a whole number"):
        played(counting)
