"""How each of a game's challenges has gone. Two lists of numbers take little heap."""

from pocketdeck.compat import Any
from pocketdeck.saving.save_format import checked, integers
from pocketdeck.saving.saves import RECORDS, Saves

CHALLENGES = 100
NOT_WON, UNRANKED, HELPED, UNHELPED = range(4)  # The second is a win by hints alone.


class Progress:
    stage = RECORDS
    migrate = None

    def __init__(self, saves: Saves, game: str) -> None:
        self.part = game + "-challenges"
        self._saves = saves
        self._lists = saves.load(self.part, self.parse) or self.parse({"won": [], "best": []})

    def get(self, number: int) -> list[int]:
        """How it was won, and its best rank that way. A better result compares greater."""
        return [self._lists["won"][number - 1], self._lists["best"][number - 1]]

    def improve(self, number: int, result: list[int]) -> bool:
        if result <= self.get(number):
            return False
        self._lists["won"][number - 1], self._lists["best"][number - 1] = result
        self._saves.touch(self)
        return True

    def dump(self) -> object:
        return self._lists

    def parse(self, data: Any) -> dict[str, list[int]]:
        won, best = integers(checked(data, dict)["won"]), integers(data["best"])
        if len(won) != len(best) or not all([NOT_WON <= how <= UNHELPED for how in won]):  # noqa: C419
            raise ValueError("no such result")
        unplayed = [0] * (CHALLENGES - len(won))
        return {"won": won + unplayed, "best": best + unplayed}

    def merge(self, given: object, stored: dict[str, list[int]]) -> None:
        """`stored` could not be read at first. Keep the better result of each challenge."""
        for index, how in enumerate(stored.get("won", [])):
            self.improve(index + 1, [how, stored["best"][index]])
