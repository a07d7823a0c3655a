"""A game's best scores and statistics: lists of whole numbers, by name."""

from pocketdeck.compat import Any
from pocketdeck.saving.merging import merge_records
from pocketdeck.saving.save_format import checked, integers
from pocketdeck.saving.saves import RECORDS, Saves

GAMES, WINS, STREAK, BEST_STREAK = range(4)  # The numbers of a tally.
_FAR = 1 << 29


class Records:
    stage = RECORDS
    migrate = None

    def __init__(self, saves: Saves, game: str) -> None:
        self.part = game + "-records"
        self._saves = saves
        self._lists: dict[str, list[int]] = saves.load(self.part, self.parse) or {}

    def get(self, name: str, length: int = 0) -> list[int]:
        """A copy of the list, made up to `length` with zeros."""
        numbers = self._lists.get(name, [])
        return numbers + [0] * (length - len(numbers))

    def put(self, name: str, numbers: list[int]) -> None:
        """An empty list is no entry, which is how "none" stays apart from a score of 0."""
        if numbers:
            self._lists[name] = numbers
        else:
            self._lists.pop(name, None)
        self._saves.touch(self)

    def clear(self, prefix: str) -> None:
        for name in list(self._lists):
            if name.startswith(prefix):
                self.put(name, [])

    def next_serial(self) -> int:
        """A number for a new game, by which it is counted only once."""
        serial = self.get("serial", 1)[0] + 1
        self.put("serial", [serial])
        # While the true count cannot be read, stay clear of the numbers that it has given out.
        return serial + _FAR * int(self.part in self._saves.unread)

    def tally(self, category: str) -> list[int]:
        return self.get("tally " + category, 4)

    def count(self, category: str, serial: int, won: bool, unaided: bool = True) -> bool:
        """Count a game. Returns False if it had been counted, and then replaces its result.

        That happens when a loss is undone, and when the power went before the game was saved.
        """
        counted = self.get("counted", 5)
        is_new = counted[0] != serial
        tally = self.tally(category) if is_new else counted[1:5]
        self.put("counted", [serial] + tally)
        tally[GAMES] += 1
        tally[WINS] += int(won)
        tally[STREAK] = tally[STREAK] + 1 if won and unaided else 0
        tally[BEST_STREAK] = max(tally[BEST_STREAK], tally[STREAK])
        self.put("tally " + category, tally)
        return is_new

    def uncount(self, category: str, serial: int) -> None:
        counted = self.get("counted", 5)
        if counted[0] == serial:
            self.put("tally " + category, counted[1:5])
            self.put("counted", [])

    def dump(self) -> object:
        return self._lists

    def parse(self, data: Any) -> dict[str, list[int]]:
        return {name: integers(numbers) for name, numbers in checked(data, dict).items()}

    def merge(self, given: dict[str, list[int]], stored: dict[str, list[int]]) -> None:
        merge_records(self._lists, given, stored)
