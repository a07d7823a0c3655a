"""What a solitaire offers in its pause menu and on its result."""

from pocketdeck.shell.widgets.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.screen import Screen
    from pocketdeck.shell.widgets.result import Report
    from pocketdeck.solitaire.screens.play import Play


def pause_menu(play: "Play") -> "Screen":
    from pocketdeck.shell.lifecycle.pause import PauseMenu
    from pocketdeck.shell.widgets.choice import Choice

    items = play.pause_items() + [Choice(play.lifecycle.settings, "Sound", "sound")]
    return PauseMenu(play.lifecycle, play.session, items, lambda: _restart(play))


def report(play: "Play") -> "Report":
    from pocketdeck.shell.widgets.result import Report, counted

    def undo() -> None:
        play.shell.close()
        play.undo()

    session, won = play.session, play.game.is_won()
    remarks = [counted(session.hints, "hint") + ", " + counted(session.mistakes, "mistake")]
    verdict = "You win!" if won else "No more moves"
    words = Report(verdict, f"{play.game.score} points", remarks, won)
    if not won:
        words.items.append(Item("Undo", undo))
        if not session.challenge:  # Its first row is this already.
            words.items.append(Item("Same deal again", lambda: play.lifecycle.play_again(session)))
    return words


def _restart(play: "Play") -> None:
    """It is the same game, as it would be after undoing every move, and B takes it back."""
    from pocketdeck.shell.lifecycle.scoring import keepsake

    session = play.session.rewound()
    if play.game.moves:
        session.replaced = keepsake(play.session)
    play.lifecycle.open_table(session).show_deal()
    play.lifecycle.saves.touch(session)
