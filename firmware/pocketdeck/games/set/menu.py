"""SET's menus, and the two ways in from the home screen."""

from pocketdeck.games.set.options import capital, describe, load_options
from pocketdeck.games.set.session import PART, parse
from pocketdeck.saving.records import Records
from pocketdeck.shell.menu import Choice, Confirm, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.shell.loop import Shell

_GAMES = (
    ("classic", "Beat the computer to each SET"),
    ("timed", "One deck against the clock"),
    ("puzzle", "Find every SET on one table"),
    ("arcade", "Win time as it runs out"),
)


def open_menu(shell: "Shell") -> None:
    shell.open(SetMenu(shell))


def resume(shell: "Shell") -> None:
    from pocketdeck.games.set.play import Play

    session = shell.saves.load(PART, parse)
    if not session:
        shell.go_home()
        return
    session.clock.catch_up(shell.saves)
    play = Play(shell, session, load_options(shell.saves), Records(shell.saves, "set"))
    shell.play(play)
    play.pause()


class SetMenu(Menu):
    def __init__(self, shell: "Shell") -> None:
        self.options = load_options(shell.saves)
        self.records = Records(shell.saves, "set")
        items = self._games(self._start) + [
            Item("Options", self._open_options, "Skill, colours, high scores"),
            Item("Instructions", self._open_instructions, "How to play"),
            Item("Learn", self._open_lesson, "A short lesson"),
            Item("Statistics", self._open_statistics, "Wins, streaks and pace"),
            Item("Play a deal", self._choose_game, "Enter a deal number"),
        ]
        super().__init__(shell, "set-menu", "SET", items)

    def _games(self, action: "Callable[[str], None]") -> list[Item]:
        def item(mode: str, note: str) -> Item:
            return Item(capital(mode), lambda: action(mode), note)

        return [item(mode, note) for mode, note in _GAMES]

    def _start(self, mode: str, deal: int = -1) -> None:
        from pocketdeck.games.set.play import start

        def begin() -> None:
            start(shell, mode, self.options, self.records, deal)

        shell = self.shell
        old = shell.saves.load(PART, parse)
        if old and old.game.log:
            question = f"A game of {old.title()} is under way. A new game will end it."
            shell.open(Confirm(shell, "New game", question, "Start a new game", begin))
        else:
            begin()

    def _choose_game(self) -> None:
        self.shell.open(Menu(self.shell, "set-deal", "Play a deal", self._games(self._enter_deal)))

    def _enter_deal(self, mode: str) -> None:
        from pocketdeck.shell.deal_entry import DealEntry

        options = self.options
        title = "Endless" if mode == "arcade" and options["endless"] else capital(mode)
        rules = title + "\n" + describe(options["skill"], options["features"])
        self.shell.open(DealEntry(self.shell, rules, lambda deal: self._start(mode, deal)))

    def _open_options(self) -> None:
        options = self.options
        items = [
            Choice("Features", options, "features", "3 is easier: nine cards"),
            Choice("Skill", options, "skill", "Applies from the next game"),
            Choice("Auto-hint", options, "autohint", "Shows two cards, for free"),
            Choice("Auto-shutoff", options, "shutoff", "Sleeps when left alone"),
            Item("High scores", self._open_scores, "For each skill and deck"),
            Choice("Arcade deck", options, "endless", "Endless reshuffles"),
            Choice("Colours", options, "palette", "Or orange, blue and black"),
            Choice("Colour signs", options, "signs", "A mark for each colour"),
        ]
        self.shell.open(Menu(self.shell, "set-options", "SET options", items))

    def _open_scores(self) -> None:
        from pocketdeck.games.set.scores import HighScores

        self.shell.open(HighScores(self.shell, self.options, self.records))

    def _open_statistics(self) -> None:
        from pocketdeck.games.set.scores import Statistics

        self.shell.open(Statistics(self.shell, self.options, self.records))

    def _open_instructions(self) -> None:
        from pocketdeck.games.set.instructions import contents

        self.shell.open(contents(self.shell, self.options))

    def _open_lesson(self) -> None:
        from pocketdeck.games.set.lesson import Lesson

        self.shell.open(Lesson(self.shell, self.options))
