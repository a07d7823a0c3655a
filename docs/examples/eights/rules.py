"""The rules of Crazy Eights for two. A move is DRAW, or a card with the suit that must follow."""

from pocketdeck.solitaire.cards import PACK, deck_for, suit, value

PLAYER, COMPUTER = range(2)
HAND = 7
EIGHT, EIGHTS_POINTS = 8, 50
DRAW = -1


def move_of(card: int, wanted: int) -> int:
    return card + PACK * wanted


class Eights:
    def __init__(self, deal: int) -> None:
        self.stock = deck_for(deal)
        self.hands = [sorted([self.stock.pop() for _ in range(HAND)]) for _ in range(2)]
        self.pile = self.stock.pop()
        self.wanted = suit(self.pile)
        self.turn = PLAYER
        self.passes = 0  # In a row, once the stock is empty.

    def moves(self) -> list[int]:
        moves = []
        for card in self.hands[self.turn]:
            if value(card) == EIGHT:
                moves += [move_of(card, wanted) for wanted in range(4)]
            elif suit(card) == self.wanted or value(card) == value(self.pile):
                moves.append(move_of(card, suit(card)))
        moves.append(DRAW)
        return [] if self.is_over() else moves

    def play(self, move: int) -> bool:
        if move not in self.moves():
            return False
        hand = self.hands[self.turn]
        self.passes = self.passes + 1 if move == DRAW and not self.stock else 0
        if move != DRAW:
            self.wanted, self.pile = divmod(move, PACK)
            hand.remove(self.pile)
        elif self.stock:
            hand.append(self.stock.pop())
            hand.sort()
        self.turn = 1 - self.turn
        return True

    def is_over(self) -> bool:
        return not all(self.hands) or self.passes == 2

    def lead(self) -> int:
        """How many more points the computer is left holding than the player is."""
        return sum(map(_points, self.hands[COMPUTER])) - sum(map(_points, self.hands[PLAYER]))

    def computers_move(self) -> int:
        """It keeps its eights for last, and leaves the suit of which it holds the most."""
        suits = [suit(card) for card in self.hands[COMPUTER] if value(card) != EIGHT]

        def worth(move: int) -> tuple[bool, int, int]:
            return value(move % PACK) != EIGHT, suits.count(move // PACK), move

        return max(self.moves()[:-1] or [DRAW], key=worth)


def _points(card: int) -> int:
    return EIGHTS_POINTS if value(card) == EIGHT else min(10, value(card))
