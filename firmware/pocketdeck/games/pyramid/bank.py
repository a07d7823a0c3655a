"""The bank of deals that can be won under both redeals, read from `bank.bin` a few bytes at a time.

docs/solver.md gives the file's format.
"""

from pocketdeck.games.pyramid.cards import deck_for
from pocketdeck.games.pyramid.rules import DEAL, Pyramid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from pocketdeck.saving.records import Records

GRADES = ("easy", "medium", "hard")
PATH = __file__.rsplit(".", 1)[0] + ".bin"

_HEADER_BYTES = 3
_DEAL_BYTES = 3


def size(grade: str) -> int:
    """How many deals `grade` has. At present all have the same number."""
    with open(PATH, "rb") as file:
        return _number(file, 2)


def deal_at(grade: str, index: int) -> int:
    with open(PATH, "rb") as file:
        count, width = _number(file, 2), _number(file, 1)
        if not 0 <= index < count:
            raise IndexError(index)
        return _deal(file, GRADES.index(grade) * count + index, width)


def next_deal(records: "Records", grade: int, entropy: int) -> int:
    """Strides through a grade from a random start, so that none repeats until all have come."""
    count = size(GRADES[grade])
    if records.is_unread():  # An old place in the stride would bring a deal that has been seen.
        return deal_at(GRADES[grade], entropy % count)
    index, stride, left = records.get(f"bank {grade}", 3)[:3]
    if left <= 0:
        index, stride, left = entropy % count, entropy // count % count, count
        while _common_factor(stride, count) != 1:
            stride += 1
    index = (index + stride) % count
    records.put(f"bank {grade}", [index, stride, left - 1])
    return deal_at(GRADES[grade], index)


def winning_line(deal: int, shuffled: bool) -> "Iterator[int] | None":
    """The moves that win a deal from its start, worked out one by one, or None if not banked."""
    with open(PATH, "rb") as file:
        count, width = _number(file, 2), _number(file, 1)
        for grade in range(len(GRADES)):
            low = grade * count
            high = low + count
            while low < high:
                middle = (low + high) // 2
                found = _deal(file, middle, width)
                if found == deal:
                    lines = file.read(2 * width)
                    return _moves(deal, shuffled, lines[width:] if shuffled else lines)
                if found < deal:
                    low = middle + 1
                else:
                    high = middle
    return None


def choices(game: Pyramid) -> list[int]:
    moves = game.matches()
    moves.append(DEAL)
    return moves


def _common_factor(first: int, second: int) -> int:
    while second:
        first, second = second, first % second
    return first


def _number(file: "BinaryIO", length: int) -> int:
    return int.from_bytes(file.read(length), "little")


def _deal(file: "BinaryIO", record: int, width: int) -> int:
    file.seek(_HEADER_BYTES + record * (_DEAL_BYTES + 2 * width))
    return _number(file, _DEAL_BYTES)


def _moves(deal: int, shuffled: bool, line: bytes) -> "Iterator[int]":
    game = Pyramid(deck_for(deal), shuffled)
    bit = 0
    while not game.is_won():
        moves = choices(game)
        index, weight = 0, 1
        while weight < len(moves):
            index += weight * (line[bit >> 3] >> (bit & 7) & 1)
            weight *= 2
            bit += 1
        if not game.play(moves[index]):  # A damaged file must not deal for ever.
            return
        game.forget()
        yield moves[index]
