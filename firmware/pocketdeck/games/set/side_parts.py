"""What is saved beside a game of SET, so that each of the frequent saves is small."""

from pocketdeck.compat import Any
from pocketdeck.games.set.rules import Rules
from pocketdeck.saving.save_format import checked, integers
from pocketdeck.saving.saves import CLOCK, RECORDS, Saves
from pocketdeck.shell.game.session import Fields, Session

_FIELDS = ("deal", "serial", "logged", "quiet_ms")
_NEWEST_BYTES = 32  # Of the log. As many as this fit in the game's own save.


class Clock:
    """The time since the last move, with three numbers that say which move that was."""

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


class OlderLog:
    """The log of moves for a bug report, but for the newest few."""

    part = "set-log"
    stage = RECORDS

    def __init__(self, session: Session, game: Rules) -> None:
        self._session = session
        self._game = game
        self.length = 0

    def takes_the_newest(self) -> bool:
        """If so, it needs saving."""
        if len(self._game.log) - self.length <= _NEWEST_BYTES:
            return False
        self.length = len(self._game.log)
        return True

    def dump(self) -> object:
        return {"serial": self._session.serial, "log": self._game.log[: self.length].hex()}

    def catch_up(self, saves: Saves) -> None:
        """Any that is missing stays as zeros, at which a report's script ends."""
        serial, log = saves.load(self.part, _parse_log) or (0, b"")
        if serial == self._session.serial:
            length = min(len(log), self.length)
            self._game.log[:length] = log[:length]


def _parse_log(fields: Any) -> tuple[int, bytes]:
    return checked(checked(fields, dict)["serial"], int), bytes.fromhex(checked(fields["log"], str))


def _parse(fields: Any) -> list[int]:
    return integers([checked(fields, dict)[name] for name in _FIELDS])


def _name_the_fields(numbers: Any, version: int) -> Fields:
    return dict(zip(_FIELDS, integers(numbers)))
