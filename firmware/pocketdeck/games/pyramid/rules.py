"""The rules of Pyramid. A game is its deck, its kind of redeal and its moves.

A place is 0 to 27 in the pyramid (from the apex, row by row), STOCK or WASTE. A move is DEAL,
INVALID, or `match(first, second)` of two places, which are the same place for a king.
"""

from pocketdeck.games.pyramid.cards import PYRAMID_SIZE, redeal_order
from pocketdeck.solitaire.cards import KING, value
from pocketdeck.solitaire.rules import (
    NO_CARD,
    Solitaire,
)

STOCK = 28  # The place of the stock's top card.
WASTE = 29  # That of the waste's.
PASSES = 2  # Through the stock.

ROW = bytes([row for row in range(7) for _ in range(row + 1)])  # Of each place, from 0 at the apex.
# Distance from the left, in half cards.
COLUMN = bytes(6 - row + 2 * index for row in range(7) for index in range(row + 1))
# For each place, the bits of the two places that cover it.
COVERS = tuple(3 << (place + ROW[place] + 1) if ROW[place] < 6 else 0 for place in range(28))
_LEFT_TO_RIGHT = bytes(sorted(range(28), key=lambda place: COLUMN[place]))


def match(first: int, second: int) -> int:
    """The move that takes the cards at two places. For a king, both are its own."""
    return first << 5 | second


def places_of(move: int) -> tuple[int, int]:
    """The two places of a match."""
    return move >> 5, move & 31


class Pyramid(Solitaire):
    """The rules. The redeal is `shuffled`, or else in order."""

    size = PYRAMID_SIZE

    def __init__(self, deck: list[int], shuffled: bool) -> None:
        super().__init__(deck)
        self.shuffled = shuffled
        self.pass_number = 1
        self._redeal_order = redeal_order(deck, shuffled)

    def is_playable(self, place: int) -> bool:
        if place < STOCK:
            return bool(self.standing >> place & 1) and not self.standing & COVERS[place]
        return place <= WASTE and self.card_at(place) != NO_CARD

    def playable(self) -> list[int]:
        """The pyramid's playable places from left to right, then the piles that have a card."""
        standing = self.standing
        places = [
            place
            for place in _LEFT_TO_RIGHT
            if standing >> place & 1 and not standing & COVERS[place]
        ]
        if self.stock:
            places.append(STOCK)
        if self.waste:
            places.append(WASTE)
        return places

    def is_match(self, first: int, second: int) -> bool:
        if not (self.is_playable(first) and self.is_playable(second)):
            return False
        total = value(self.card_at(first))
        if second != first:
            total += value(self.card_at(second))
        return total == KING

    def matches(self) -> list[int]:
        """Every legal match, each once, in an order that depends on the position alone."""
        found = []
        seen: list[int] = []
        values: list[int] = []
        for place in self.playable():
            worth = value(self.card_at(place))
            if worth == KING:
                found.append(match(place, place))
            elif KING - worth in values:
                for index, other in enumerate(seen):
                    if values[index] + worth == KING:
                        found.append(match(other, place))
            seen.append(place)
            values.append(worth)
        return found

    def can_deal(self) -> bool:
        return bool(self.stock or (self.waste and self.pass_number < PASSES))

    def is_legal(self, match: int) -> bool:
        return self.is_match(*places_of(match))

    def places(self, match: int) -> tuple[int, ...]:
        first, second = places_of(match)
        return (first,) if first == second else (first, second)

    def turn_the_stock(self, displaced: list[int]) -> None:
        if self.stock:
            self.waste.append(self.stock.pop())
            return
        displaced.extend(self.waste)
        self.stock = [card for card in self._redeal_order if card in displaced]
        self.stock.reverse()
        self.waste = []
        self.pass_number += 1

    def unturn_the_stock(self, displaced: list[int]) -> None:
        if displaced:
            self.stock, self.waste = [], displaced
            self.pass_number -= 1
        else:
            self.stock.append(self.waste.pop())

    def take_match(self, match: int, displaced: list[int]) -> None:
        for place in self.places(match):
            if place < STOCK:
                self.standing ^= 1 << place
            else:
                displaced.append((self.stock if place == STOCK else self.waste).pop())

    def put_back(self, match: int, displaced: list[int]) -> None:
        for place in self.places(match):
            if place < STOCK:
                self.standing |= 1 << place
            else:
                (self.stock if place == STOCK else self.waste).append(displaced.pop(0))
