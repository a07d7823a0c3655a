"""The quickest session to write: it is saved as its deal and its moves, and replayed to resume."""

from pocketdeck.saving.options import Chosen
from pocketdeck.saving.save_format import REFUSED, checked, field, integers
from pocketdeck.shell.game.session import Deal, Fields, Session


class ReplayedSession(Session):
    """It is saved as its deal and its moves, and is resumed by playing them again."""

    kept_options: tuple[str, ...] = ()  # The keys of those that its rules depend on.

    def __init__(self, mode: str, deal: int, options: Fields) -> None:
        self.mode, self.deal, self.options = mode, deal, options
        self.moves: list[int] = []  # All that have been made, in order.
        self.begin(deal)

    # What a game supplies, besides `is_over`, `is_won` and `rank`.

    def begin(self, deal: int) -> None:
        """Deal the cards. `self.mode` and `self.options` are set by now."""
        raise NotImplementedError

    def make(self, move: int) -> bool:
        """Play a move. A move that is not legal must change nothing, and return False."""
        raise NotImplementedError

    # What the shell calls.

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        return cls(mode, checked(deal, int), {key: options[key] for key in cls.kept_options})

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        mode, options = field(fields, "mode", ""), field(fields, "options", {})
        session = cls(mode, checked(fields["deal"], int), options)
        for move in integers(fields.get("moves", [])):
            if not session.make(move):
                raise ValueError(REFUSED)
            session.moves.append(move)
        return session

    def fields(self) -> Fields:
        return {"mode": self.mode, "options": self.options, "moves": self.moves[:]}

    def play(self, move: int) -> None:
        if type(move) is not int:
            raise TypeError("a move must be a whole number, or the game could not be resumed")
        if self.make(move):
            self.moves.append(move)

    def has_begun(self) -> bool:
        return bool(self.moves)

    def restarted(self) -> Session:
        return type(self)(self.mode, checked(self.deal, int), self.options)
