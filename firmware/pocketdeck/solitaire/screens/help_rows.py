"""The rows of a menu that give help, each with its price."""

from pocketdeck.compat import Any, Callable
from pocketdeck.graphics.colours import SKY
from pocketdeck.language import phrase, tr
from pocketdeck.saving.records import STREAK
from pocketdeck.shell.widgets.menu import Item


def hint_row(play: Any) -> Item:
    def hint() -> None:
        shell = play.shell
        if shell.is_cramped:  # It cannot think and draw cards at once, so the menu's picture stays.
            shell.messages.say(phrase("Thinking..."), SKY)
            shell.draw()
            shell.close()
            play.found = shell.think(play.search_for_a_hint())
            shell.make_room()
        else:
            shell.close()
            play.ask_for_hint()

    row = _row(play, phrase("Hint", "menu row"), hint, phrase("No record"))
    row.is_the_hint = True
    return row


def watch_rows(play: Any) -> list[Item]:
    """There is one if the deal's win is in the bank."""

    def watch() -> None:
        play.thinking = None  # Its memory is needed.
        from pocketdeck.solitaire.screens.watch import watch

        watch(play)

    price = phrase("Blue tick") if play.session.challenge else phrase("No record")
    row = _row(play, phrase("Watch it being won"), watch, price)
    if row.detail() != price:  # That price is longer.
        row.shown = tr("Watch a win")
    return [row] if play.session.is_banked() else []


def _row(play: Any, label: str, action: Callable[[], None], price: str) -> Item:
    """The price is in the row, as a result has no notes and a tap does not wait for one."""
    session = play.session
    streak = play.shell.record("tally " + session.tally_name(), STREAK + 1)[STREAK]
    if streak and not (session.chosen or session.is_helped()):
        price = phrase("Ends streak")
    return Item(label, action, phrase("A helped deal sets no record"), price)
