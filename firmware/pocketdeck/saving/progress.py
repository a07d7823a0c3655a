"""How each of a game's challenges has gone. Lists of numbers take little heap."""

from pocketdeck.compat import Any
from pocketdeck.saving.merging import merge_challenges
from pocketdeck.saving.save_format import checked, integers
from pocketdeck.saving.saves import RECORDS, Saves

IS_SELDOM_USED = True

CHALLENGES = 100
NOT_WON, UNRANKED, HELPED, UNHELPED = range(4)  # The second is a win by hints alone.


class Progress:
    stage = RECORDS
    migrate = None

    def __init__(self, saves: Saves, game: str) -> None:
        self.part = game + "-challenges"
        self._saves = saves
        self._lists = saves.load(self.part, self.parse) or self.parse({"won": [], "best": []})
        self.shown = self._lists["shown"]  # Those that have had help, and no win since.

    def get(self, number: int) -> list[int]:
        """How it was won, and its best rank that way. A better result compares greater."""
        return [self._lists["won"][number - 1], self._lists["best"][number - 1]]

    def show(self, number: int) -> None:
        if number not in self.shown:
            self.shown.append(number)
            self._saves.touch(self)

    def win(self, number: int, result: list[int]) -> bool:
        """Returns whether it is the best so far."""
        if number in self.shown:
            self.shown.remove(number)
        self._saves.touch(self)
        is_better = result > self.get(number)
        if is_better:
            self._lists["won"][number - 1], self._lists["best"][number - 1] = result
        return is_better

    def dump(self) -> object:
        return self._lists

    def parse(self, data: Any) -> dict[str, list[int]]:
        won, best = integers(checked(data, dict)["won"]), integers(data["best"])
        unplayed, shown = [0] * (CHALLENGES - len(won)), integers(data.get("shown", []))
        if len(won) != len(best) or max(won + [0]) > UNHELPED or max(shown + [0]) > CHALLENGES:
            raise ValueError("no such result")
        if min(won + shown + [0]) < 0:
            raise ValueError("no such result")
        return {"won": won + unplayed, "best": best + unplayed, "shown": shown}

    def merge(self, given: dict[str, list[int]], stored: dict[str, list[int]]) -> None:
        merge_challenges(self._lists, given, stored, HELPED)
