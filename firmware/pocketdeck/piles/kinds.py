"""What a game declares: each kind of pile, with what it accepts and releases, and the scoring."""

from pocketdeck.compat import Callable
from pocketdeck.solitaire.cards import BLACK, KING, PACK, RED, suit, value
from pocketdeck.solitaire.rules import NO_CARD

COLUMN, STOCK, WASTE, CELL, FOUNDATION = range(5)  # The kinds of pile, as in a game's `kinds`.
ENDLESS = 0  # In place of a number of passes.


def cards_of(its_value: int, suits: tuple[int, ...]) -> tuple[int, ...]:
    """The cards of one value in these suits. There are none above a king or below an ace."""
    cards: tuple[int, ...] = ()
    for each in suits if 1 <= its_value <= KING else ():
        cards += (KING * each + its_value - 1,)
    return cards


# A way of building takes a card, and gives all the cards on which that one may lie.


def down_in_alternate_colours(card: int) -> tuple[int, ...]:
    """The cards on which this one may lie: one higher, and of the other colour."""
    return cards_of(value(card) + 1, BLACK if suit(card) in RED else RED)


def down_in_suit(card: int) -> tuple[int, ...]:
    """The card that is one higher, of the same suit."""
    return cards_of(value(card) + 1, (suit(card),))


def down_in_any_suit(card: int) -> tuple[int, ...]:
    """The four cards that are one higher."""
    return cards_of(value(card) + 1, BLACK + RED)


class Columns:
    def __init__(
        self,
        count: int,
        builds: Callable[[int], tuple[int, ...]],
        runs: "Callable[[int], tuple[int, ...]] | None" = None,
        kings_only: bool = False,
    ) -> None:
        """Cards move together if they lie as in `runs`, which is usually as the column `builds`.

        An empty column takes any card, or `kings_only`.
        """
        if not 1 <= count <= 10:
            raise ValueError("a game may have up to ten columns")
        self.count = count
        self.kings_only = kings_only
        # For each card: those that it may lie on, with NO_CARD if it may start a column.
        self.homes: list[tuple[int, ...]] = []
        self.moves_with = [] if runs else self.homes
        alike: dict[tuple[int, ...], tuple[int, ...]] = {}  # Equal ones share their room.
        for card in range(PACK):
            homes = builds(card) + (() if kings_only and value(card) < KING else (NO_CARD,))
            self.homes.append(alike.setdefault(homes, homes))
            if runs:
                self.moves_with.append(runs(card))


class Foundations:
    def __init__(self, gives_back: bool = False, whole_suits: bool = False) -> None:
        """There are four for each deck, and each goes up by suit from the ace.

        With `whole_suits` they take only a whole run from the king down, which goes by itself.
        """
        self.gives_back = gives_back
        self.whole_suits = whole_suits


class Stock:
    def __init__(self, draw: int = 1, passes: int = ENDLESS, has_a_waste: bool = True) -> None:
        """It turns `draw` cards onto its waste. If it has none, it deals a card to each column."""
        self.draw = draw
        self.passes = passes
        self.has_a_waste = has_a_waste


class Scoring:
    def __init__(
        self,
        start: int = 0,
        up: int = 0,
        back: int = 0,
        from_the_waste: int = 0,
        turned: int = 0,
        other_move: int = 0,
    ) -> None:
        """The points for a move up to a foundation, back from one, from the waste, or any other.

        A score never falls below 0, unless it starts there.
        """
        self.start = start
        self._up = up
        self._back = back
        self._from_the_waste = from_the_waste
        self._turned = turned
        self._other_move = other_move

    def after(self, score: int, source: int, target: int, turns: bool) -> int:
        """`source` and `target` are kinds of pile."""
        score += self._turned * turns
        if target == FOUNDATION:
            score += self._up
        elif source == FOUNDATION:
            score += self._back
        else:
            score += self._from_the_waste if source == WASTE else self._other_move
        return score if self.start < 0 else max(0, score)
