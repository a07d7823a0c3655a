"""Makes the banks of the games that have a `workshop/bank.py`, and tries each with fresh chance."""

from pathlib import Path

from pocketdeck.solitaire.bank import GRADES
from pocketdeck_host.sources.workshops import workshops

_FRESH_SEED, _FRESH_TRIALS = 1_000_000, 3

if __name__ == "__main__":
    for _, module in workshops("bank"):
        for bank, grader in module.GRADERS.items():
            grader.write(Path(bank.path))
            for grade, name in enumerate(GRADES):
                deals = [bank.deal_at(grade, index) for index in range(bank.size())]
                wins = sum(grader.wins(deal, _FRESH_TRIALS, _FRESH_SEED) for deal in deals)
                print(
                    f"{bank.path}: {name}, won {wins / _FRESH_TRIALS / len(deals):.0%}", flush=True
                )
