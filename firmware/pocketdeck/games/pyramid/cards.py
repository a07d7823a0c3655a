"""Playing cards and their order. A card is 0 to 51: thirteen ranks, ace first, in each suit."""

from pocketdeck.rng import Random

RANKS = "A23456789TJQK"
SUITS = "cdhs"
KING = 13
PYRAMID_SIZE = 28

_DEAL_STREAM = 1
_REDEAL_STREAM = 2


def value(card: int) -> int:
    return card % 13 + 1


def suit(card: int) -> int:
    return card // 13


def name(card: int) -> str:
    return RANKS[card % 13] + SUITS[card // 13]


def deck_for(deal: int) -> list[int]:
    """The pyramid from its apex, row by row, then the stock from its top."""
    deck = list(range(52))
    Random(deal, _DEAL_STREAM).shuffle(deck)
    return deck


def redeal_order(deck: list[int], shuffled: bool) -> list[int]:
    """The 24 stock cards in the order of the second pass, top first.

    The shuffle is seeded by the cards, so a typed deck plays just as its deal number does.
    """
    order = deck[PYRAMID_SIZE:]
    if shuffled:
        seed = 0
        for card in deck:
            seed = (seed * 53 + card) % 16_777_213
        Random(seed, _REDEAL_STREAM).shuffle(order)
    return order
