"""Grades deals by a simulated player, proves a win for each, and writes a bank."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from pocketdeck.solitaire.bank import GRADES, Bank

DEALS_A_GRADE = 300
_TRIALS = 12
_WINS = (range(11, 13), range(3, 9), range(1))  # Of those trials, for each grade.
_LONGEST_GAME = 400
MOST_FORKS, MOST_CHOICES = 63, 4  # What one byte can say.


@dataclass
class Grader:
    dealt: Callable[[int], Any]  # Makes the game of a deal number.
    choose: Callable[[Any, Random], int | None]  # The player's move, or None as it gives up.
    position: Callable[[Any], Hashable]
    width: int  # The most departures that a line may have.
    budget: int  # Positions, in the search for one.

    def wins(self, deal: int, trials: int, seed: int) -> int:
        return sum(self._plays(deal, Random(f"{seed} {deal} {trial}")) for trial in range(trials))

    def write(self, path: Path) -> None:
        """The lowest deal numbers that fit each grade."""
        found: list[list[bytes]] = [[] for _ in GRADES]
        for deal in count(1):
            wanted = [grade for grade, deals in enumerate(found) if len(deals) < DEALS_A_GRADE]
            if not wanted:
                break
            grade = self._grade(deal, wanted)
            if grade is not None and (line := self.line(deal)) is not None:
                found[grade].append(deal.to_bytes(3, "little") + line.ljust(self.width, b"\0"))
        header = DEALS_A_GRADE.to_bytes(2, "little") + bytes([self.width])
        path.write_bytes(header + b"".join(record for deals in found for record in deals))

    def line(self, deal: int) -> bytes | None:
        """With as few departures from the simple player as will do."""
        left = [self.budget]
        for departures in range(self.width + 1):
            if (line := self._search(self.dealt(deal), departures, {}, left)) is not None:
                return line
        return None

    def _plays(self, deal: int, chance: Random) -> bool:
        game = self.dealt(deal)
        while not game.is_decided() and game.depth() < _LONGEST_GAME:
            if (move := self.choose(game, chance)) is None:
                break
            game.play(move)
        return bool(game.is_decided())

    def _grade(self, deal: int, wanted: list[int]) -> int | None:
        """It stops as soon as no grade that is wanted can come of the trials."""
        wins = 0
        for trial in range(_TRIALS):
            wins += self._plays(deal, Random(f"0 {deal} {trial}"))
            most = wins + _TRIALS - 1 - trial
            wanted = [each for each in wanted if wins <= _WINS[each][-1] and most >= _WINS[each][0]]
            if not wanted:
                return None
        return wanted[0]

    def _search(
        self, game: Any, departures: int, tried: dict[Hashable, int], left: list[int]
    ) -> bytes | None:
        """Leaves the game as it found it, unless it wins."""
        depth, forks = game.depth(), 0
        while left[0] > 0 and not game.is_decided() and game.depth() < _LONGEST_GAME:
            left[0] -= 1
            position, moves = self.position(game), game.choices()
            if not moves or tried.get(position, -1) >= departures:
                break
            tried[position] = departures
            may_depart = departures and forks <= MOST_FORKS
            for choice in range(1, min(len(moves), MOST_CHOICES) if may_depart else 0):
                game.play(moves[choice])
                if (rest := self._search(game, departures - 1, tried, left)) is not None:
                    return departure(forks, choice) + rest
                game.step_back()
            forks += len(moves) > 1
            game.play(moves[0])
        if game.is_decided():
            return b""
        while game.depth() > depth:
            game.step_back()
        return None


def departure(forks: int, choice: int) -> bytes:
    """After so many forks, the line makes this choice and not the first."""
    return bytes([forks << 2 | choice])


def deals_in(bank: Bank) -> list[int]:
    return [bank.deal_at(grade, at) for grade in range(len(GRADES)) for at in range(bank.size())]
