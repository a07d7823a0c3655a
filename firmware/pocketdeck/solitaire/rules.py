"""What solitaires have in common: cards to clear, two piles, a score with runs, and undo.

A place is one of the `size` where cards are laid out, then the stock, then the waste. A move is
DEAL, INVALID, or a match, which each game numbers in its own way.
"""

from pocketdeck.compat import Any, Iterator

NO_CARD = -1  # What `card_at` gives for an empty place.
NO_MOVE = -1
NO_PLACE = -1  # What `picked` is while no card is.

DEAL = 1023  # The move that X makes.
INVALID = 1022  # A try that is refused. It ends a run.
FINISH = 1021  # Ends a game that is decided, but not yet won.

WINS, UNKNOWN, HOPELESS = range(3)  # What a hint can say of its move.

MATCH_POINTS = 10  # For each match.
RUN_POINTS = 10  # More for each match that came just before it.
CLEAR_POINTS = 200  # For a win.


class Solitaire:
    """The rules of a game in which cards are cleared from a layout, by matches."""

    size = 0  # How many cards are laid out. The stock's place comes next, and then the waste's.
    tries_everything = True  # Whether `choices` has every move that could help.
    forgotten = 0  # How many moves are too old to undo. Only a pile game can be so long.

    def __init__(self, deck: list[int]) -> None:
        self.deck = deck
        self.standing = (1 << self.size) - 1  # A bit for each place that still has its card.
        self.stock = deck[self.size :]
        self.stock.reverse()  # Both piles have their top card last.
        self.waste: list[int] = []
        self.score = 0
        self.run = 0
        self.moves: list[int] = []
        # For each match or deal: the score and run before it, and any cards that it displaced.
        self._history: list[Any] = []

    def playable(self) -> list[int]:
        """The places where the cursor may rest."""
        raise NotImplementedError

    def matches(self) -> list[int]:
        """Those that can be made now, each as a number below 1000."""
        raise NotImplementedError

    def choices(self) -> list[int]:
        """The moves worth trying, with the one that a simple player would make first."""
        return self.matches() + ([DEAL] if self.can_deal() else [])

    def is_legal(self, match: int) -> bool:
        return match in self.matches()

    def places(self, match: int) -> tuple[int, ...]:
        """Those whose cards a match takes."""
        return (match,)

    def card_at(self, place: int) -> int:
        if place < self.size:
            return self.deck[place] if self.standing >> place & 1 else NO_CARD
        pile = self.stock if place == self.size else self.waste
        return pile[-1] if pile else NO_CARD

    def has_a_stock(self) -> bool:
        """If not, X has nothing to do."""
        return True

    def can_deal(self) -> bool:
        return bool(self.stock)

    def is_won(self) -> bool:
        return not self.standing

    def is_decided(self) -> bool:
        """Whether a win is certain, so that a search can stop."""
        return self.is_won()

    def cards_left(self) -> int:
        return bin(self.standing).count("1")

    def is_lost(self) -> bool:
        return not (self.is_won() or self.can_deal() or self.matches())

    def play(self, move: int) -> bool:
        """Make a move. One that is not legal changes nothing and returns False."""
        if self.is_won():
            return False
        if move == INVALID:
            if self.run:
                self.moves.append(move)
                self.run = 0
            return True
        if not (self.can_deal() if move == DEAL else self.is_legal(move)):
            return False
        self.moves.append(move)
        score, run = self.score, self.run
        displaced: list[int] = []
        if move == DEAL:
            self.turn_the_stock(displaced)
            self.run = 0
        else:
            self.take_match(move, displaced)
            self.score += MATCH_POINTS + RUN_POINTS * run + (CLEAR_POINTS if self.is_won() else 0)
            self.run += 1
        self._history.append((score, run) + tuple(displaced))
        return True

    def depth(self) -> int:
        """How many moves there are to undo."""
        return len(self._history)

    def is_at(self, other: Any) -> bool:
        """Whether that game's cards lie as these do."""
        return (self.standing, self.stock, self.waste) == (other.standing, other.stock, other.waste)

    def catch_up(self, game: Any) -> Iterator[None]:
        """Brings one that is just dealt to another's position. Yields after each slice of work."""
        for depth, move in enumerate(game.moves):
            self.play(move)
            self.forget()
            if not depth % 8:
                yield

    def forget(self) -> None:
        """For a game in which nothing will be undone, as the way back takes memory."""
        self._history.clear()

    def undo(self) -> bool:
        """Take back the last match or deal, if the rules allow it."""
        return bool(self._history) and not self.is_won() and self.step_back()

    def step_back(self) -> bool:
        """Take back the last match or deal even after a win, as a search must."""
        run_was_broken = self.moves[-1] == INVALID
        if run_was_broken:
            self.moves.pop()
        move = self.moves.pop()
        self.score, self.run, *displaced = self._history.pop()
        if move == DEAL:
            self.unturn_the_stock(displaced)
        else:
            self.put_back(move, displaced)
        if run_was_broken:
            self.play(INVALID)
        return True

    def take_match(self, match: int, displaced: list[int]) -> None:
        """Take the cards of a legal match. Add to `displaced` any numbers that its undo needs."""
        # A game that follows release 3's TriPeaks has this and the next by their private names.
        self._take(match, displaced)  # type: ignore[attr-defined]

    def put_back(self, match: int, displaced: list[int]) -> None:
        """Undo `take_match`."""
        self._untake(match, displaced)  # type: ignore[attr-defined]

    def turn_the_stock(self, displaced: list[int]) -> None:
        """What X does."""
        self.waste.append(self.stock.pop())

    def unturn_the_stock(self, displaced: list[int]) -> None:
        """Undo `turn_the_stock`."""
        self.stock.append(self.waste.pop())
