"""Pyramid decks stacked for one test."""

DECK = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"]


def stacked(bottom="", stock="", above="", stock_end=""):
    """The bottom row from the left, the row above it, and the stock's two ends. The rest is in
    order of rank, so that the low cards are in the pyramid."""
    deck = [None] * 52
    ends = stock_end.split()
    for start, cards in ((21, bottom), (15, above), (28, stock), (52 - len(ends), stock_end)):
        deck[start : start + len(cards.split())] = cards.split()
    rest = sorted(
        (card for card in DECK if card not in deck), key=lambda card: DECK.index(card) % 13
    )
    return " ".join(card or rest.pop(0) for card in deck)


def start(redeal="in-order", **parts):
    return f'start pyramid redeal={redeal} deck="{stacked(**parts)}"'
