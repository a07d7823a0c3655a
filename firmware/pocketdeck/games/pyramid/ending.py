"""The end screen of a game of Pyramid."""

from pocketdeck.games.pyramid.play import start
from pocketdeck.games.pyramid.session import best_score
from pocketdeck.shell.keys import A, B, X, Y
from pocketdeck.shell.menu import Item
from pocketdeck.shell.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.pyramid.play import Play


class Ending(Result):
    def __init__(self, play: "Play", is_record: bool) -> None:
        shell, session, won = play.shell, play.session, play.game.is_won()
        self._play = play
        self.sleep_after_ms = play.sleep_after_ms
        items = [Item("New game", play.new_game)]
        if won:
            items.append(Item("Main menu", shell.go_home))
            self.labels = ((A, "Choose"), (X, "New"), (Y, "Home"))
        else:
            items += [Item("Undo", self._undo), Item("Same deal again", self._again)]
            if play.winning_line():
                items.append(Item("Watch it being won", self._watch))
            self.labels = ((A, "OK"), (B, "Undo"), (X, "New"), (Y, "Home"))
        remark = f"Best: {best_score(play.records, session.grade)}"
        if session.aided or not session.serial:
            remark = f"A {'helped' if session.aided else 'chosen'} deal sets no record"
        lines = ("You win!" if won else "No more moves", f"{play.game.score} points", remark)
        super().__init__(shell, session.title(), lines, items, won, is_record)

    def press(self, key: int) -> None:
        if key == X and self.guard_ms:
            self.restart_guard()  # Someone is still tapping through the stock.
            self.skip_confetti()
        elif key == X:
            self._play.new_game()
        elif key == Y:
            self.shell.go_home()
        elif key != B:
            super().press(key)
        elif self._play.game.is_won():
            self.skip_confetti()
        else:
            self._undo()

    def _undo(self) -> None:
        self.shell.close()
        self._play.undo()

    def _again(self) -> None:
        play = self._play
        start(self.shell, play.options, play.records, None, play.session.deal, play.game.shuffled)

    def _watch(self) -> None:
        from pocketdeck.games.pyramid.watch import Watch

        self._play.forfeit_record()
        self.shell.open(Watch(self._play))
