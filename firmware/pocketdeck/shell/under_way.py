"""Which games can be continued, kept as a list so that home need not read every game's save.

Only the game that was played last can have ended, so only its save is looked at.
"""

from pocketdeck.saving.options import Options
from pocketdeck.saving.save_format import checked, game_part
from pocketdeck.saving.saves import Saves

UNCHECKED = "?"  # It begins a list that is only a guess, as in a first start or after release 1.


class UnderWay:
    def __init__(self, saves: Saves, settings: Options, games: list[str]) -> None:
        self._saves = saves
        self._settings = settings
        self._all = games
        self.games: list[str] = []  # The one played last comes first.

    def refresh(self) -> None:
        names = self._settings["playing"].split()
        to_check = names[:1]
        if to_check == [UNCHECKED]:
            names = to_check = names + [game for game in self._saved() if game not in names]
        self.games = [
            game
            for game in names
            if game in self._all and (game not in to_check or self.look_at(game)[0])
        ]

    def look_at(self, game: str) -> tuple[bool, bool]:
        """Whether its save can be continued, and whether that is only by undoing a loss.

        A finished game is saved as null, and one that cannot be read may not be.
        """
        part, saves = game_part(game), self._saves
        fields = saves.load(part, lambda data: data and checked(data, dict)) or {}
        return bool(fields) or part in saves.unread, bool(fields.get("over"))

    def put_first(self, game: str) -> None:
        self._settings["playing"] = " ".join([game] + [each for each in self.games if each != game])

    def _saved(self) -> list[str]:
        """The games that have a save at all, even one of a game that has ended."""
        try:
            parts = [name.split("/")[0] for name in self._saves.storage.names()]
        except OSError:
            return self._all
        return [game for game in self._all if game_part(game) in parts]
