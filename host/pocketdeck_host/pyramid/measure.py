"""Measures the bank's grades and the hint's reach, for the figures in docs/solver.md."""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import mean

from pocketdeck.games.pyramid import bank
from pocketdeck.games.pyramid.coach import advise
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.rng import LAST_DEAL
from pocketdeck.solitaire.bank import GRADES
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.pyramid.player import Player
from pocketdeck_host.pyramid.solver import solve

_LONGEST_OPENING = 35


def hint(game: Pyramid, deal: int) -> tuple[int, bool]:
    *_, advice = advise(game, bank.winning_line(deal, game.shuffled))
    assert advice is not None
    return advice


def measure_grade(grade: str, count: int) -> str:
    """Win rates in games that played no part in the grading."""
    deals = _banked(grade)[:count]
    rates, greedy_wins = [], []
    for deal in deals:
        for shuffled in (False, True):
            rates.append(Player(deck_for(deal), shuffled, seed=deal + LAST_DEAL).wins(200) / 200)
            random = Random(deal)
            greedy_wins += [_greedy_wins(deal, shuffled, random) for _ in range(5)]
    return (
        f"{grade}: the simulated player wins {mean(rates):.1%} (from {min(rates):.1%} to "
        f"{max(rates):.1%}); a player who takes every match wins {mean(greedy_wins):.1%}"
    )


def measure_hints(label: str, deals: list[int], count: int) -> str:
    """Hints in winnable positions that the simulated player reached, off any banked line."""
    proved = won = retracted = total = 0
    for _, (deal, game) in zip(range(count), _winnable_positions(deals), strict=False):
        verdicts = []
        while not (game.is_won() or game.is_lost()):
            move, wins = hint(game, deal)
            verdicts.append(wins)
            game.play(move)
        total += 1
        proved += verdicts[0]
        won += game.is_won()
        retracted += verdicts != sorted(verdicts) or (verdicts[-1] and not game.is_won())
    return (
        f"{label}: of {total} winnable positions, the hint proves a win in {proved / total:.0%}; "
        f"following every hint wins {won / total:.0%}; {retracted} promises broken"
    )


def _banked(grade: str) -> list[int]:
    return [bank.deal_at(grade, index) for index in range(bank.BANK.size())]


def _greedy_wins(deal: int, shuffled: bool, random: Random) -> bool:
    game = Pyramid(deck_for(deal), shuffled)
    while game.play(random.choice(game.matches() or [DEAL])):
        pass
    return game.is_won()


def _winnable_positions(deals: list[int]) -> Iterator[tuple[int, Pyramid]]:
    for index, deal in enumerate(deals):
        game = Pyramid(deck_for(deal), shuffled=bool(index % 2))
        moves: list[int] = []
        Player(game.deck, game.shuffled, seed=deal + LAST_DEAL).play(moves)
        for move in moves[: Random(deal).randrange(min(len(moves), _LONGEST_OPENING))]:
            game.play(move)
        if not _is_on_banked_line(game, deal) and solve(game):
            yield deal, game


def _is_on_banked_line(game: Pyramid, deal: int) -> bool:
    other = Pyramid(game.deck, game.shuffled)
    for move in bank.winning_line(deal, game.shuffled) or ():
        if (other.standing, other.stock, other.waste) == (game.standing, game.stock, game.waste):
            return True
        other.play(move)
    return False


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measure the bank's grades and the hint's reach.")
    parser.add_argument("--count", type=int, default=512, help="the most deals for each figure")
    count = max(1, parser.parse_args(words).count)
    for grade in GRADES:
        print(measure_grade(grade, count), flush=True)
    for grade in GRADES:
        print(measure_hints(grade, _banked(grade), count), flush=True)
    print(measure_hints("not banked", list(range(500_000, 500_000 + 3 * count)), count))


if __name__ == "__main__":
    main()
