"""The deck and the table. A plain shuffle cannot keep the rules' promises, so the dealer chooses.

It deals the top three cards whenever they will do, and otherwise the nearest three that will.
"""

from pocketdeck.games.set import numbers
from pocketdeck.games.set.cards import completions, feature, third
from pocketdeck.rng import Random


class Dealer:
    def __init__(self, deal: int, features: int) -> None:
        self.random = Random(deal)
        self.features = features
        self.pack = list(range(81))
        if features == 3:
            constant, value = self.random.below(4), self.random.below(3)
            self.pack = [card for card in self.pack if feature(card, constant) == value]
        self.table: list[int] = []
        self.deck: list[int] = []  # Top card first.
        self.owed = 0  # Tables without a SET that were rolled, and not yet dealt.

    def lay_table(self) -> None:
        """The opening table, which always has a SET."""
        deck = self.deck = self.pack[:]
        self.random.shuffle(deck)
        # With a SET at the bottom, there is nearly always a choice that gives one.
        bottom = third(deck[-1], deck[-2])
        deck.remove(bottom)
        deck.append(bottom)
        size = numbers.TABLE_SIZE[self.features]
        self.table, self.deck = deck[:size], deck[size:]
        self.deck[0:0] = self.table[-3:]
        self.refill((size - 3, size - 2, size - 1))

    def lay_puzzle(self) -> None:
        """Draw all but one card, then look for a last one that makes the count come out.

        About two tries in five succeed, against one in 43 for a whole table drawn blind.
        """
        size, wanted = numbers.TABLE_SIZE[self.features], numbers.PUZZLE_SETS[self.features]
        pack, below = self.pack[:], self.random.below
        while True:
            for index in range(size - 1):
                other = index + below(len(pack) - index)
                pack[index], pack[other] = pack[other], pack[index]
            table = pack[: size - 1]
            counts = completions(table)
            short = wanted - sum([counts[card] for card in table]) // 3
            fitting = [card for card in pack[size - 1 :] if counts[card] == short]
            if fitting:
                table.insert(below(size), fitting[below(len(fitting))])
                self.table = table
                return

    def reshuffle(self) -> None:
        self.deck = [card for card in self.pack if card not in self.table]
        self.random.shuffle(self.deck)

    def roll(self, chance: int) -> None:
        """Owe a table with no SET, `chance` times in 10,000."""
        if self.random.below(10_000) < chance:
            self.owed += 1

    def refill(self, slots: tuple[int, ...], may_have_no_set: bool = False) -> None:
        """Replace three cards. The others keep their places."""
        table, deck = self.table, self.deck
        kept = [table[slot] for slot in range(len(table)) if slot not in slots]
        counts = completions(kept)
        dealt = None
        if any([counts[card] for card in kept]):  # noqa: C419 - a generator is slower here.
            dealt = deck[:3]
        elif may_have_no_set and self.owed:
            dealt = _avoiding_sets(kept, [card for card in deck if not counts[card]], 3)
            if dealt:
                self.owed -= 1
        dealt = dealt or _making_a_set(kept, counts, deck)
        if not dealt:
            # No three of the deck will do, so one of them changes places with a discarded card.
            deck[2] = next(card for card in self.pack if counts[card] and card not in table)
            dealt = deck[:3]
        for slot, card in zip(slots, dealt):
            deck.remove(card)
            table[slot] = card


def _making_a_set(kept: list[int], counts: bytearray, deck: list[int]) -> "list[int] | None":
    for last in range(len(deck)):
        card = deck[last]
        needed = [card] if counts[card] else None
        for other in deck[:last]:
            completing = third(card, other)
            if not needed and completing in kept:
                needed = [other, card]
            elif not needed and completing in deck[:last]:
                needed = [other, completing, card]
        if needed:
            if last < 3:
                return deck[:3]
            return [top for top in deck[:3] if top not in needed][: 3 - len(needed)] + needed
    return None


def _avoiding_sets(kept: list[int], harmless: list[int], needed: int) -> "list[int] | None":
    """`needed` of the `harmless` cards, none of which completes a pair of `kept`."""
    if needed == 1:
        return harmless[:1] or None
    for index, card in enumerate(harmless):
        barred = [third(card, other) for other in kept]
        rest = [other for other in harmless[index + 1 :] if other not in barred]
        found = _avoiding_sets(kept + [card], rest, needed - 1)
        if found:
            return [card] + found
    return None
