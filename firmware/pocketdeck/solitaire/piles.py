"""Columns that are built down in alternate colours, and foundations that go up by suit.

Piles are numbered: the columns, the stock, the waste, and then a foundation for each suit. A move
is `move_of(card, to)`, where `to` is a column or UP. The cards that lie on that card go with it.
"""

from pocketdeck.solitaire.rules import NO_CARD, Solitaire

UP = 15
# A card's rank and colour, as a number below 26. Two cards of one kind fit in the same places.
KIND = bytes([card % 13 * 2 + (13 <= card < 39) for card in range(52)])
KINGS = 3 << 24  # The bits of their two kinds.


def move_of(card: int, to: int) -> int:
    return card << 4 | to


def wanted_on(card: int) -> int:
    """The bit of the kind that may lie on it in a column."""
    return 1 << (KIND[card] ^ 1) >> 2


class Piles(Solitaire):
    starts_a_column = KINGS

    def __init__(self, deck: list[int], columns: list[list[int]], hidden: list[int]) -> None:
        super().__init__(deck)
        self.columns = columns
        self.hidden = hidden  # How many of each column's cards are face down.
        self.foundations: list[list[int]] = [[], [], [], []]
        self.piles = columns + [self.stock, self.waste] + self.foundations

    def pile_of(self, card: int) -> int:
        number = 0
        for pile in self.piles:
            if card in pile:
                break
            number += 1
        return number

    def goes_up(self, card: int) -> bool:
        return len(self.foundations[card // 13]) == card % 13

    def is_safe(self, card: int) -> bool:
        """Whether nothing could need it in a column, as the cards that fit on it have gone up."""
        one, other = (0, 3) if KIND[card] & 1 else (1, 2)
        return card % 13 <= max(1, min(len(self.foundations[one]), len(self.foundations[other])))

    def fits(self, card: int, to: int) -> bool:
        column = self.columns[to]
        return bool((wanted_on(column[-1]) if column else self.starts_a_column) >> KIND[card] & 1)

    def destinations(self, card: int) -> list[int]:
        """Every place to which it may go, with UP first."""
        source, count = self.pile_of(card), len(self.columns)
        pile = self.piles[source]
        is_on_top = pile[-1] == card
        is_free = pile.index(card) >= self.hidden[source] if source < count else is_on_top
        if source == count or not is_free:
            return []
        places = [UP] if is_on_top and self.goes_up(card) else []
        return places + [to for to in range(count) if to != source and self.fits(card, to)]

    def is_won(self) -> bool:
        return not self.cards_left()

    def cards_left(self) -> int:
        return 52 - sum(map(len, self.foundations))

    def shift(self, source: int, to: int, count: int) -> None:
        pile = self.piles[source]
        self.piles[to].extend(pile[-count:])
        del pile[-count:]

    def pile_for(self, move: int) -> int:
        """The one that it goes to."""
        return len(self.columns) + 2 + (move >> 4) // 13 if move & 15 == UP else move & 15

    def card_at(self, place: int) -> int:
        """A place is a pile times 16, plus how many cards lie on this one."""
        pile = self.piles[place >> 4] if place >> 4 < len(self.piles) else []
        return pile[-1 - (place & 15)] if pile else NO_CARD

    def place_of(self, card: int) -> int:
        source = self.pile_of(card)
        return source << 4 | min(15, len(self.piles[source]) - 1 - self.piles[source].index(card))

    def playable(self) -> list[int]:
        return []  # A cursor may rest on any pile, which is the spread's concern.

    def places(self, match: int) -> tuple[int, ...]:
        return ()  # No card leaves the table.
