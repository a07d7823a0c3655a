from pocketdeck.shell.game.pause import PauseMenu
from pocketdeck.shell.game.replayed import ReplayedSession
from pocketdeck.shell.game.table import Table
from pocketdeck.shell.keys import *  # noqa: F403
from pocketdeck.shell.layout import TITLE_LAYER
from pocketdeck.shell.widgets.result import Report

from . import LOADED, extras, ping, settings
from .settings import LEVEL

try:
    import no_such_module
except ImportError:
    no_such_module = None

LOADED.append("table")
GOAL = 2
GOAL += 3


class IdiomsSession(ReplayedSession):
    def begin(self, deal):
        self.total = 0

    def make(self, move):
        self.total += move
        return True

    def is_over(self):
        return self.total >= GOAL

    is_won = is_over

    def rank(self):
        return [self.total]


class IdiomsTable(Table):
    def __init__(self, shell, session):
        super().__init__(shell, session)
        self.actions = (
            (A, "Add", lambda: shell.play(1)),  # noqa: F405
            (Y, "Menu", lambda: shell.open(PauseMenu(shell, session, []))),  # noqa: F405
        )

    def report(self):
        return Report("Done", f"{self.session.total:02d}", [], True)

    def state(self):
        from pocketdeck.shell.widgets.pages import Pages

        from . import help_page

        return {
            "loaded": LOADED[:],
            "rules": settings.RULES[:],
            "levels": [settings.level(), LEVEL, settings._HIDDEN, globals()["GOAL"]],
            "classes": [each.Rule.__name__ for each in (settings, extras)],
            "module": [__name__, type(self).__module__],
            "rally": ping.rally(),
            "opened": help_page.times_opened,
            "one Pages": issubclass(help_page.HelpPage, Pages),
            "ours": [TITLE_LAYER, no_such_module],
        }
