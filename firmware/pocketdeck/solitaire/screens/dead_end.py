"""What a hint offers when it has no useful move: the way back, the same deal, or a new one."""

from pocketdeck.language import phrase, tr, tr_count
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.shell.widgets.menu import Item
from pocketdeck.solitaire.screens.play import Play


class DeadEnd(Confirm):
    top = 100

    def __init__(self, play: Play, is_hopeless: bool, moves: int) -> None:
        """The game could be won that many `moves` ago. It is 0 if no such position is known."""
        shell = play.shell
        words = (
            tr("This cannot be won from here.")
            if is_hopeless
            else tr("No useful move is in sight.")
        )
        if moves:
            words += "\n" + tr_count(
                "It could be won {count} move ago.", "It could be won {count} moves ago.", moves
            )
        label = f"Undo {moves} move" + "s" * (moves > 1)
        super().__init__(shell, phrase("Hint", "menu row"), words, label, lambda: play.undo(moves))
        self.items[1].shown = tr_count("Undo {count} move", "Undo {count} moves", moves)
        if not moves:
            self.items.pop()
        self.items.append(Item(phrase("Restart deal"), shell.restart))
        self.items.append(
            Item(phrase("New game"), lambda: shell.start(play.session.mode, for_good=False))
        )
