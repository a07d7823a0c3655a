"""SET cards. A card is 0 to 80: its four features are its digits in base three."""

NUMBER, COLOUR, SHADING, SHAPE = range(4)  # The four features.
_WEIGHTS = (27, 9, 3, 1)

# For two pairs of features, each 0 to 8, the pair that completes them.
_THIRD = bytes(-(a // 3 + b // 3) % 3 * 3 + -(a + b) % 3 for a in range(9) for b in range(9))


def feature(card: int, which: int) -> int:
    """Its value of one feature, from 0 to 2."""
    return card // _WEIGHTS[which] % 3


def with_feature(card: int, which: int, value: int) -> int:
    """The card that differs from this one only in having that value."""
    return card + (value - feature(card, which)) * _WEIGHTS[which]


def name(card: int) -> str:
    """Its four features as digits, such as "0121"."""
    return "".join(str(feature(card, which)) for which in range(4))


def third(first: int, second: int) -> int:
    """The one card that makes a SET with these two."""
    return _THIRD[first // 9 * 9 + second // 9] * 9 + _THIRD[first % 9 * 9 + second % 9]


def failing_feature(first: int, second: int, last: int) -> int:
    """The first feature that is neither all the same nor all different, or -1 for a SET."""
    needed = third(first, second)
    for which in range(4):
        if feature(needed, which) != feature(last, which):
            return which
    return -1


def completions(cards: list[int]) -> bytearray:
    """For each of the 81 cards, how many pairs of `cards` it would complete."""
    counts = bytearray(81)
    table = _THIRD
    for index in range(1, len(cards)):
        high, low = cards[index] // 9 * 9, cards[index] % 9 * 9
        for other in cards[:index]:  # `third`, written out: the dealer spends its time here.
            counts[table[high + other // 9] * 9 + table[low + other % 9]] += 1
    return counts


def find_sets(cards: list[int]) -> list[tuple[int, int, int]]:
    """Every SET, as three positions in rising order."""
    found = []
    for first in range(len(cards) - 2):
        for second in range(first + 1, len(cards) - 1):
            needed = third(cards[first], cards[second])
            if needed in cards and cards.index(needed) > second:
                found.append((first, second, cards.index(needed)))
    return found
