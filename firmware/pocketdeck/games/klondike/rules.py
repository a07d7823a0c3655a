"""The rules of Klondike. A game is its deck, how many cards it draws, and its moves."""

from pocketdeck.compat import Any, Iterator
from pocketdeck.games.klondike.outlook import can_finish, has_a_way_on
from pocketdeck.solitaire.piles import UP, Piles
from pocketdeck.solitaire.rules import DEAL, FINISH, INVALID

COLUMNS = 7
STOCK, WASTE = COLUMNS, COLUMNS + 1
UP_POINTS, WASTE_POINTS, TURN_POINTS, BACK_POINTS = 10, 5, 5, -15
MOST_MOVES = 500  # So that a Pico W has room to read the save.


class Klondike(Piles):
    size = 28
    tries_everything = False
    # For each move: the score, the run, the source, how many went, and whether a card turned.
    _history: list[int]

    def __init__(self, deck: list[int], draw: int) -> None:
        columns: list[list[int]] = [[] for _ in range(COLUMNS)]
        cards = iter(deck)
        for row in range(COLUMNS):
            for column in columns[row:]:
                column.append(next(cards))
        super().__init__(deck, columns, list(range(COLUMNS)))
        self.draw = draw
        self.brought_back = -1  # The card that the last move but for deals took from a foundation.
        self._is_lost: bool | None = None

    def can_deal(self) -> bool:
        return bool(self.stock or self.waste)

    def is_legal(self, match: int) -> bool:
        return 0 <= match < 52 << 4 and match & 15 in self.destinations(match >> 4)

    def is_decided(self) -> bool:
        return not any(self.hidden) and can_finish(self)

    def is_lost(self) -> bool:
        if self._is_lost is None:
            self._is_lost = not (self.is_won() or has_a_way_on(self))
        return self._is_lost

    def choices(self) -> list[int]:
        from pocketdeck.games.klondike.simple_player import ranked_moves

        return ranked_moves(self)

    def last_resort(self) -> int:
        from pocketdeck.games.klondike.simple_player import last_resort

        return last_resort(self)

    def play(self, move: int) -> bool:
        if move == FINISH and not self.is_won() and self.is_decided():
            self._finish()
        elif move == DEAL and self.can_deal():
            count = min(self.draw, len(self.stock))
            self._history.append(self.score << 16 | self.run << 10 | count << 1)
            self._turn_over(self.stock if count else self.waste, count or len(self.waste))
            self.run = 0
        elif not self.is_won() and self.is_legal(move):
            self._move(move)
        else:
            return move == INVALID
        self.moves.append(move)
        self._is_lost = None
        return True

    def catch_up(self, game: Any) -> Iterator[None]:
        """By copying, as a game can be too long to play again."""
        for number, pile in enumerate(game.piles):
            self.piles[number][:] = pile
        self.hidden, self.brought_back = game.hidden[:], game.brought_back
        yield None

    def drop_an_idle_pass(self) -> bool:
        """Strikes from the moves the first pass in which no card was played, if there is one."""
        turned_at = -1
        for at, move in enumerate(self.moves):
            if move != DEAL:
                turned_at = -1
            elif not self._history[at] >> 1 & 31:  # It dealt none, so it turned the waste over.
                if turned_at >= 0:
                    del self.moves[turned_at:at], self._history[turned_at:at]
                    return True
                turned_at = at
        return False

    def step_back(self) -> bool:
        move, step = self.moves.pop(), self._history.pop()
        source, count = step >> 6 & 15, step >> 1 & 31
        self.score, self.run, self._is_lost = step >> 16, step >> 10 & 63, None
        if move == DEAL:
            self._turn_over(self.waste if count else self.stock, count or len(self.stock))
        else:
            if step & 1:
                self.hidden[source] += 1
            self.shift(self.pile_for(move), source, count)
            self.brought_back = -1
        return True

    def _move(self, move: int) -> None:
        source, goes_up = self.pile_of(move >> 4), move & 15 == UP
        left = self.piles[source].index(move >> 4)
        count, turns = (
            len(self.piles[source]) - left,
            source < STOCK and 0 < left == self.hidden[source],
        )
        self._history.append(self.score << 16 | self.run << 10 | source << 6 | count << 1 | turns)
        self.shift(source, self.pile_for(move), count)
        if turns:
            self.hidden[source] -= 1
            self.score += TURN_POINTS
        if goes_up:
            self.score += UP_POINTS
        elif source >= WASTE:
            self.score = max(0, self.score + (WASTE_POINTS if source == WASTE else BACK_POINTS))
        self.brought_back = move >> 4 if source > WASTE else -1
        self.run = self.run + 1 if goes_up else 0

    def _turn_over(self, source: list[int], count: int) -> None:
        to = self.waste if source is self.stock else self.stock
        for _ in range(count):
            to.append(source.pop())

    def _finish(self) -> None:
        self.score += UP_POINTS * self.cards_left()
        for pile in self.piles:
            pile.clear()
        for suit, foundation in enumerate(self.foundations):
            foundation.extend(range(13 * suit, 13 * suit + 13))
