"""Deal numbers are public. If one of these fails, mend the code and never the test."""

import hashlib

import pytest

from pocketdeck.games.pyramid.cards import redeal_order
from pocketdeck.games.set import rules
from pocketdeck.solitaire.cards import deck_for
from support.handheld import Handheld


def digest(things):
    return hashlib.sha256(repr(things).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("start", "cards"),
    [
        ("set classic deal=12", "1101 0202 2111 0020 2020 0010 2101 2201 1212 0011 0121 0222"),
        ("set timed features=3 deal=999999", "1121 2001 0201 2211 2021 1211 2101 0111 2011"),
        ("set puzzle deal=0", "2220 1222 1110 2000 0012 2112 0011 1021 1002 1210 1201 0111"),
        (
            "pyramid deal=7",
            "6c Ah 3c 3s 5d 8s 9d Ac Th 5h As 7s Tc Ks 4s 6d Kh 4c Ts Jd 2s 3h 4h Js Kd 9c 9s 6s",
        ),
    ],
)
def test_a_deal_number_gives_the_same_cards_for_good(start, cards):
    assert " ".join(Handheld("start " + start)["cards"]) == cards


def test_pyramid_decks_and_redeals_stay_as_they_are():
    decks = [deck_for(deal) for deal in range(0, 1_000_000, 9973)]
    assert digest([(deck, redeal_order(deck, True)) for deck in decks]) == "7502a578dbb73731"


def test_whole_games_of_set_stay_as_they_are():
    tables = []
    for deal in range(60):
        game = rules.Arcade(deal % 4, 3 + deal // 4 % 2, deal, endless=deal % 3 == 0)
        game.begin()
        for _ in range(30):
            game.play(rules.claim(game.open_sets()[0]) if game.open_sets() else rules.NO_MATCH)
            tables.append(game.dealer.table[:])
    assert digest(tables) == "dabeb2402d4c8bd5"
