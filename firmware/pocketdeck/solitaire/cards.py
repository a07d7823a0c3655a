"""Playing cards. A card is 0 to 51: thirteen ranks, ace first, in each suit.

Where a game has the same card more than once, each further copy has PACK added.
"""

from pocketdeck.rng import Random

RANKS = "A23456789TJQK"  # As a card's name has them.
SUITS = "cdhs"  # Likewise.
KING = 13  # Its value, and the number of cards in a suit.
PACK = 52  # The number of cards. A card is `13 * suit + value - 1`.
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)  # What `suit` gives.
BLACK, RED = (CLUBS, SPADES), (DIAMONDS, HEARTS)  # The two suits of each colour.

_DEAL_STREAM = 1


def value(card: int) -> int:
    """From 1 for an ace to 13 for a king."""
    return card % 13 + 1


def suit(card: int) -> int:
    """CLUBS, DIAMONDS, HEARTS or SPADES."""
    return card // 13 % 4


def name(card: int) -> str:
    """Such as "Kh"."""
    return RANKS[card % 13] + SUITS[suit(card)]


def deck_for(deal: int, decks: int = 1) -> list[int]:
    """The shuffled cards of a deal number.

    In the order in which the cards are dealt, and so with the stock last, from its top.
    """
    deck = list(range(PACK * decks))
    Random(deal, _DEAL_STREAM).shuffle(deck)
    return deck
