"""One game from its deal to its end, as the lifecycle sees it. Each game has a subclass."""

from pocketdeck.compat import Any
from pocketdeck.language import tr
from pocketdeck.rng import LAST_DEAL
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.records import Records
from pocketdeck.saving.save_format import CHALLENGES, checked, field, integers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.saving.saves import Savable, Saves

    Deal = int | list[int]  # A number, or a whole deck.
    Fields = dict[str, Any]  # What a session saves: whole numbers, text, lists and dicts, by name.
else:
    Deal = Fields = object

_FLAGS = ("chosen", "aided", "is_counted")


class Session:
    """One game from its deal to its end. Only what it saves outlives the power."""

    part = ""
    mode = ""  # The name of its mode.
    deal: "Deal" = 0
    serial = 0  # Tells it from every other game, so that it is counted once.
    chosen = False  # The player knew the deal, so it counts for nothing but its challenge.
    challenge = 0  # Its number, from 1.
    aided = False  # The deal has had help, in this game or, for a challenge, since its last win.
    is_counted = False
    # The best rank that it has put up for a record. If the player then clears the high scores,
    # that rank must not set a record a second time.
    offered: list[int] = []
    replaced: "Fields | None" = None  # The way back to the game that it ended: see way_back.py.
    clock: "Savable | None" = None  # A smaller part to save when only time has passed.
    # Set as it enters the records, and not saved: whether it is a new best, and the one before.
    standing: "tuple[bool, list[int]] | None" = None

    # What a game supplies.

    if TYPE_CHECKING:  # A board has no room for methods that are never called.

        @classmethod
        def new(cls, mode: str, deal: "Deal", options: Chosen, challenge: int) -> "Session":
            """A challenge must be the same game whatever the options are."""
            raise NotImplementedError

        @classmethod
        def from_fields(cls, fields: "Fields") -> "Session":
            """A field that was zero or empty is missing, so read it with `save_format.field`.

            Refuses bad data by raising ValueError, TypeError, KeyError or IndexError.
            """
            raise NotImplementedError

        def fields(self) -> "Fields":
            """What is saved. `from_fields` is given it back."""
            raise NotImplementedError

        def play(self, move: int) -> None:
            """Only this and `advance` change the game. Each game numbers its own moves."""
            raise NotImplementedError

        def has_begun(self) -> bool:
            """Whether the player has made a move or had help, and so has a game to lose."""
            raise NotImplementedError

        def is_over(self) -> bool:
            """The result then shows, and the game is counted."""
            raise NotImplementedError

        def is_won(self) -> bool:
            raise NotImplementedError

        def rank(self) -> list[int]:
            """What it puts up for a record now: greater is better, and empty is nothing."""
            raise NotImplementedError

        def restarted(self) -> "Session":
            """The same deal by the same rules, from its start."""
            raise NotImplementedError

    # What a game may change.

    @classmethod
    def migrate(cls, fields: "Fields", version: int) -> "Fields":
        """Format 1 marked a chosen deal by giving it no serial."""
        fields["chosen"] = not fields["serial"]
        return fields

    @classmethod
    def next_deal(cls, options: Chosen, records: Records, entropy: int) -> int:
        """The number of a new game's deal."""
        return entropy % LAST_DEAL + 1

    @classmethod
    def rules_of(cls, mode: str, options: Chosen) -> str:
        """The options that two players must share to get the same game from a deal number."""
        return ""

    @classmethod
    def rank_text(cls, mode: str, rank: list[int]) -> str:
        """A rank in words, for the result and the statistics."""
        return str(rank[0] if rank else 0)

    def title(self) -> str:
        """For the pause menu and the result."""
        if self.challenge:
            return tr("Challenge {number}").format(number=self.challenge)
        return tr("Deal {number}").format(number=self.deal)

    def advance(self, ms: int) -> int:
        """Run its clock. Returns what is left of `ms` if the clock reached a deadline."""
        return 0

    def rewound(self) -> "Session | None":
        """This very game with every move undone. If it has no undo, a restart is a new game."""
        return None

    def parts_to_save(self) -> "tuple[Savable, ...]":
        """Asked after each change: itself, and any other part of its own that has changed."""
        return (self,)

    def catch_up(self, saves: "Saves") -> None:
        """Called once it is loaded, to read any other part that it keeps."""

    def is_helped(self) -> bool:
        """Such a game ends a streak and sets no record, but can still win a challenge."""
        return self.aided

    def has_moves(self) -> bool:
        """Whether any stand, and have not been undone."""
        return self.has_begun()

    def helps(self) -> int:
        """How often help has been given. When this rises, the game is saved before it is drawn."""
        return int(self.is_helped())

    def has_a_challenges_cards(self) -> bool:
        """Whether a challenge with this mode and deal would be the same cards."""
        return True

    def is_closed(self) -> bool:
        """Whether there is no way to play on, so that Continue is not offered."""
        return self.is_over()

    def tally_name(self) -> str:
        """The statistics that it would count in if it ended now. Empty for none."""
        return "all"

    def is_worth_a_cheer(self) -> bool:
        """Whether a record of its own is celebrated."""
        return True

    def best_name(self) -> str:
        """The record that it competes for. Empty for none."""
        return "best all"

    def add_statistics(self, records: Records) -> None:
        """Called once, as it is first counted."""

    def add_a_win(self, records: Records) -> None:
        """Called for a win that may set records."""

    # What the shell calls.

    def keepsake(self) -> "Fields":
        """The way back to the game that this one replaced."""
        assert self.replaced
        return self.replaced

    def dump(self) -> object:
        return None if self.is_closed() else without_blanks(self.story())

    def story(self) -> "Fields":
        fields = self.fields()
        for name in _FLAGS + ("deal", "serial", "challenge", "offered", "replaced"):
            fields[name] = getattr(self, name)
        fields["over"] = self.is_over()  # For the menu, which does not play the moves.
        return fields

    @classmethod
    def parse(cls, fields: "Any") -> "Session | None":
        if fields is None:
            return None
        deal, challenge = fields["deal"], field(checked(fields, dict), "challenge", 0)
        if not (isinstance(deal, list) or 0 <= checked(deal, int) <= LAST_DEAL):
            raise ValueError("no such deal")
        if not 0 <= challenge <= CHALLENGES:
            raise ValueError("no such challenge")
        session = cls.from_fields(fields)
        session.challenge = challenge
        session.serial = field(fields, "serial", 0)
        for name in _FLAGS:
            setattr(session, name, field(fields, name, False))
        session.offered = integers(fields.get("offered", session.offered))
        way_back = session.replaced = checked(fields.get("replaced") or {}, dict) or None
        if way_back:
            # Until release 3 it always held the game, and only that had the serial.
            way_back["serial"] = field(checked(way_back.get("game", way_back), dict), "serial", 0)
            field(way_back, "tally", "")
        return session


def without_blanks(fields: "Fields") -> "Fields":
    """What is zero or empty is left out: a save of over 512 bytes costs an erase each time."""
    return {name: value for name, value in fields.items() if value or name in ("deal", "ms")}
