"""A game's best scores and statistics: lists of whole numbers, by name.

Beside each tally is its ledger: the tally as it was a few games ago, and then the serial and the
result of each game since. So a game that ends again, or is taken back, replaces its own result.
"""

from pocketdeck.compat import Any
from pocketdeck.saving.save_format import checked, integers
from pocketdeck.saving.saves import RECORDS, Saves

GAMES, WINS, STREAK, BEST_STREAK = range(4)  # The numbers of a tally.
_LOSS, _HELPED_WIN, _WIN = range(3)
_TALLY = 4
_LEDGER = _TALLY + 2 * 4  # A power cut can bring back any game of the last three seconds.
_FAR = 1 << 29


class Records:
    """Lists of whole numbers by name, which outlast each game. A high score's starts "best "."""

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

    def is_unread(self) -> bool:
        """Whether these only stand in for a save that cannot be read just now."""
        return self.part in self._saves.unread

    def next_serial(self, salt: int = 0) -> int:
        """A number for a new game, by which it is counted only once."""
        serial = self.get("serial", 1)[0] + 1
        self.put("serial", [serial])
        # While the true count cannot be read, stay clear of the numbers that it has given out.
        return _FAR + serial + salt if self.is_unread() else serial

    def keep_clear_of(self, serial: int) -> None:
        """Records that were damaged may not know that they gave this one out."""
        if self.get("serial", 1)[0] < serial < _FAR:
            self.put("serial", [serial])

    def tally(self, category: str) -> list[int]:
        return self.get("tally " + category, _TALLY)

    def count(self, category: str, serial: int, won: bool, unaided: bool = True) -> bool:
        """Count a game. Returns False if it had been counted, and then replaces its result."""
        return self._enter(category, serial, [serial, _WIN if won and unaided else int(won)])

    def uncount(self, category: str, serial: int) -> None:
        self._enter(category, serial, [])

    def dump(self) -> object:
        return self._lists

    def parse(self, data: Any) -> dict[str, list[int]]:
        return {name: integers(numbers) for name, numbers in checked(data, dict).items()}

    def merge(self, given: dict[str, list[int]], stored: dict[str, list[int]]) -> None:
        from pocketdeck.saving.mending import merge_records

        for category, serial, result in merge_records(self._lists, given, stored):
            self._enter(category, serial, [serial, result])

    def _enter(self, category: str, serial: int, entry: list[int]) -> bool:
        ledger, at = self._ledger(category), _TALLY
        while at < len(ledger) and ledger[at] != serial:
            at += 2
        is_new = at >= len(ledger)
        ledger = ledger[:at] + ledger[at + 2 :] + entry
        while len(ledger) > _LEDGER and not self.is_unread():  # A merge needs every game.
            ledger = _total(ledger[: _TALLY + 2]) + ledger[_TALLY + 2 :]
        self.put("ledger " + category, ledger)
        self.put("tally " + category, _total(ledger))
        return is_new

    def _ledger(self, category: str) -> list[int]:
        """Releases 1 and 2 kept only `counted`: the last game, and the tally before it."""
        tally, counted = self.get("tally " + category, _TALLY), self.get("counted", 5)
        old = [counted[1:5] + [counted[0], result] for result in (_LOSS, _HELPED_WIN, _WIN)]
        for ledger in [self.get("ledger " + category, _TALLY)] + old:
            if len(ledger) % 2 == 0 and _total(ledger) == tally:
                return ledger
        return tally[:_TALLY]


def _total(ledger: list[int]) -> list[int]:
    games, wins, streak, best = ledger[:_TALLY]
    for at in range(_TALLY + 1, len(ledger), 2):
        games, wins = games + 1, wins + int(ledger[at] != _LOSS)
        streak = streak + 1 if ledger[at] == _WIN else 0
        best = max(best, streak)
    return [games, wins, streak, best]
