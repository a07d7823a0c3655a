"""The challenges are spread through the bank, in the order of how often its player loses them."""

from pocketdeck.games.freecell.workshop.bank import GRADERS
from pocketdeck.solitaire.workshop.grading import deals_in

TRIALS = 6, 60
_BANK, _GRADER = next(iter(GRADERS.items()))


def candidates() -> list[int]:
    return deals_in(_BANK)


def measure(deal: int, trials: int, seed: int) -> float:
    return 1 - _GRADER.wins(deal, trials, seed + 1) / trials
