"""Saved choices. A table maps each key to its default and its values with their labels."""

from pocketdeck.saving.save_format import checked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saving.saves import Saves

    Table = dict[str, tuple[Any, tuple[tuple[Any, str], ...]]]

ON_OFF = ((True, "On"), (False, "Off"))

SETTINGS: "Table" = {
    "sound": (True, ON_OFF),
    "brightness": (80, ((20, "20%"), (40, "40%"), (60, "60%"), (80, "80%"), (100, "100%"))),
    # The game played last, by its place in the list, which Continue offers first.
    "latest": (0, tuple((index, "") for index in range(8))),
}


class Options:
    def __init__(self, saves: "Saves", part: str, table: "Table") -> None:
        self.part = part
        self._saves = saves
        self._table = table
        self._values: dict[str, Any] = saves.load(part, self._parse) or {}

    def __getitem__(self, key: str) -> "Any":
        return self._values.get(key, self._table[key][0])

    def __setitem__(self, key: str, value: object) -> None:
        if value != self[key]:
            self._values[key] = value
            self._saves.touch(self)

    def label(self, key: str) -> str:
        return self._table[key][1][self._index(key, self[key])][1]

    def turn(self, key: str, step: int) -> None:
        choices = self._table[key][1]
        self[key] = choices[(self._index(key, self[key]) + step) % len(choices)][0]

    def reset(self) -> None:
        self._values = {}
        self._saves.touch(self)

    def dump(self) -> object:
        return self._values

    def _index(self, key: str, value: object) -> int:
        return [choice for choice, _ in self._table[key][1]].index(value)

    def _parse(self, data: "Any") -> "dict[str, Any]":
        for key, value in checked(data, dict).items():
            if key in self._table:
                self._index(key, checked(value, type(self._table[key][0])))
        return dict(data)
