"""One game from its deal to its end. The handheld saves the moves, and keeps the records."""

from pocketdeck.shell.game.replayed import ReplayedSession

from .rules import Game


class GameSession(ReplayedSession):
    def begin(self, deal: int) -> None:
        self.game = Game(deal)

    def make(self, move: int) -> bool:
        return self.game.play(move)

    def is_over(self) -> bool:
        return not self.game.moves()

    def is_won(self) -> bool:
        return not self.game.hand

    def rank(self) -> list[int]:
        return [self.game.score]
