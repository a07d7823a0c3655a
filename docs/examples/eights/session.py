"""A game as it is saved. The computer's moves are saved as the player's are, so both come back."""

from pocketdeck.shell.game.replayed import ReplayedSession

from .rules import Eights


class EightsSession(ReplayedSession):
    def begin(self, deal: int) -> None:
        self.game = Eights(deal)

    def make(self, move: int) -> bool:
        return self.game.play(move)

    def is_over(self) -> bool:
        return self.game.is_over()

    def is_won(self) -> bool:
        return self.is_over() and self.game.lead() > 0

    def rank(self) -> list[int]:
        return [self.game.lead()] if self.is_won() else []
