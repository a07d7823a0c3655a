"""A game of solitaire as it is saved and recorded. The save is its deal and its moves."""

from pocketdeck.language import tr
from pocketdeck.saving.records import Records
from pocketdeck.saving.save_format import REFUSED, checked, field, integers
from pocketdeck.saving.saves import CLOCK, Saves
from pocketdeck.shell.game.session import Deal, Fields, Session, without_blanks
from pocketdeck.solitaire.cards import PACK, deck_for
from pocketdeck.solitaire.rules import INVALID, Solitaire

# Moves of a session that are not moves of its cards. UNDO has the number of moves taken off.
HINT, WATCH, UNDO = -2, -3, -4

_SAVED = ("begun", "hints", "mistakes")


class _Clock:
    """Saved while the player only thinks. All games share the part, as each costs two blocks."""

    part, stage = "solitaire-clock", CLOCK

    def __init__(self, session: "SolitaireSession") -> None:
        self._session = session

    def dump(self) -> list[object]:
        return [self._session.part, self._session.serial, self._session.clock_ms]


class SolitaireSession(Session):
    """It saves a `Solitaire` as its deal and its moves, with a clock."""

    begun = False  # It stays so when every move is undone.
    hints = mistakes = clock_ms = 0
    is_timed = True  # One that a release with no clock dealt is not.
    clock: _Clock

    def __init__(self, deal: Deal, game: Solitaire) -> None:
        self.deal = deal
        self.game = game
        self.clock = _Clock(self)

    def restore(self, fields: Fields) -> "Session":
        """For a subclass's `from_fields`, on a session that is just dealt."""
        for name in _SAVED:
            setattr(self, name, field(fields, name, getattr(self, name)))
        self.begun = self.begun or bool(fields.get("moves"))
        self.is_timed, self.clock_ms = "ms" in fields, field(fields, "ms", 0)
        for move in field(fields, "moves", []):  # `integers` would copy a list that may be long.
            if not (checked(move, int) >= 0 and self.game.play(move)):
                raise ValueError(REFUSED)
        if self.game.is_lost():  # Format 1 did not say that its score had been put up.
            self.offered = self.rank()
        return self

    def fields(self) -> Fields:
        fields = {name: getattr(self, name) for name in _SAVED}
        fields["moves"] = self.game.moves  # Not a copy, for which a small heap may have no room.
        fields["begun"] = self.begun and not self.game.moves  # A shorter save wears the flash less.
        if self.is_timed:
            fields["ms"] = self.clock_ms
        return fields

    def catch_up(self, saves: Saves) -> None:
        saved = saves.load(_Clock.part, lambda data: (data[:2], checked(data[2], int)))
        if saved and saved[0] == self.clock.dump()[:2]:
            self.clock_ms = max(self.clock_ms, saved[1])

    def advance(self, ms: int) -> int:
        self.clock_ms += ms if self.is_timed else 0
        return 0

    def moves_made(self) -> int:
        """Those that stand. One is what an undo takes back."""
        return self.game.forgotten + self.game.depth()

    def add_a_win(self, records: Records) -> None:
        if self.is_timed:
            for name, figure in (("best time ", self.clock_ms), ("best moves ", self.moves_made())):
                name += self.tally_name()
                records.put(name, max(records.get(name), [-figure]))

    def play(self, move: int) -> None:
        if move < UNDO:
            for _ in range(UNDO - move):
                self.game.undo()
        elif move in (HINT, WATCH):
            self.aided = True
            self.hints += int(move == HINT)
        elif move == INVALID:
            self.game.play(move)
            self.mistakes += 1
        elif self.game.play(move):
            self.begun = True

    def rewound(self) -> "Session | None":
        fields = self.story()
        fields["moves"] = fields["oldest"] = []
        fields["begun"] = self.begun
        return self.parse(fields)

    def keepsake(self) -> Fields:
        """From before a restart only the moves come back. Help and mistakes belong to the deal."""
        way_back = super().keepsake()
        if way_back["serial"] == self.serial:
            old, now = way_back["game"], self.story()
            for name in ("moves", "oldest", "offered", "replaced", "over"):
                now[name] = old.get(name)
            way_back["game"] = without_blanks(now)
        return way_back

    def has_moves(self) -> bool:
        return bool(self.moves_made())

    def title(self) -> str:
        return tr("Your own deck") if isinstance(self.deal, list) else super().title()

    def has_begun(self) -> bool:
        return self.begun or self.aided

    def is_over(self) -> bool:
        return self.game.is_won() or self.game.is_lost()

    def is_won(self) -> bool:
        return self.game.is_won()

    def is_closed(self) -> bool:
        return self.game.is_won()  # A loss can be undone.

    def is_worth_a_cheer(self) -> bool:
        return self.is_won()

    def helps(self) -> int:
        return self.hints + int(self.aided)

    def rank(self) -> list[int]:
        return [self.game.score] if self.game.score else []


def deck_of(deal: Deal, decks: int = 1) -> list[int]:
    """The cards of a deal, whether that is a number or a typed deck."""
    if isinstance(deal, int):
        return deck_for(deal, decks)
    if sorted(integers(deal)) != list(range(PACK * decks)):
        raise ValueError("no such deck")
    return deal
