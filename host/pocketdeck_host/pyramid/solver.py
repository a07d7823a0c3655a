"""An exact solver for Pyramid, under either redeal.

Both passes through the stock are laid end to end as one row of cards, the track. A position is the
cards that are left, and how far along the track the dealing has gone. From each, the search tries
every match that can be reached. Four facts let it leave most positions out:

- Dealing only moves forward, so cards that lose from one slot lose from every later one.
- A king in a pile needs no partner, and can go whenever it is in the way. The track has none.
- A playable king, or the last pair of a family, takes no other card's partner, so it goes at once.
- If a family could not leave the pyramid even with all other ranks gone and every card of the piles
  playable, the position is lost.

A slot is a place on the track, and a family is the eight cards of two ranks that add to 13.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache

from pocketdeck.games.pyramid.cards import PYRAMID_SIZE, redeal_order
from pocketdeck.games.pyramid.rules import COLUMN, COVERS, PASSES, ROW, Pyramid, match
from pocketdeck.solitaire.cards import KING, value
from pocketdeck.solitaire.rules import DEAL, NO_CARD

TABLE_LIMIT = 500_000  # The most lost positions that are remembered.
PROGRESS_STEP = 10_000  # Positions, from one report of progress to the next.

_PYRAMID = (1 << PYRAMID_SIZE) - 1
# For each place, the bits of all the places that must be cleared before it.
_BELOW = [
    sum(
        1 << other
        for other in range(place + 1, PYRAMID_SIZE)
        if abs(COLUMN[other] - COLUMN[place]) <= ROW[other] - ROW[place]
    )
    for place in range(PYRAMID_SIZE)
]

Progress = Callable[[int], None]
# Two slots (the same for a king), and the slot that the waste's top must reach before they match.
_Step = tuple[int, int, int]


def solve(
    game: Pyramid, progress: Progress | None = None, table_limit: int = TABLE_LIMIT
) -> list[int] | None:
    """The moves that win `game` from where it stands, or None if none do. It is left unchanged.

    `progress` is called now and then with the number of positions searched. At most `table_limit`
    lost positions are remembered; a smaller table costs time and never changes the answer.
    """
    search = _Search(game, progress, table_limit)
    steps = search.run()
    if steps is None:
        return None
    trial = deepcopy(game)
    for first, second, _ in steps:
        _play_towards(trial, search.cards[first], search.cards[second])
    return trial.moves[len(game.moves) :]


def _play_towards(game: Pyramid, first: int, second: int) -> None:
    """Deal until the two cards can be matched, and match them."""
    while True:
        places = {game.card_at(place): place for place in game.playable()}
        if first in places and second in places:
            game.play(match(places[first], places[second]))
            return
        kings = [
            place for card, place in places.items() if place >= PYRAMID_SIZE and value(card) == KING
        ]
        if not game.play(match(kings[0], kings[0]) if kings else DEAL):
            raise AssertionError("the solver's track disagrees with the rules")


@cache
def uncovered(standing: int) -> tuple[int, ...]:
    """The playable places of a pyramid, lowest row first. It has only 1,430 shapes."""
    return tuple(
        place
        for place in reversed(range(PYRAMID_SIZE))
        if standing >> place & 1 and not standing & COVERS[place]
    )


class LostTable:
    """The earliest slot from which each set of cards is known to lose.

    When full it forgets its older half, which can only cause a position to be searched again.
    """

    def __init__(self, limit: int) -> None:
        self._half = max(1, limit // 2)
        self._newer: dict[int, int] = {}
        self._older: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self._newer) + len(self._older)

    def has(self, left: int, top: int) -> bool:
        earliest = self._newer.get(left) or self._older.get(left)
        return earliest is not None and earliest <= top

    def add(self, left: int, top: int) -> None:
        if len(self._newer) >= self._half:
            self._older, self._newer = self._newer, {}
        self._newer[left] = top


class _Search:
    """Slots 0 to 27 are the pyramid and the rest the track. `left` has a bit for each full slot."""

    def __init__(self, game: Pyramid, progress: Progress | None, table_limit: int) -> None:
        waste = [card for card in game.waste if value(card) != KING]
        stock = [card for card in reversed(game.stock) if value(card) != KING]
        # A gap never goes and never matches. It stands for an empty pile.
        track = [NO_CARD, *waste, *stock]
        if game.pass_number < PASSES:
            order = redeal_order(game.deck, game.shuffled)
            track += [NO_CARD, *(card for card in order if card in track)]
        self.cards = [game.card_at(place) for place in range(PYRAMID_SIZE)] + track
        self._values = [0 if card == NO_CARD else value(card) for card in self.cards]
        # Removing a card empties its slots in both passes.
        bits: dict[int, int] = {}
        family_bits = [0] * (KING + 1)
        for slot, (card, worth) in enumerate(zip(self.cards, self._values, strict=True)):
            if worth:
                bits[card] = bits.get(card, 0) | 1 << slot
                family_bits[worth] |= 1 << slot
                family_bits[KING - worth] |= 1 << slot
        self._bits = [bits.get(card, 0) for card in self.cards]
        self._families = [family_bits[worth] for worth in self._values]
        self._first_left = game.standing | ((1 << len(track)) - 1) << PYRAMID_SIZE
        self._first_top = PYRAMID_SIZE + len(waste)
        self._clearable: dict[int, bool] = {}
        self._lost = LostTable(table_limit)
        self._progress = progress
        self._positions = 0

    def run(self) -> list[_Step] | None:
        left = self._first_left
        for slot, worth in enumerate(self._values):
            if 0 < worth < KING and not self._can_clear(left & self._families[slot]):
                return None
        return self._win(left, self._first_top)

    def _win(self, left: int, top: int) -> list[_Step] | None:
        if not left & _PYRAMID:
            return []
        self._positions += 1
        if self._progress and not self._positions % PROGRESS_STEP:
            self._progress(self._positions)
        bits = self._bits
        for step in self._steps(left, top):
            first, second, reached = step
            after = left & ~(bits[first] | bits[second])
            after_top = (after & (2 << reached) - 1).bit_length() - 1
            if self._lost.has(after, after_top):
                continue
            if first == second or self._can_clear(after & self._families[first]):
                rest = self._win(after, after_top)
                if rest is not None:
                    return [step, *rest]
        self._lost.add(left, top)
        return None

    def _steps(self, left: int, top: int) -> list[_Step]:
        """The matches worth trying, likeliest first."""
        values, bits, families = self._values, self._bits, self._families
        steps: list[_Step] = []
        wanting: dict[int, list[int]] = {}
        for place in uncovered(left & _PYRAMID):
            worth = values[place]
            if worth == KING:
                return [(place, place, top)]
            for other in wanting.get(worth, ()):
                steps.append((other, place, top))
            wanting.setdefault(KING - worth, []).append(place)
        pile_pairs = []
        unseen = left
        previous = top
        for slot in range(top, len(values)):
            if not left >> slot & 1:
                continue
            worth = values[slot]
            if worth in wanting and unseen >> slot & 1:
                unseen ^= bits[slot]  # Its turn in the second pass could only be worse.
                for place in wanting[worth]:
                    steps.append((place, slot, previous))
            if worth + values[previous] == KING:
                pile_pairs.append((previous, slot, previous))
            previous = slot
        steps += pile_pairs
        for step in steps:
            first, second, reached = step
            if reached == top and left & families[first] == bits[first] | bits[second]:
                return [step]
        return steps

    def _can_clear(self, family: int) -> bool:
        """Whether a family's pyramid cards could all go, were every pile card always at hand."""
        known = self._clearable.get(family)
        if known is None:
            known = self._clearable[family] = not family & _PYRAMID or any(
                self._can_clear(family & ~pair) for pair in self._free_pairs(family)
            )
        return known

    def _free_pairs(self, family: int) -> Iterator[int]:
        free = [
            slot
            for slot in range(family.bit_length())
            if family >> slot & 1 and (slot >= PYRAMID_SIZE or not family & _BELOW[slot])
        ]
        for first in free:
            for second in free:
                if (
                    first < min(second, PYRAMID_SIZE)
                    and self._values[first] != self._values[second]
                ):
                    yield self._bits[first] | self._bits[second]
