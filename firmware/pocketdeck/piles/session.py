"""A pile game as it is dealt and saved: its deal, its options and its moves."""

from pocketdeck.compat import Any
from pocketdeck.saving.options import Chosen
from pocketdeck.saving.save_format import field, integers
from pocketdeck.shell.game.session import Deal, Fields, Session
from pocketdeck.solitaire.bank import ANY
from pocketdeck.solitaire.graded import GradedSession, checked_grade
from pocketdeck.solitaire.session import deck_of

# The most moves that can be undone. A list of over 256 items doubles, to more than a Pico W has in
# one piece, and each of the 52 cards that may go up by itself adds an item too.
MOST_MOVES = 200
_MOVES_KEPT = 150  # When the oldest are forgotten.
_MOST_IN_A_SAVE = 500  # As release 3 wrote.


class PileSession(GradedSession):
    """The session of a pile game. Set its `rules`."""

    rules: Any  # The game's class. It is given the deck, and then the value of each kept option.
    kept_options: tuple[str, ...] = ()  # Their values are whole numbers, or True and False.
    game: Any

    def __init__(self, deal: Deal, options: list[int], grade: int = ANY) -> None:
        self.deal, self.options, self.grade = deal, options, grade
        self.oldest: list[int] = []  # In a very long game: see long_games.py.
        self._deck = self.deck()
        super().__init__(deal, self.rules(self._deck, *options))

    def deck(self) -> list[int]:
        """In the order in which the cards are dealt."""
        return deck_of(self.deal, self.rules.decks)

    @classmethod
    def new(cls, mode: str, deal: Deal, options: Chosen, challenge: int) -> Session:
        grade = options["deals"] if cls.bank else ANY
        return cls(deal, [options[key] for key in cls.kept_options], grade)

    @classmethod
    def from_fields(cls, fields: Fields) -> Session:
        if len(field(fields, "moves", [])) > _MOST_IN_A_SAVE:
            raise ValueError("there are too many moves")
        options = [fields.get(key, 0) + 0 for key in cls.kept_options]  # It must be a number.
        session = cls(fields["deal"], options, checked_grade(field(fields, "grade", 0)))
        if fields.get("oldest"):
            from pocketdeck.piles.long_games import oldest_position

            session.oldest = integers(fields["oldest"])
            oldest_position(session.game, session.oldest)
        return session.restore(fields)

    def fields(self) -> Fields:
        fields = super().fields()
        fields.update(zip(self.kept_options, self.options))
        fields["grade"], fields["oldest"] = self.grade, self.oldest
        return fields

    def restarted(self) -> Session:
        return type(self)(self.deal, self.options, self.grade)

    def just_dealt(self) -> Any:
        return self.rules(self._deck, *self.options)

    def forget_the_oldest_moves(self) -> None:
        """So that a Pico W has room for the save. They can then no longer be undone."""
        from pocketdeck.piles.long_games import forget_all_but, oldest_position

        older = oldest_position(self.just_dealt(), self.oldest)
        self.oldest = forget_all_but(_MOVES_KEPT, self.game, older)

    def best_name(self) -> str:
        return super().best_name() if self.bank else "best all"
