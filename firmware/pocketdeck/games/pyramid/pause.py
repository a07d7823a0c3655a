"""The menu that Y opens in a game of Pyramid."""

from pocketdeck.shell.menu import Choice, Item, PauseMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.pyramid.play import Play


def pause_menu(play: "Play") -> PauseMenu:
    shell = play.shell

    def hint() -> None:
        shell.close()
        play.ask_for_hint()

    items = [
        Item("Hint", hint, "A hinted deal sets no record"),
        Choice("Sound", shell.settings, "sound"),
        Item("New game", play.new_game, "Or hold Y at the table"),
    ]
    return PauseMenu(play, play.session.title(), items)
