"""Where the cards of a pile game lie, and which of them may go where."""

from pocketdeck.compat import Any
from pocketdeck.piles.kinds import (
    CELL,
    COLUMN,
    FOUNDATION,
    STOCK,
    WASTE,
    Columns,
    Foundations,
    Stock,
)
from pocketdeck.piles.packing import TO_A_CELL, UP, card_of, move_of, where_to
from pocketdeck.solitaire.cards import KING, PACK
from pocketdeck.solitaire.rules import NO_CARD

NO_PILE = -1


class Position:
    """A pile is a list of cards, with its top card last. It is named by its index in `piles`."""

    decks = 1  # 1 or 2.
    column_rule: Columns  # Every game must declare this.
    foundation_rule = Foundations()
    stock_rule: "Stock | None" = None  # None if all the cards are dealt at the start.
    cell_count = 0  # A cell holds any one card.

    def __init__(self, deck: list[int]) -> None:
        """All the cards begin in the stock."""
        self.deck = deck
        self.stock = deck[::-1]
        self.waste: list[int] = []
        self.columns: list[list[int]] = [[] for _ in range(self.column_rule.count)]
        self.cells: list[list[int]] = [[] for _ in range(self.cell_count)]
        self.foundations: list[list[int]] = [[] for _ in range(4 * self.decks)]
        self.hidden = [0] * len(self.columns)  # How many of each column's cards are face down.
        self.redeals = 0
        has_a_waste = self.stock_rule and self.stock_rule.has_a_waste
        dealt = [self.stock, self.waste] if has_a_waste else [self.stock] if self.stock_rule else []
        # All of them: the columns, the stock, the waste, the cells and the foundations.
        self.piles = self.columns + dealt + self.cells + self.foundations
        self.kinds = [COLUMN] * len(self.columns) + [STOCK, WASTE][: len(dealt)]
        self.kinds += [CELL] * len(self.cells) + [FOUNDATION] * len(self.foundations)

    # What a game may change.

    def longest_run(self, starts_a_column: bool) -> int:
        """How many cards may move together."""
        return len(self.deck)

    def can_deal(self) -> bool:
        """Whether X may deal now."""
        return bool(self.stock or (self.waste and self.redeals_left()))

    # What follows from the declaration.

    def redeals_left(self) -> int:
        """With endless passes it is below zero."""
        passes = self.stock_rule.passes if self.stock_rule else 1
        return passes - 1 - self.redeals

    def pile_of(self, card: int) -> int:
        for number in range(len(self.piles)):
            if card in self.piles[number]:
                return number
        return NO_PILE

    def first_free(self, source: int) -> int:
        """The index in a pile from which its cards may be taken."""
        pile, kind = self.piles[source], self.kinds[source]
        if (
            not pile
            or kind == STOCK
            or (kind == FOUNDATION and not self.foundation_rule.gives_back)
        ):
            return len(pile)
        at = len(pile) - 1
        if kind == COLUMN:
            hidden, moves_with = self.hidden[source], self.column_rule.moves_with
            while at > hidden and pile[at - 1] % PACK in moves_with[pile[at] % PACK]:
                at -= 1
        return at

    def foundation_for(self, card: int, count: int = 1) -> int:
        """The index in `foundations` of the one that takes these cards, or NO_PILE."""
        foundations = self.foundations
        if self.foundation_rule.whole_suits:
            return foundations.index([]) if count == KING else NO_PILE
        number = card // KING % 4  # Its suit. This is called too often, and too deep, for a call.
        while count == 1 and number < len(foundations):
            if len(foundations[number]) == card % KING:
                return number
            number += 4
        return NO_PILE

    def goes_up(self, card: int) -> bool:
        return self.foundation_for(card) != NO_PILE

    def is_safe(self, card: int) -> bool:
        """Whether no column could need it, as all that could lie on it is up, or is an ace."""
        face, homes = card % PACK, self.column_rule.homes
        for number, foundation in enumerate(self.foundations):
            ace = number % 4 * KING
            for other in range(ace + (len(foundation) or 1), ace + KING):
                if face in homes[other]:
                    return False
        return True

    def tops(self) -> list[int]:
        """The last card of each column, as if all were of the first deck, or NO_CARD."""
        return [column[-1] % PACK if column else NO_CARD for column in self.columns]

    def homes_of(self, card: int) -> tuple[int, ...]:
        """The `tops` that accept it."""
        return self.column_rule.homes[card % PACK]

    def fits(self, card: int, to: int) -> bool:
        return self.tops()[to] in self.homes_of(card)

    def places_for(self, source: int, at: int, tops: list[int]) -> list[int]:
        """Where a card that is free may go, with those that lie on it."""
        card, count = self.piles[source][at], len(self.piles[source]) - at
        kind, places = self.kinds[source], []
        if kind != FOUNDATION and self.foundation_for(card, count) != NO_PILE:
            places.append(UP)
        for home in self.homes_of(card):
            if home in tops and (count == 1 or count <= self.longest_run(home == NO_CARD)):
                for to in range(tops.index(home), len(tops)):
                    if tops[to] == home and to != source:
                        places.append(to)
        if count == 1 and kind != CELL and [] in self.cells:
            places.append(TO_A_CELL)
        return places

    def destinations(self, card: int) -> list[int]:
        """Every place to which it may go: UP, then columns from the left, and then TO_A_CELL."""
        source = self.pile_of(card)
        if source == NO_PILE or self.piles[source].index(card) < self.first_free(source):
            return []
        places = self.places_for(source, self.piles[source].index(card), self.tops())
        return sorted(places, key=lambda to: -1 if to == UP else to)

    def is_legal(self, move: int) -> bool:
        card, to = card_of(move), where_to(move)
        return move == move_of(card, to) and to in self.destinations(card)

    def pile_for(self, move: int) -> int:
        """The one to which a legal move goes."""
        card, to = card_of(move), where_to(move)
        if to == UP:
            count = KING if self.foundation_rule.whole_suits else 1
            return self.kinds.index(FOUNDATION) + self.foundation_for(card, count)
        return self.kinds.index(CELL) + self.cells.index([]) if to == TO_A_CELL else to

    def cards_left(self) -> int:
        return len(self.deck) - sum(map(len, self.foundations))

    def is_won(self) -> bool:
        return not self.cards_left()

    def is_at(self, other: Any) -> bool:
        """Whether that game's cards lie as these do, with as many passes to come."""
        is_the_same_pass = self.redeals == other.redeals or self.redeals_left() < 0
        return is_the_same_pass and (self.piles, self.hidden) == (other.piles, other.hidden)

    def go_to(self, other: Any) -> None:
        """Lay the cards out as that game's are."""
        for pile, theirs in zip(self.piles, other.piles):
            pile[:] = theirs
        self.hidden[:], self.redeals = other.hidden, other.redeals
