"""Chooses the 100 challenges of each game, and puts them in order from easy to hard.

The numbers are public, so the files must never change. This is kept to show how they were made:
`python -m pocketdeck_host.challenges` makes them again, compares them, and measures the order
with fresh chance. Each game's `workshop/challenges.py` has its `candidates` and its `measure`.
"""

from collections.abc import Callable, Iterable
from statistics import correlation, mean

from pocketdeck.saving.save_format import CHALLENGES
from pocketdeck.shell.game.cartridge import DEAL_BYTES
from pocketdeck_host.sources.places import PACKAGE
from pocketdeck_host.sources.workshops import workshops

Measure = Callable[[int, int, int], float]  # Of a deal, by so many trials, with this seed.

_TRIALS = 100, 2000  # For the rough measure and the fine one, unless a game has its own TRIALS.
_FRESH_SEED = 1_000_000


def choose(
    candidates: Iterable[int], measure: Measure, trials: tuple[int, int] = _TRIALS
) -> list[int]:
    """Evenly spaced among the candidates by a rough measure, and then sorted by a fine one."""
    ranked = sorted(candidates, key=lambda deal: measure(deal, trials[0], 0))
    chosen = [ranked[index * (len(ranked) - 1) // (CHALLENGES - 1)] for index in range(CHALLENGES)]
    return sorted(chosen, key=lambda deal: measure(deal, trials[1], 0))


def shipped(game: str) -> list[int]:
    data = (PACKAGE / "games" / game / "challenges.bin").read_bytes()
    starts = range(0, len(data), DEAL_BYTES)
    return [int.from_bytes(data[at : at + DEAL_BYTES], "little") for at in starts]


def agreement(figures: list[float]) -> float:
    """Spearman's rank correlation with the order in which they stand."""
    ranks = [sorted(figures).index(figure) for figure in figures]
    return correlation(range(len(figures)), ranks)


def main() -> int:
    differing = 0
    for game, recipe in workshops("challenges"):
        deals, measure = shipped(game), recipe.measure
        trials = getattr(recipe, "TRIALS", _TRIALS)
        is_the_same = choose(recipe.candidates(), measure, trials) == deals
        differing += not is_the_same
        fresh = [measure(deal, trials[1], _FRESH_SEED) for deal in deals]
        print(
            f"{game}: {'the same' if is_the_same else 'DIFFERENT'}; with fresh chance, "
            f"its measure is {mean(fresh[:10]):.3f} for the first ten and "
            f"{mean(fresh[-10:]):.3f} for the last; rank correlation {agreement(fresh):.3f}"
        )
    return differing
