"""`handheld` comes with Pocketdeck. It has this game on it, and plays by the buttons."""

import pytest
from pocketdeck.games.template.rules import TURN, Game


def test_turning_the_whole_stock_scores_nothing():
    game = Game(1)
    while game.play(TURN):
        pass
    assert (game.stock, game.score) == ([], 0)


@pytest.mark.parametrize("handheld", [240, 320], indirect=True)
def test_the_deal_looks_as_it_did(handheld):
    handheld.do("start template deal=1").assert_looks_like("dealt")


def test_a_card_that_follows_scores_and_outlives_the_power(handheld):
    handheld.do("start template deal=1")
    place = handheld.screen.game.moves()[0]
    card = handheld["hand"][place]
    handheld.do("press" + " right" * place + " a", "wait 3000")
    later = handheld.after_a_power_cut().do("choose Continue")
    assert later.state("score", "pile") == (1, card)
