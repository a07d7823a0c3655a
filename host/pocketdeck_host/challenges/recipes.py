"""Chooses the 100 challenges of SET and of Pyramid, and puts them in order from easy to hard.

The numbers are public, so the files must never change. This is kept to show how they were made:
`python -m pocketdeck_host.challenges` makes them again, compares them, and measures the order
with fresh chance. docs/set.md and docs/pyramid.md give the method.
"""

from collections.abc import Callable, Iterable
from itertools import accumulate, combinations
from random import Random
from statistics import correlation, mean

from pocketdeck.games.pyramid import bank
from pocketdeck.games.pyramid.cards import deck_for
from pocketdeck.games.set.cards import feature
from pocketdeck.games.set.rules import Puzzle
from pocketdeck.saving.progress import CHALLENGES
from pocketdeck.shell.game.cartridge import DEAL_BYTES
from pocketdeck_host.pyramid.player import Player
from pocketdeck_host.toolchain.sources import PACKAGE

Measure = Callable[[int, int, int], float]  # Of a deal, by so many trials, with this seed.

_ROUGH_TRIALS, _FINE_TRIALS = 100, 2000
_FRESH_SEED = 1_000_000
_LIKENESS = 3  # Each feature that two cards share makes the eye this much likelier to pair them.


def puzzle_looks(deal: int, trials: int, seed: int) -> float:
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


def pyramid_losses(deal: int, trials: int, seed: int) -> float:
    """The share of its games that the bank's simulated player loses."""
    return 1 - Player(deck_for(deal), True, seed + deal).wins(trials) / trials


def choose(candidates: Iterable[int], measure: Measure) -> list[int]:
    """Evenly spaced among the candidates by a rough measure, and then sorted by a fine one."""
    ranked = sorted(candidates, key=lambda deal: measure(deal, _ROUGH_TRIALS, 0))
    chosen = [ranked[index * (len(ranked) - 1) // (CHALLENGES - 1)] for index in range(CHALLENGES)]
    return sorted(chosen, key=lambda deal: measure(deal, _FINE_TRIALS, 0))


def shipped(game: str) -> list[int]:
    data = (PACKAGE / "games" / game / "challenges.bin").read_bytes()
    starts = range(0, len(data), DEAL_BYTES)
    return [int.from_bytes(data[at : at + DEAL_BYTES], "little") for at in starts]


def recipes() -> dict[str, tuple[list[int], Measure]]:
    banked = [bank.deal_at(grade, at) for grade in bank.GRADES for at in range(bank.size(grade))]
    return {"set": (list(range(1, 1001)), puzzle_looks), "pyramid": (banked, pyramid_losses)}


def agreement(figures: list[float]) -> float:
    """Spearman's rank correlation with the order in which they stand."""
    ranks = [sorted(figures).index(figure) for figure in figures]
    return correlation(range(len(figures)), ranks)


def main() -> int:
    differing = 0
    for game, (candidates, measure) in recipes().items():
        deals = shipped(game)
        is_the_same = choose(candidates, measure) == deals
        differing += not is_the_same
        fresh = [measure(deal, _FINE_TRIALS, _FRESH_SEED) for deal in deals]
        print(
            f"{game}: {'the same' if is_the_same else 'DIFFERENT'}; with fresh chance, "
            f"{measure.__name__} is {mean(fresh[:10]):.3f} for the first ten and "
            f"{mean(fresh[-10:]):.3f} for the last; rank correlation {agreement(fresh):.3f}"
        )
    return differing
