import random
from collections import Counter
from itertools import combinations

import pytest

from pocketdeck.games.set.cards import completions, failing_feature, find_sets, name
from pocketdeck.games.set.words import why_not_a_set
from support.handheld import is_set


def test_the_deck_has_the_published_sets():
    sets = [[name(card) for card in three] for three in find_sets(list(range(81)))]
    differing = Counter(sum(len(set(each)) == 3 for each in zip(*s, strict=True)) for s in sets)
    assert all(map(is_set, sets))
    assert differing == {1: 108, 2: 324, 3: 432, 4: 216}
    assert len(find_sets(list(range(27)))) == 117


def test_random_tables_have_the_published_counts():
    chance, tables = random.Random(1), 30_000
    hands = (chance.sample(range(81), 12) for _ in range(tables))
    counts = Counter(len(find_sets(hand)) for hand in hands)
    assert counts[0] / tables == pytest.approx(0.0323, abs=0.003)
    assert counts[6] / tables == pytest.approx(0.0233, abs=0.003)
    assert sum(n * count for n, count in counts.items()) / tables == pytest.approx(
        220 / 79, abs=0.03
    )


def test_nine_card_hands_have_the_published_counts():
    # Every pair of cards is like every other, so the hands with one given pair stand for all.
    counts = Counter()
    for six in combinations(range(2, 26), 6):
        eight = [0, 1, *six]
        completing = completions(eight)
        within = sum(completing[card] for card in eight) // 3
        counts.update(within + completing[last] for last in range(six[-1] + 1, 27))
    scale = (27 * 26, 9 * 8)
    assert [counts[n] * scale[0] / scale[1] for n in (0, 4)] == [2106, 1_337_310]


def test_a_feature_is_blamed_only_when_it_fails():
    for three in combinations(range(0, 81, 2), 3):
        which, names = failing_feature(*three), [name(card) for card in three]
        assert is_set(names) if which < 0 else len({card[which] for card in names}) == 2


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("0010 0110 0200", "2 striped, 1 solid"),
        ("0000 0101 1202", "1, 1 and 2 symbols"),
        ("2000 1101 2202", "3, 3 and 2 symbols"),
        ("0200 1000 2200", "2 purple, 1 red"),
        ("0001 1002 2002", "2 diamond, 1 squiggle"),
    ],
)
def test_a_wrong_set_is_explained(cards, words):
    numbers = [int(card, 3) for card in cards.split()]
    assert why_not_a_set(numbers, 0) == "Not a SET: " + words
