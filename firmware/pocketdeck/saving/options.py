"""Saved choices. A list of options maps each key to its default and its values with labels."""

from pocketdeck.language import phrase, tr
from pocketdeck.saving.save_format import checked
from pocketdeck.saving.saves import OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from pocketdeck.saving.saves import Migration, Saves

    # An option with no list of values takes any value of its default's type.
    OptionList = dict[str, tuple[Any, tuple[tuple[Any, str], ...]]]

    class Chosen(Protocol):
        """Options as a game sees them. Only the shell's menus change them."""

        def __getitem__(self, key: str) -> Any: ...

        def get(self, key: str, otherwise: object) -> Any:
            """For an option that the game may not have."""

        def label(self, key: str) -> str:
            """The words for an option's value."""
else:
    Chosen = object


ON_OFF = ((True, phrase("On")), (False, phrase("Off")))  # The values of an option that is a switch.


class Options:
    """The options of one game, as they are saved. `options[key]` is a value."""

    stage = OPTIONS

    def __init__(
        self, saves: "Saves", part: str, table: "OptionList", migrate: "Migration | None" = None
    ) -> None:
        self.part = part
        self.migrate = migrate
        self._saves = saves
        self._options = table
        self._values: dict[str, Any] = saves.load(part, self.parse, migrate) or {}

    def __getitem__(self, key: str) -> "Any":
        return self._values.get(key, self._options[key][0])

    def get(self, key: str, otherwise: object) -> "Any":
        return self[key] if key in self._options else otherwise

    def __setitem__(self, key: str, value: object) -> None:
        if value != self[key]:
            self._values[key] = value
            self._saves.touch(self)

    def label(self, key: str) -> str:
        return tr(self.phrase_for(key))

    def phrase_for(self, key: str) -> str:
        return self._options[key][1][self._index(key, self[key])][1]

    def turn(self, key: str, step: int) -> None:
        choices = self._options[key][1]
        self[key] = choices[(self._index(key, self[key]) + step) % len(choices)][0]

    def reset(self) -> None:
        self._values = {}
        self._saves.touch(self)

    def dump(self) -> object:
        return self._values

    def parse(self, data: "Any") -> "dict[str, Any]":
        for key, value in checked(data, dict).items():
            if key in self._options:
                checked(value, type(self._options[key][0]))
                if self._options[key][1]:
                    self._index(key, value)
        return dict(data)

    def merge(self, given: "dict[str, Any]", stored: "dict[str, Any]") -> None:
        from pocketdeck.saving.mending import merge_options

        merge_options(self._values, given, stored)

    def _index(self, key: str, value: object) -> int:
        return [choice for choice, _ in self._options[key][1]].index(value)
