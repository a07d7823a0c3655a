"""A file of graded deals that can be won, read a few bytes at a time. See docs/solver.md."""

from pocketdeck.compat import Any, Iterator
from pocketdeck.solitaire.rules import FINISH, Solitaire

GRADES = ("easy", "medium", "hard")
ANY = 3  # In place of a grade: a deal that may be impossible.

_HEADER_BYTES = 3
_DEAL_BYTES = 3


class Bank:
    """A file of graded deals that can be won."""

    def __init__(self, path: str, lines: int = 1) -> None:
        """Each deal has this many winning `lines`."""
        self.path = path
        self._lines = lines

    def size(self) -> int:
        """How many deals each grade has."""
        with open(self.path, "rb") as file:
            return _number(file, 2)

    def deal_at(self, grade: int, index: int) -> int:
        with open(self.path, "rb") as file:
            count, width = _number(file, 2), _number(file, 1)
            if not 0 <= index < count:
                raise IndexError(index)
            return self._deal(file, grade * count + index, width)

    def next_deal(self, records: Any, name: str, grade: int, entropy: int) -> int:
        """One of this grade. None repeats until all have come, by a record under `name`."""
        from pocketdeck.solitaire.strides import next_index

        return self.deal_at(grade, next_index(records, name, self.size(), entropy))

    def line_of(self, deal: int, which: int = 0) -> bytes | None:
        """As it is stored, or None if the deal is not here."""
        with open(self.path, "rb") as file:
            count, width = _number(file, 2), _number(file, 1)
            for grade in range(len(GRADES)):
                low = grade * count
                high = low + count
                while low < high:
                    middle = (low + high) // 2
                    found = self._deal(file, middle, width)
                    if found == deal:
                        return bytes(file.read(self._lines * width)[which * width :])
                    if found < deal:
                        low = middle + 1
                    else:
                        high = middle
        return None

    def _deal(self, file: Any, record: int, width: int) -> int:
        file.seek(_HEADER_BYTES + record * (_DEAL_BYTES + self._lines * width))
        return _number(file, _DEAL_BYTES)


def follow(game: Solitaire, line: bytes) -> Iterator[int]:
    """Wins a game that is just dealt, as the simple player would but for the line's departures.

    A byte is the number of forks to pass first, times four, plus the choice to make. 0 is none.
    """
    at = passed = 0
    while not game.is_won():
        moves, choice = [FINISH] if game.is_decided() else game.choices(), 0
        if len(moves) > 1 and at < len(line) and line[at]:
            if passed == line[at] >> 2:
                at, passed, choice = at + 1, -1, line[at] & 3
            passed += 1
        if choice >= len(moves):  # The file is damaged.
            return
        game.play(moves[choice])
        game.forget()
        yield moves[choice]


def _number(file: Any, length: int) -> int:
    return int.from_bytes(file.read(length), "little")
