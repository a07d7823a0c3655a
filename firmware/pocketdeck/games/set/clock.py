"""The time since the last move, saved with three numbers that say which move that was."""

from pocketdeck.compat import Any
from pocketdeck.games.set.rules import Rules
from pocketdeck.saving.save_format import checked, integers
from pocketdeck.saving.saves import CLOCK, Saves
from pocketdeck.shell.game.session import Fields, Session

_FIELDS = ("deal", "serial", "logged", "quiet_ms")


class Clock:
    part = "set-clock"
    stage = CLOCK

    def __init__(self, session: Session, game: Rules) -> None:
        self._session = session
        self._game = game

    def dump(self) -> object:
        return dict(zip(_FIELDS, self._own()))

    def catch_up(self, saves: Saves) -> None:
        own, saved = self._own(), saves.load(self.part, _parse, _name_the_fields) or [0]
        # Even no time at all ends a game whose clock had run out.
        self._game.advance(max(0, saved[-1] - own[-1]) if saved[:-1] == own[:-1] else 0)

    def _own(self) -> list[int]:
        game = self._game
        return [game.deal, self._session.serial, len(game.log), game.quiet_ms]


def _parse(fields: Any) -> list[int]:
    return integers([checked(fields, dict)[name] for name in _FIELDS])


def _name_the_fields(numbers: Any, version: int) -> Fields:
    return dict(zip(_FIELDS, integers(numbers)))
