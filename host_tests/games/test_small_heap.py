"""A small heap lets go of code that a large one keeps, and the player must see no difference."""

import sys

import pytest

from pocketdeck.shell.keys import A
from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld

SPREAD = "pocketdeck.piles.spread"


def handheld(*lines, is_cramped):
    made = Handheld(drawn=True)
    made.shell.heap.is_cramped = is_cramped
    return made.do(*lines)


@pytest.mark.parametrize("game", ["pyramid", "golf", "klondike", "freecell"])
def test_menus_hints_and_lessons_show_the_same_pictures(game):
    lines = [f"start {game}", "press right y", "press b", "press y", "choose Hint", "wait 2500"]
    lines += ["press y", "press y", "press a", "wait 500", "press y", "choose Watch it being won"]
    lines += ["wait 1000", "press b", f"choose {game} menu", "choose Learn", "press right b"]

    def pictures(is_cramped):
        played = handheld(is_cramped=is_cramped)
        for line in lines:
            played.do(line)
            if line != "choose Hint":  # Only the large heap draws the cards while it thinks.
                yield line, played.screen.name, screenshot(played.player).tobytes()

    assert list(pictures(True)) == list(pictures(False))


def test_the_code_that_draws_the_piles_is_gone_while_a_menu_covers_them():
    small = handheld("start klondike", "press y", is_cramped=True)
    assert (small.shell.stack[0].spread, SPREAD in sys.modules) == (None, False)
    assert small.do("press b x")["waste"]


def test_a_loss_is_undone_from_its_result():
    moves = ("move 6s cell", "move 6d cell", "move 3d cell", "move 9c cell", "move 2h 1")
    small = handheld("start freecell auto-up=on deal=1", *moves, "wait 3000", is_cramped=True)
    assert small.screen.name == "result"
    assert small.do("choose Undo")["over"] is False


def test_a_key_that_is_pressed_while_it_thinks_plays_no_card():
    small = handheld("start freecell", "press y down", is_cramped=True)
    columns = small.shell.stack[0].game.columns[:]
    before = [column[:] for column in columns]
    for key in (A, A):
        small.device.buttons.push(key)
    small.device.buttons.release(A)
    assert small.do("wait 300")["hint"]
    assert columns == before
