import pytest
from pocketdeck.games.eights.rules import COMPUTER, DRAW, PLAYER

from pocketdeck.solitaire.cards import PACK, suit


def test_the_computer_waits_and_takes_no_key_meanwhile(handheld):
    handheld.do("start eights deal=1", "press x x", "wait 800")
    assert (handheld["turn"], len(handheld["hand"])) == (COMPUTER, 8)
    assert handheld.do("wait 200")["turn"] == PLAYER


def test_the_computers_turn_outlives_the_power(handheld):
    handheld.do("start eights deal=1", "press x y", "wait 3000")
    later = handheld.after_a_power_cut().do("choose Continue")
    assert later["turn"] == COMPUTER
    later.do("wait 1000")
    handheld.do("choose Resume", "wait 1000")
    assert later.state("hand", "pile", "turn") == handheld.state("hand", "pile", "turn")


def test_a_game_by_the_buttons_comes_to_its_result(handheld):
    table = handheld.do("start eights deal=1").screen
    while not handheld["over"]:
        move = table.game.moves()[0]
        if move == DRAW:
            handheld.do("press x")
        else:
            steps = (table.row().index(move % PACK) - table.cursor) % len(table.row())
            handheld.do("press" + " right" * steps + " a")
        if table.eight >= 0:
            handheld.do("press" + " left" * suit(table.eight) + " a")
        handheld.do("wait 1000")
    assert handheld.do("wait 2000")["screen"] == "result"
    assert ("You win!" in handheld["text"]) == (not handheld["hand"])


@pytest.mark.parametrize("handheld", [240, 320], indirect=True)
def test_the_deal_looks_as_it_did(handheld):
    handheld.do("start eights deal=1", "wait 2500").assert_looks_like("dealt")
