"""Playing cards. A card is 0 to 51: thirteen ranks, ace first, in each suit."""

from pocketdeck.rng import Random

RANKS = "A23456789TJQK"
SUITS = "cdhs"
KING = 13

_DEAL_STREAM = 1


def value(card: int) -> int:
    return card % 13 + 1


def suit(card: int) -> int:
    return card // 13


def name(card: int) -> str:
    return RANKS[card % 13] + SUITS[card // 13]


def deck_for(deal: int) -> list[int]:
    """In the order in which the cards are dealt, and so with the stock last, from its top."""
    deck = list(range(52))
    Random(deal, _DEAL_STREAM).shuffle(deck)
    return deck
