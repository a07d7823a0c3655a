"""Makes the bank of winnable deals. `pocketdeck.games.pyramid.bank` describes the file.

Deals are tried in order from 1, and every random choice is seeded by the deal's number, so each
run writes the same bytes.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from pocketdeck.games.pyramid import bank
from pocketdeck.games.pyramid.rules import Pyramid, match, places_of
from pocketdeck.rng import LAST_DEAL
from pocketdeck.solitaire.bank import GRADES
from pocketdeck.solitaire.cards import deck_for
from pocketdeck_host.pyramid.player import Player
from pocketdeck_host.pyramid.solver import solve

DEALS_A_GRADE = 512
GAMES = 400
# The least and most of those games that the simulated player may win, under each redeal. Even a
# hard deal is won now and then, so none depends on a line that only a search would find.
WINS = {"easy": (200, 400), "medium": (60, 120), "hard": (2, 16)}
# A deal is dropped early if the first games are won at less than half the rate that is needed.
SCREENING_GAMES = 40
REDEALS = (False, True)


def grade_of(deal: int, grades: list[str]) -> str | None:
    """Which of `grades` the deal earns under both redeals, if any."""
    deck = deck_for(deal)
    for shuffled in REDEALS:
        player = Player(deck, shuffled, seed=deal)
        wins = player.wins(SCREENING_GAMES)
        grades = [name for name in grades if wins >= WINS[name][0] * SCREENING_GAMES // GAMES // 2]
        if grades:
            wins += player.wins(GAMES - SCREENING_GAMES)
            grades = [name for name in grades if WINS[name][0] <= wins <= WINS[name][1]]
        if not grades:
            return None
    return grades[0]


def graded_deals(size: int) -> Iterator[tuple[str, int]]:
    """The first `size` deals of each grade, in order of number."""
    needed = dict.fromkeys(GRADES, size)
    for deal in range(1, LAST_DEAL + 1):
        grades = [name for name in GRADES if needed[name]]
        if not grades:
            return
        grade = grade_of(deal, grades)
        if grade:
            needed[grade] -= 1
            yield grade, deal
    raise ValueError(f"there are not {size} deals of each grade")


def packed_line(deal: int, shuffled: bool) -> bytes:
    """The solver's win as bits, proved by playing it through the rules."""
    game = Pyramid(deck_for(deal), shuffled)
    packed = length = 0
    for move in solve(game) or []:
        choices = bank.choices(game)
        first, second = places_of(move)
        index = choices.index(move if move in choices else match(second, first))
        packed |= index << length
        length += (len(choices) - 1).bit_length()
        game.play(choices[index])
    if not game.is_won():
        raise AssertionError(f"the solver cannot win deal {deal}, which the simulated player won")
    return packed.to_bytes((length + 7) // 8, "little")


def make_bank(size: int) -> bytes:
    records: dict[str, list[tuple[int, list[bytes]]]] = {grade: [] for grade in GRADES}
    for grade, deal in tqdm(graded_deals(size), "banking", size * len(records), unit="deal"):
        records[grade].append((deal, [packed_line(deal, shuffled) for shuffled in REDEALS]))
    ordered = [record for grade in GRADES for record in records[grade]]
    width = max(len(line) for _, lines in ordered for line in lines)
    data = size.to_bytes(2, "little") + bytes([width])
    for deal, lines in ordered:
        data += deal.to_bytes(3, "little") + b"".join(line.ljust(width, b"\0") for line in lines)
    return data


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Make the bank of winnable Pyramid deals.")
    parser.add_argument("--size", type=int, default=DEALS_A_GRADE, help="deals in each grade")
    parser.add_argument("--out", type=Path, default=Path(bank.BANK.path), help="the file to write")
    arguments = parser.parse_args(words)
    if not 1 <= arguments.size <= 0xFFFF:
        parser.error("--size must be from 1 to 65535")
    data = make_bank(arguments.size)
    arguments.out.write_bytes(data)
    print(f"wrote {len(data)} bytes to {arguments.out}")


if __name__ == "__main__":
    main()
