"""A game of SET as it is saved, resumed and recorded.

The save is the position itself, since replaying 500 SETs to resume would take seconds. Between
moves only the time is saved, in a part small enough to spare the flash.
"""

from pocketdeck.games.set import numbers
from pocketdeck.games.set.options import capital
from pocketdeck.games.set.rules import GAMES, Game, slots_of
from pocketdeck.rng import LAST_DEAL
from pocketdeck.saving.save_format import checked, integers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saving.records import Records
    from pocketdeck.saving.saves import Saves

PART = "set-game"
RECENT_GAMES = 12


class Session:
    part = PART

    def __init__(self, game: Game, autohint: bool, serial: int) -> None:
        """`serial` is 0 for a chosen deal, which counts for nothing."""
        self.game = game
        self.autohint = autohint
        self.serial = serial
        self.clock = Clock(self)

    def title(self) -> str:
        return "Endless" if self.game.endless else capital(self.game.mode)

    def dump(self) -> object:
        return None if self.game.over else self.story()

    def story(self) -> object:
        game, dealer = self.game, self.game.dealer
        return {
            "mode": game.mode,
            "skill": game.skill,
            "features": game.features,
            "endless": game.endless,
            "autohint": self.autohint,
            "deal": game.deal,
            "serial": self.serial,
            "counters": [getattr(game, name) for name in game.counters],
            "cards": bytes(dealer.table + dealer.deck).hex(),
            "dealer": dealer.random.state + [dealer.owed],
            "listed": game.listed,
            "log": game.log.hex(),
        }

    def record(self, records: "Records") -> bool:
        """Enter a finished game. Returns whether it is a new best."""
        game = self.game
        if not self.serial:
            return False
        is_classic = game.mode == "classic"
        won = game.score > game.computer
        if records.count("classic" if is_classic else "other", self.serial, won) and game.found:
            found, tenths = records.get("pace", 2)[:2]
            records.put("pace", [found + game.found, tenths + game.thinking_ms // 100])
            mean = game.thinking_ms // game.found // 100
            records.put("recent", (records.get("recent") + [mean])[-RECENT_GAMES:])
        name = best_name(game.mode, game.endless, game.skill, game.features)
        best = records.get(name)
        if best and game.rank() <= best:
            return False
        records.put(name, game.rank())
        return True


class Clock:
    """The time since the last move, after three numbers that say which move that was."""

    part = "set-clock"

    def __init__(self, session: Session) -> None:
        self._session = session

    def dump(self) -> "list[int]":
        game = self._session.game
        return [game.deal, self._session.serial, len(game.log), 0 if game.over else game.quiet_ms]

    def catch_up(self, saves: "Saves") -> None:
        saved, own = saves.load(self.part, integers) or [], self.dump()
        if saved[:-1] == own[:-1] and saved[-1] > own[-1]:
            self._session.game.advance(saved[-1] - own[-1])


def best_name(mode: str, endless: bool, skill: int, features: int) -> str:
    return f"best {'endless' if endless else mode} {skill} {features}"


def parse(data: "Any") -> "Session | None":
    if data is None:
        return None
    skill, features, deal, serial = integers(
        [data["skill"], data["features"], data["deal"], data["serial"]]
    )
    if not (0 <= skill < len(numbers.SKILLS) and 0 <= deal <= LAST_DEAL):
        raise ValueError("no such game")
    size = numbers.TABLE_SIZE[features]
    game = GAMES[data["mode"]](skill, features, deal, checked(data["endless"], bool))
    counters = integers(data["counters"])
    for index, name in enumerate(game.counters):
        setattr(game, name, counters[index])
    dealer = game.dealer
    cards = list(bytes.fromhex(checked(data["cards"], str)))
    dealer.table, dealer.deck = cards[:size], cards[size:]
    first, second, third, counter, dealer.owed = integers(data["dealer"])
    dealer.random.state = [first & 0xFFFF, second & 0xFFFF, third & 0xFFFF, counter & 0xFFFF]
    game.listed = integers(data["listed"])
    game.log = bytearray(bytes.fromhex(checked(data["log"], str)))
    unseen = bytearray(81)
    for card in dealer.pack:
        unseen[card] = 1
    for card in cards:
        if not unseen[card]:
            raise ValueError("a card is there twice, or is of another pack")
        unseen[card] = 0
    if len(cards) < size or len(cards) % 3 or min(counters[1:]) < 0:
        raise ValueError("no such position")
    if any(move < 0 or max(slots_of(move)) >= size for move in game.listed):
        raise ValueError("no such SET")
    return Session(game, checked(data["autohint"], bool), serial)
