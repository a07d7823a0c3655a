"""Pyramid's menus, and the two ways in from the home screen."""

from pocketdeck.games.pyramid.options import load_options
from pocketdeck.games.pyramid.session import PART, parse
from pocketdeck.saving.records import Records
from pocketdeck.shell.menu import Choice, Confirm, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.loop import Shell


def open_menu(shell: "Shell") -> None:
    shell.open(PyramidMenu(shell))


def resume(shell: "Shell") -> None:
    from pocketdeck.games.pyramid.play import Play

    session = shell.saves.load(PART, parse)
    if not session:
        shell.go_home()
        return
    play = Play(shell, session, load_options(shell.saves), Records(shell.saves, "pyramid"))
    shell.play(play)
    shell.messages.say(session.title())
    play.check_for_the_end()


class PyramidMenu(Menu):
    def __init__(self, shell: "Shell") -> None:
        self.options = load_options(shell.saves)
        self.records = Records(shell.saves, "pyramid")
        items = [
            Item("New game", self._start, "Clear the pyramid in 13s"),
            Item("Options", self._open_options, "Deals, redeal, sound, reset"),
            Item("Instructions", self._open_instructions, "How to play"),
            Item("Learn", self._open_lesson, "A short lesson"),
            Item("Statistics", self._open_statistics, "Wins, streaks and high scores"),
            Item("Play a deal", self._enter_deal, "Enter a deal number"),
        ]
        super().__init__(shell, "pyramid-menu", "Pyramid", items)

    def _start(self, deal: "int | None" = None) -> None:
        from pocketdeck.games.pyramid.play import start

        def begin() -> None:
            start(shell, self.options, self.records, old, deal)

        shell = self.shell
        old = shell.saves.load(PART, parse)
        if old and old.game.moves and not old.game.is_lost():
            question = "A game of Pyramid is under way. A new game will end it."
            shell.open(Confirm(shell, "New game", question, "Start a new game", begin))
        else:
            begin()

    def _enter_deal(self) -> None:
        from pocketdeck.shell.deal_entry import DealEntry

        rules = "Pyramid\nRedeal: " + self.options.label("shuffled")
        self.shell.open(DealEntry(self.shell, rules, self._start))

    def _open_options(self) -> None:
        items = [
            Choice("Deals", self.options, "deals", "Graded deals can all be won"),
            Choice("Redeal", self.options, "shuffled", "Applies from the next game"),
            Choice("Sound", self.shell.settings, "sound", "For both games"),
            Item("Reset", self._ask_to_reset, "Asks first"),
        ]
        self.shell.open(Menu(self.shell, "pyramid-options", "Pyramid options", items))

    def _ask_to_reset(self) -> None:
        question = "Restore Pyramid's original options and sound, and clear its high scores?"
        self.shell.open(Confirm(self.shell, "Reset", question, "Reset", self._reset))

    def _reset(self) -> None:
        self.options.reset()
        self.records.clear("best ")
        self.shell.settings["sound"] = True

    def _open_statistics(self) -> None:
        from pocketdeck.games.pyramid.scores import Statistics

        self.shell.open(Statistics(self.shell, self.records))

    def _open_instructions(self) -> None:
        from pocketdeck.games.pyramid.instructions import instructions

        self.shell.open(instructions(self.shell))

    def _open_lesson(self) -> None:
        from pocketdeck.games.pyramid.lesson import Lesson

        self.shell.open(Lesson(self.shell))
