"""Playing cards. A card is 0 to 51: thirteen ranks, ace first, in each suit.

Where a game has the same card more than once, each further copy has PACK added.
"""

from pocketdeck.rng import Random

RANKS = "A23456789TJQK"
SUITS = "cdhs"
KING = 13
PACK = 52
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
BLACK, RED = (CLUBS, SPADES), (DIAMONDS, HEARTS)

_DEAL_STREAM = 1


def value(card: int) -> int:
    return card % 13 + 1


def suit(card: int) -> int:
    return card // 13 % 4


def name(card: int) -> str:
    return RANKS[card % 13] + SUITS[suit(card)]


def deck_for(deal: int, decks: int = 1) -> list[int]:
    """In the order in which the cards are dealt, and so with the stock last, from its top."""
    deck = list(range(PACK * decks))
    Random(deal, _DEAL_STREAM).shuffle(deck)
    return deck
