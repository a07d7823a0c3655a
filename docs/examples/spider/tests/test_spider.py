import pytest


def test_two_decks_are_dealt_and_x_adds_a_row(handheld):
    handheld.do("start spider suits=2 deal=1")
    assert [len(column) for column in handheld["columns"]] == [6] * 4 + [5] * 6
    assert {card[1] for card in handheld["stock"]} == {"s", "h"}
    assert len(handheld.do("press x")["stock"]) == 40


def test_following_the_hints_wins_a_deal_of_one_suit(handheld):
    handheld.do("start spider suits=1 deal=1")
    while not handheld["won"]:
        handheld.do("press y", "choose Hint", "wait 3000")
        handheld.do(handheld["hint"])
    assert [len(pile) for pile in handheld["foundations"]] == [13] * 8


@pytest.mark.parametrize("handheld", [240, 320], indirect=True)
def test_the_deal_looks_as_it_did(handheld):
    handheld.do("start spider deal=1", "wait 2500").assert_looks_like("dealt")
