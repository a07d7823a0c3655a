"""The rules of Pyramid. A game is its deck, its kind of redeal and its moves.

A place is 0 to 27 in the pyramid (from the apex, row by row), STOCK or WASTE. A move is DEAL,
INVALID, or `match(first, second)` of two places, which are the same place for a king.
"""

from pocketdeck.games.pyramid.cards import KING, PYRAMID_SIZE, redeal_order, value

STOCK = 28
WASTE = 29
NO_CARD = -1

DEAL = 1023
INVALID = 1022

PASSES = 2
MATCH_POINTS = 10
RUN_POINTS = 10
CLEAR_POINTS = 200

ROW = bytes(row for row in range(7) for _ in range(row + 1))
# Distance from the left, in half cards.
COLUMN = bytes(6 - row + 2 * index for row in range(7) for index in range(row + 1))
# For each place, the bits of the two places that cover it.
COVERS = tuple(3 << (place + ROW[place] + 1) if ROW[place] < 6 else 0 for place in range(28))
_LEFT_TO_RIGHT = bytes(sorted(range(28), key=lambda place: COLUMN[place]))


def match(first: int, second: int) -> int:
    return first << 5 | second


def places_of(move: int) -> tuple[int, int]:
    return move >> 5, move & 31


class Pyramid:
    def __init__(self, deck: list[int], shuffled: bool) -> None:
        self.deck = deck
        self.shuffled = shuffled
        self.standing = (1 << PYRAMID_SIZE) - 1  # A bit for each place that still has its card.
        self.stock = deck[PYRAMID_SIZE:]
        self.stock.reverse()  # Both piles have their top card last.
        self.waste: list[int] = []
        self.pass_number = 1
        self.score = 0
        self.run = 0
        self.moves: list[int] = []
        self._redeal_order = redeal_order(deck, shuffled)
        # For each match or deal: the score and run before it, and the cards that it displaced.
        self._history: list[tuple[int, int, list[int]]] = []

    def card_at(self, place: int) -> int:
        if place < STOCK:
            return self.deck[place] if self.standing >> place & 1 else NO_CARD
        pile = self.stock if place == STOCK else self.waste
        return pile[-1] if pile else NO_CARD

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

    def is_won(self) -> bool:
        return not self.standing

    def is_lost(self) -> bool:
        return not (self.is_won() or self.can_deal() or self.matches())

    def play(self, move: int) -> bool:
        """Make a move. One that is not legal changes nothing and returns False."""
        if self.is_won():
            return False
        if move == INVALID:
            if self.run:
                self.moves.append(move)
                self.run = 0
            return True
        first, second = places_of(move)
        if not (self.can_deal() if move == DEAL else self.is_match(first, second)):
            return False
        self.moves.append(move)
        displaced: list[int] = []
        self._history.append((self.score, self.run, displaced))
        if move == DEAL:
            self._deal(displaced)
            self.run = 0
            return True
        self._remove(first, displaced)
        if second != first:
            self._remove(second, displaced)
        self.score += MATCH_POINTS + RUN_POINTS * self.run
        self.run += 1
        if self.is_won():
            self.score += CLEAR_POINTS
        return True

    def undo(self) -> bool:
        """Take back the last match or deal, if the rules allow it."""
        return bool(self._history) and not self.is_won() and self.step_back()

    def step_back(self) -> bool:
        """Take back the last match or deal even after a win, as a search must."""
        run_was_broken = self.moves[-1] == INVALID
        if run_was_broken:
            self.moves.pop()
        move = self.moves.pop()
        self.score, self.run, displaced = self._history.pop()
        if move != DEAL:
            first, second = places_of(move)
            if second != first:
                self._put_back(second, displaced)
            self._put_back(first, displaced)
        elif displaced:
            self.stock, self.waste = [], displaced
            self.pass_number -= 1
        else:
            self.stock.append(self.waste.pop())
        if run_was_broken:
            self.play(INVALID)
        return True

    def _deal(self, displaced: list[int]) -> None:
        if self.stock:
            self.waste.append(self.stock.pop())
            return
        displaced.extend(self.waste)
        self.stock = [card for card in self._redeal_order if card in displaced]
        self.stock.reverse()
        self.waste = []
        self.pass_number += 1

    def _remove(self, place: int, displaced: list[int]) -> None:
        if place < STOCK:
            self.standing ^= 1 << place
        else:
            displaced.append((self.stock if place == STOCK else self.waste).pop())

    def _put_back(self, place: int, displaced: list[int]) -> None:
        if place < STOCK:
            self.standing |= 1 << place
        else:
            (self.stock if place == STOCK else self.waste).append(displaced.pop())
