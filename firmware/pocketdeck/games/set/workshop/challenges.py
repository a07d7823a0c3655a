"""How SET's challenges were chosen. docs/solver.md gives the method."""

from itertools import accumulate, combinations
from random import Random

from pocketdeck.games.set.cards import feature
from pocketdeck.games.set.rules import Puzzle

_LIKENESS = 3  # Each feature that two cards share makes the eye this much likelier to pair them.


def candidates() -> list[int]:
    return list(range(1, 1001))


def measure(deal: int, trials: int, seed: int) -> float:
    """How many pairs a simulated player looks at, on average, before it has found every SET."""
    game = Puzzle(0, 4, deal)
    game.begin()
    table, sets = game.dealer.table, game.open_sets()
    pairs = list(combinations(range(len(table)), 2))
    shared = [sum(feature(table[a], n) == feature(table[b], n) for n in range(4)) for a, b in pairs]
    weights = list(accumulate(_LIKENESS**count for count in shared))
    set_of = {pair: slots for slots in sets for pair in combinations(slots, 2)}
    random, looks = Random(seed + deal), 0
    for _ in range(trials):
        unfound = set(sets)
        while unfound:
            for pair in random.choices(pairs, cum_weights=weights, k=16):
                looks += bool(unfound)
                unfound.discard(set_of.get(pair, (0, 0, 0)))
    return looks / trials
