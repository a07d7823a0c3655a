"""How each of a game's challenges has gone. Lists of numbers take little heap."""

from pocketdeck.compat import Any
from pocketdeck.saving.save_format import CHALLENGES, checked, integers
from pocketdeck.saving.saves import RECORDS, Saves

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

    def win(self, number: int, rank: list[int], is_helped: bool) -> tuple[bool, list[int]]:
        """Returns whether it is the best so far, and the best unhelped rank before it."""
        result = [HELPED if is_helped else UNHELPED, rank[0]] if rank else [UNRANKED, 0]
        before = self.get(number)
        if result > before:
            self._lists["won"][number - 1], self._lists["best"][number - 1] = result
        if number in self.shown:
            self.shown.remove(number)
        self._saves.touch(self)
        return result > before, before[1:] if before[0] == UNHELPED else []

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
        from pocketdeck.saving.mending import merge_challenges

        merge_challenges(self._lists, given, stored, HELPED)
