"""A pile game in play. A game extends this with its declaration and its deal."""

from pocketdeck.compat import Any
from pocketdeck.piles import outlook
from pocketdeck.piles.kinds import COLUMN, FOUNDATION, STOCK, WASTE, Scoring
from pocketdeck.piles.packing import FOLLOWED, UP, card_of, move_of, parts_of, step_of
from pocketdeck.piles.position import NO_PILE, Position
from pocketdeck.solitaire.cards import KING, value
from pocketdeck.solitaire.rules import DEAL, FINISH, INVALID, NO_MOVE


class PileGame(Position):
    """A game that declares its piles and deals them.

    A move is DEAL, FINISH or `move_of(card, to)`.
    """

    scoring = Scoring(up=10)
    auto_up = False  # The table sets it from the option "auto-up", if the game has that.
    # A game may improve its hints with a method `rank(source, at, to)`. It says how good a legal
    # move of the card at that index of that pile is: the higher the better, or None if it is idle.
    rank: Any = None

    def __init__(self, deck: list[int]) -> None:
        super().__init__(deck)
        self.score = self.scoring.start
        self.run = 0  # How many cards have just gone up, one after another.
        self.moves: list[int] = []  # Those that can be undone.
        self.forgotten = 0  # How many came before them.
        self._steps: list[int] = []
        self._is_lost: bool | None = None
        self.deal_out()

    # What a game supplies.

    def deal_out(self) -> None:
        """Lay the cards out with `deal_a_row`, and set `hidden`."""
        raise NotImplementedError

    # What the kit does.

    def deal_a_row(self, columns: list[list[int]]) -> None:
        """One card to each, for as long as there are any."""
        for column in columns[: len(self.stock)]:
            column.append(self.stock.pop())

    def choices(self) -> list[int]:
        """The moves worth trying, with the one that a simple player would make first."""
        from pocketdeck.piles.choices import ranked_moves

        return ranked_moves(self)

    def is_decided(self) -> bool:
        """Whether dealing, and sending up whatever goes, would win."""
        return self.is_won() or outlook.can_finish(self)

    def is_lost(self) -> bool:
        if self._is_lost is None:
            self._is_lost = not (self.is_won() or outlook.has_a_way_on(self))
        return self._is_lost

    def play(self, move: int) -> bool:
        """Make a move. One that is not legal changes nothing and returns False."""
        is_followed, move = self.auto_up or move >= FOLLOWED, move & ~FOLLOWED
        if self.is_won() or move == INVALID:
            return move == INVALID
        if move == FINISH and self.is_decided():
            self._finish()
        elif self.can_deal() if move == DEAL else self.is_legal(move):
            # A card that has been brought back is wanted where it is.
            is_back = move != DEAL and self.kinds[self.pile_of(card_of(move))] == FOUNDATION
            self.make(move)
            if is_followed and not is_back and self._send_up_what_is_safe():
                move += FOLLOWED
        else:
            return False
        self.moves.append(move)
        return True

    def make(self, move: int) -> None:
        """For a search: a deal or a card's move that is known to be legal, with no Auto-up."""
        self._is_lost = None
        if move == DEAL:
            self._deal()
        else:
            self._move(move, True)
        if self.foundation_rule.whole_suits:
            self._send_up_what_is_safe()

    def safe_move(self) -> int:
        """One that sends up a whole suit, or a card that no column could need. Else NO_MOVE."""
        count = KING if self.foundation_rule.whole_suits else 1
        for source in range(self.kinds.index(FOUNDATION)):
            pile = self.piles[source]
            if len(pile) - self.first_free(source) >= count:
                card = pile[-count]
                if self.foundation_for(card, count) != NO_PILE and (
                    count > 1 or self.is_safe(card)
                ):
                    return move_of(card, UP)
        return NO_MOVE

    def playable(self) -> list[int]:
        return []  # A cursor may rest on any pile, which is the spread's concern.

    def places(self, move: int) -> tuple[int, ...]:
        return ()  # No card leaves the table.

    def has_a_stock(self) -> bool:
        return bool(self.stock_rule)

    def depth(self) -> int:
        """How many moves there are to undo."""
        return len(self.moves)

    def undo(self) -> bool:
        return bool(self.moves) and not self.is_won() and self.step_back()

    def step_back(self) -> bool:
        """Take back the last move with all that followed it, even after a win."""
        self.moves.pop()
        self.run, self._is_lost, is_first = 0, None, 0
        while not is_first:
            source, target, count, turned, points, is_first = parts_of(self._steps.pop())
            self._carry(target, source, count)
            self.score -= points
            self.redeals -= self.kinds[target] == STOCK
            if turned:
                self.hidden[source] += 1
        return True

    def forget(self, keeping: int = 0) -> None:
        """All but the last few moves, which then cannot be undone. The way back takes memory."""
        steps = 0
        for _ in range(keeping):
            steps += 1
            while not parts_of(self._steps[-steps])[-1]:
                steps += 1
        self.forgotten += len(self.moves) - keeping
        for history, length in ((self.moves, keeping), (self._steps, steps)):
            while len(history) > length:
                history.pop(0)  # On a board, `del` would not give the memory back.

    def _send_up_what_is_safe(self) -> bool:
        """Returns whether there was any."""
        steps = len(self._steps)
        while (move := self.safe_move()) != NO_MOVE:
            self._move(move, False)
        return len(self._steps) > steps

    def _move(self, move: int, is_first: bool) -> None:
        source, target = self.pile_of(card_of(move)), self.pile_for(move)
        at, kind = self.piles[source].index(card_of(move)), self.kinds[source]
        turns = kind == COLUMN and 0 < at == self.hidden[source]
        score = self.scoring.after(self.score, kind, self.kinds[target], turns)
        count = len(self.piles[source]) - at
        self._steps.append(step_of(source, target, count, turns, score - self.score, is_first))
        self._carry(source, target, count)
        if turns:
            self.hidden[source] -= 1
        self.score = score
        self.run = self.run + 1 if self.kinds[target] == FOUNDATION else 0

    def _deal(self) -> None:
        assert self.stock_rule
        stock, self.run = self.kinds.index(STOCK), 0
        if WASTE not in self.kinds:
            steps = [(stock, to, 1) for to in range(min(len(self.stock), len(self.columns)))]
        elif self.stock:
            steps = [(stock, stock + 1, min(self.stock_rule.draw, len(self.stock)))]
        else:
            steps = [(stock + 1, stock, len(self.waste))]
            self.redeals += 1
        for step in steps:
            self._steps.append(step_of(step[0], step[1], step[2], False, 0, step is steps[0]))
            self._carry(*step)

    def _carry(self, source: int, target: int, count: int) -> None:
        cards = self.piles[source][-count:]
        del self.piles[source][-count:]
        if STOCK in (self.kinds[source], self.kinds[target]):  # They are turned over together.
            cards.reverse()
        self.piles[target].extend(cards)

    def _finish(self) -> None:
        cards: list[int] = []
        for pile in self.piles[: self.kinds.index(FOUNDATION)]:
            cards += pile
            pile.clear()
        for card in sorted(cards, key=value):
            self.foundations[self.foundation_for(card)].append(card)
            self.score = self.scoring.after(self.score, COLUMN, FOUNDATION, False)
