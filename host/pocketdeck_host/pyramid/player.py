"""The simulated player whose rate of winning grades a deal.

It never looks ahead. It removes any king, and otherwise takes one of the matches on offer at
random. One time in `OVERLOOKS` it misses them and deals instead, as people do; without that, most
deals would have just one outcome. It plays on bare values, many times faster than `rules.Pyramid`.
"""

from random import Random

from pocketdeck.games.pyramid.cards import PYRAMID_SIZE, redeal_order
from pocketdeck.games.pyramid.rules import STOCK, WASTE, match
from pocketdeck.solitaire.cards import KING, value
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.pyramid.solver import uncovered

OVERLOOKS = 10

_FULL_PYRAMID = (1 << PYRAMID_SIZE) - 1
_VALUES = [value(card) for card in range(52)]

_Pair = tuple[int, int]


class Player:
    def __init__(self, deck: list[int], shuffled: bool, seed: int) -> None:
        self._deck = deck
        self._second_pass = redeal_order(deck, shuffled)[::-1]
        # Python promises the same sequence in every version for `random()` alone.
        self._random = Random(seed).random
        self._shapes: dict[int, tuple[list[_Pair], list[list[int]]]] = {}

    def wins(self, games: int) -> int:
        return sum(self.play() for _ in range(games))

    def play(self, moves: list[int] | None = None) -> bool:
        """Play one game and say whether it was won. Its moves are added to `moves`."""
        random = self._random
        standing = _FULL_PYRAMID
        stock = self._deck[PYRAMID_SIZE:][::-1]
        waste: list[int] = []
        can_redeal = True
        while standing:
            pairs, partners = self._shapes.get(standing) or self._survey(standing)
            on_stock = _VALUES[stock[-1]] if stock else 0
            on_waste = _VALUES[waste[-1]] if waste else 0
            if partners[0]:
                first = second = partners[0][0]
            elif on_stock == KING:
                first = second = STOCK
            elif on_waste == KING:
                first = second = WASTE
            else:
                offers = pairs.copy()
                for place in partners[on_stock]:
                    offers.append((place, STOCK))
                for place in partners[on_waste]:
                    offers.append((place, WASTE))
                if on_stock + on_waste == KING:
                    offers.append((STOCK, WASTE))
                can_deal = stock or (waste and can_redeal)
                if can_deal and (not offers or random() * OVERLOOKS < 1):
                    if stock:
                        waste.append(stock.pop())
                    else:
                        stock = [card for card in self._second_pass if card in waste]
                        waste, can_redeal = [], False
                    if moves is not None:
                        moves.append(DEAL)
                    continue
                if not offers:
                    return False
                first, second = offers[int(random() * len(offers))]
            if moves is not None:
                moves.append(match(first, second))
            standing &= ~(1 << first | 1 << second)
            if STOCK in (first, second):
                stock.pop()
            if second == WASTE:
                waste.pop()
        return True

    def _survey(self, standing: int) -> tuple[list[_Pair], list[list[int]]]:
        """A shape's own pairs, and for each value the places that would make it up to 13."""
        pairs: list[_Pair] = []
        partners: list[list[int]] = [[] for _ in range(KING + 1)]
        for place in uncovered(standing):
            worth = _VALUES[self._deck[place]]
            pairs += [(other, place) for other in partners[worth]]
            partners[KING - worth].append(place)
        self._shapes[standing] = pairs, partners
        return pairs, partners
