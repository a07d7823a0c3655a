"""Pyramid's cards and their order: the pyramid from its apex, row by row, and then the stock."""

from pocketdeck.rng import Random

PYRAMID_SIZE = 28  # How many cards are laid out.

_REDEAL_STREAM = 2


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
