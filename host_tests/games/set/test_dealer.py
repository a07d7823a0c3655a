import random

import pytest

from pocketdeck.games.set import rules
from pocketdeck.games.set.cards import find_sets, name
from pocketdeck.games.set.dealer import Dealer

BEGINNER, EXPERT = 0, 3


def tables(count, skill, features, endless=False):
    """Yields how many SETs each playable table has, and checks every refill on the way."""
    chance, deal, seen = random.Random(0), 0, 0
    while seen < count:
        deal += 1
        game = rules.Arcade(skill, features, deal, endless)
        game.begin()
        taken, may_be_dead = 0, False
        while not game.over and taken < 300:
            before, sets = game.dealer.table[:], find_sets(game.dealer.table)
            assert sets or may_be_dead
            yield len(sets)
            assert (
                game.play(rules.claim(chance.choice(sets)) if sets else rules.NO_MATCH)
                == rules.RIGHT
            )
            after = game.dealer.table
            assert len(set(after + game.dealer.deck)) == len(after + game.dealer.deck)
            assert len(after) == len(before)
            assert all(after[at] == before[at] for at in range(len(after)) if at not in game.taken)
            taken, may_be_dead = taken + 1, bool(sets)
        assert taken == (300 if endless else {4: 23, 3: 6}[features])
        assert find_sets(game.dealer.table) or endless
        seen += taken


@pytest.mark.parametrize("features", [4, 3])
@pytest.mark.parametrize("endless", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_every_table_has_a_set_where_no_match_is_not_offered(features, endless):
    assert all(tables(100_000, BEGINNER, features, endless))


@pytest.mark.parametrize("features", [4, 3])
@pytest.mark.parametrize("endless", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_one_table_in_fifty_has_no_set_where_it_is(features, endless):
    counts = list(tables(100_000, EXPERT, features, endless))
    print(f"{counts.count(0) / len(counts):.2%} of {len(counts)} tables had no SET")
    assert 0.017 <= counts.count(0) / len(counts) <= 0.023


def test_a_discarded_card_comes_back_when_the_deck_cannot_make_a_set():
    no_sets = [card for card in range(81) if "2" not in name(card)]
    dealer = Dealer(1, 4)
    dealer.table, dealer.deck = no_sets[:12], no_sets[12:15]
    dealer.refill((0, 1, 2))
    assert find_sets(dealer.table)
    assert (len(set(dealer.table)), dealer.table[3:], dealer.deck) == (12, no_sets[3:12], [])


@pytest.mark.parametrize(("features", "size", "sets"), [(4, 12, 6), (3, 9, 4)])
def test_a_puzzle_has_exactly_its_number_of_sets(features, size, sets):
    for deal in range(300):
        dealer = Dealer(deal, features)
        dealer.lay_puzzle()
        assert (len(set(dealer.table)), len(find_sets(dealer.table))) == (size, sets)


def test_with_three_features_any_feature_may_be_held_at_any_value():
    held = set()
    for deal in range(120):
        pack = [name(card) for card in Dealer(deal, 3).pack]
        (constant,) = [(at, pack[0][at]) for at in range(4) if len({c[at] for c in pack}) == 1]
        held.add(constant)
    assert len(held) == 12
