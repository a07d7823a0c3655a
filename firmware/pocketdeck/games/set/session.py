"""A game of SET as it is dealt, saved and recorded.

The save is the position itself, since replaying 500 SETs to resume would take seconds.
"""

from pocketdeck.compat import Any
from pocketdeck.games.set.rules import GAMES, Rules, time_text
from pocketdeck.games.set.side_parts import Clock, OlderLog
from pocketdeck.language import tr
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.records import Records
from pocketdeck.saving.save_format import checked, field
from pocketdeck.saving.saves import Saves
from pocketdeck.shell.game.session import Deal, Fields, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.saving.saves import Savable

RECENT_GAMES = 12
_RULES = ("mode", "skill", "features", "endless")


def rules_for(mode: str) -> type[Rules]:
    if mode == "duel":
        from pocketdeck.games.set.duel import Duel

        return Duel
    if mode == "practice":
        from pocketdeck.games.set.practice import Practice

        return Practice
    return GAMES[mode]


def best_name(record: str, skill: int, features: int) -> str:
    return f"best {record} {skill} {features}"


def skill_and_deck(skill: str, features: int) -> str:
    return tr("{skill}, {number} features").format(skill=skill, number=features)


class SetSession(Session):
    def __init__(self, game: Rules, autohint: bool) -> None:
        self.game = game
        self.mode, self.deal = game.mode, game.deal
        self.autohint = autohint
        self.clock: Clock = Clock(self, game)
        self._older_log = OlderLog(self, game)

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        skill, features = (0, 4) if challenge else (options["skill"], options["features"])
        game = rules_for(mode)(skill, features, checked(deal, int), options["endless"])
        game.handicap = options["handicap"]
        game.begin()
        return cls(game, options["autohint"] and not challenge)

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        from pocketdeck.games.set.restoring import load_game

        game = load_game(rules_for(fields["mode"]), fields)
        session = cls(game, field(fields, "autohint", False))
        session._older_log.length = field(fields, "older", 0)
        return session

    @classmethod
    def migrate(cls, fields: Fields, version: int) -> Fields:
        from pocketdeck.games.set.format_1 import name_the_fields

        return Session.migrate(name_the_fields(fields), version)

    @classmethod
    def rules_of(cls, mode: str, options: Chosen) -> str:
        title = rules_for(mode)(0, 4, 0, options["endless"]).title
        return tr(title) + "\n" + skill_and_deck(options.label("skill"), options["features"])

    @classmethod
    def rank_text(cls, mode: str, rank: list[int]) -> str:
        if mode == "arcade" and any(rank[1:]):
            return tr("{score}, {time} left").format(score=rank[0], time=time_text(rank[1]))
        return rules_for(mode).rank_text(rank)

    def fields(self) -> Fields:
        game, dealer = self.game, self.game.dealer
        fields = {name: getattr(game, name) for name in _RULES + game.counters}
        fields["autohint"] = self.autohint
        fields["table"], fields["deck"] = bytes(dealer.table).hex(), bytes(dealer.deck).hex()
        fields["random"], fields["owed"] = dealer.random.state[:], dealer.owed
        fields["listed"], fields["last"] = game.listed[:], bytes(game.last).hex()
        fields["log"] = game.log.hex()
        return fields

    def dump(self) -> object:
        fields: Any = super().dump()
        older = self._older_log.length
        if fields and older:
            fields["older"], fields["log"] = older, fields["log"][2 * older :]
        return fields

    def parts_to_save(self) -> "tuple[Savable, ...]":
        return (self, self._older_log) if self._older_log.takes_the_newest() else (self,)

    def play(self, move: int) -> None:
        self.game.play(move)

    def advance(self, ms: int) -> int:
        return self.game.advance(ms)

    def catch_up(self, saves: Saves) -> None:
        self._older_log.catch_up(saves)
        self.clock.catch_up(saves)

    def restarted(self) -> Session:
        old = self.game
        game = type(old)(old.skill, old.features, old.deal, old.endless)
        game.handicap = old.handicap
        game.begin()
        return SetSession(game, self.autohint)

    def title(self) -> str:
        if self.challenge:
            return super().title()
        return tr("{game}, deal {number}").format(game=tr(self.game.title), number=self.deal)

    def has_begun(self) -> bool:
        game = self.game  # The computer's moves are not the player's. A claim in Duel is one.
        return bool(game.found or game.hints or game.mistakes or (game.log and not game.computer))

    def is_over(self) -> bool:
        return self.game.over

    def is_won(self) -> bool:
        return self.game.is_won()

    def is_helped(self) -> bool:
        """Outside a challenge, a hint's price is enough."""
        return self.aided or bool(self.challenge and self.game.hints)

    def helps(self) -> int:
        return self.game.hints

    def has_a_challenges_cards(self) -> bool:
        return self.game.features == 4

    def is_worth_a_cheer(self) -> bool:
        return self.game.is_won() or not self.game.is_a_contest

    def rank(self) -> list[int]:
        game = self.game
        return game.rank() if game.over and game.found and game.tally else []

    def tally_name(self) -> str:
        return self.game.tally if self.game.over or self.game.is_a_contest else ""

    def best_name(self) -> str:
        game = self.game
        return game.tally and best_name(game.record_name or game.mode, game.skill, game.features)

    def add_statistics(self, records: Records) -> None:
        game = self.game
        if game.over and game.found:
            found, tenths = records.get("pace", 2)[:2]
            records.put("pace", [found + game.found, tenths + game.thinking_ms // 100])
            mean = game.thinking_ms // game.found // 100
            records.put("recent", (records.get("recent") + [mean])[-RECENT_GAMES:])
