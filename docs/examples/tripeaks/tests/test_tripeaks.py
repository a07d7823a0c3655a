import pytest
from pocketdeck.games.tripeaks.rules import TriPeaks

from pocketdeck.solitaire.cards import name

# From the last card of the peaks to the first, each is one rank above the one before.
PEAKS = [(step + 1) % 52 for step in reversed(range(28))]
DECK = [*PEAKS, 0, *range(29, 52)]


def test_a_card_is_free_once_both_cards_on_it_have_gone():
    game = TriPeaks(DECK)
    assert game.play(27)
    assert 17 not in game.playable()
    assert game.play(26)
    assert 17 in game.playable()


def test_one_long_run_wins(handheld):
    handheld.do(f"start tripeaks deck={' '.join(map(name, DECK))}")
    handheld.do("pick " + " ".join(map(name, reversed(PEAKS))), "wait 9000")
    assert handheld.state("screen", "won", "score") == ("result", True, 4260)


@pytest.mark.parametrize("handheld", [240, 320], indirect=True)
def test_the_deal_looks_as_it_did(handheld):
    handheld.do("start tripeaks deal=1", "wait 2500").assert_looks_like("dealt")
