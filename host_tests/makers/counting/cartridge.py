"""The smallest game, which has no annotations. Tests give it one fault at a time."""

from pocketdeck.graphics.colours import CREAM
from pocketdeck.shell.game.cartridge import Cartridge, Mode
from pocketdeck.shell.game.pause import PauseMenu
from pocketdeck.shell.game.replayed import ReplayedSession
from pocketdeck.shell.game.table import Table
from pocketdeck.shell.keys import A, Y
from pocketdeck.shell.widgets.result import Report
from pocketdeck.solitaire.screens.instructions import instructions

TABLES = []


class Counting(ReplayedSession):
    def begin(self, deal):
        self.total = 0

    def make(self, move):
        self.total += move
        return True

    def is_over(self):
        return self.total >= 30

    def is_won(self):
        return self.is_over()

    def rank(self):
        return [self.total]


class Counter(Table):
    def __init__(self, shell, session):
        super().__init__(shell, session)
        TABLES.append(self.name)
        self.layer = self.reserve()
        self.actions = (
            (A, "Add", self.add),
            (Y, "Menu", lambda: shell.open(PauseMenu(shell, session, []))),
        )

    def add(self):
        self.shell.play(1)

    def draw(self, scene):
        super().draw(scene)
        if scene.layer(self.layer, self.session.total):
            scene.text(f"Total {self.session.total}", 10, 100, 220, CREAM)

    def report(self):
        return Report("Done", str(self.session.total), [], True)


CARTRIDGE = Cartridge(
    session=Counting,
    modes=(Mode("New game", "Count up", table=Counter),),
    instructions=lambda shell: instructions(shell, (("Count", (), "Press A."),)),
    bests=(("Best", "best all"),),
)
