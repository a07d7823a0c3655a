"""How Pyramid's challenges were chosen. docs/solver.md gives the method."""

from pocketdeck.games.pyramid import bank
from pocketdeck.solitaire.bank import GRADES
from pocketdeck.solitaire.cards import deck_for
from pocketdeck_host.pyramid.player import Player


def candidates() -> list[int]:
    return [bank.deal_at(grade, at) for grade in GRADES for at in range(bank.BANK.size())]


def measure(deal: int, trials: int, seed: int) -> float:
    """The share of its games that the bank's simulated player loses."""
    return 1 - Player(deck_for(deal), True, seed + deal).wins(trials) / trials
