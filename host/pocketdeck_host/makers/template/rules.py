"""The rules. A move is the place of a card in the hand, or TURN."""

from pocketdeck.solitaire.cards import deck_for, suit, value

HAND = 5
TURN = HAND


class Game:
    def __init__(self, deal: int) -> None:
        self.stock = deck_for(deal)  # The same deal number always gives the same cards.
        self.hand = [self.stock.pop() for _ in range(HAND)]
        self.pile = self.stock.pop()
        self.score = 0

    def moves(self) -> list[int]:
        places = [place for place, card in enumerate(self.hand) if follows(card, self.pile)]
        return places + ([TURN] if self.stock else [])

    def play(self, move: int) -> bool:
        """A move that is not legal changes nothing, and returns False."""
        if move not in self.moves():
            return False
        if move == TURN:
            self.pile = self.stock.pop()
            return True
        self.pile = self.hand.pop(move)
        if self.stock:
            self.hand.insert(move, self.stock.pop())
        self.score += 1
        return True


def follows(card: int, pile: int) -> bool:
    return suit(card) == suit(pile) or value(card) == value(pile)
