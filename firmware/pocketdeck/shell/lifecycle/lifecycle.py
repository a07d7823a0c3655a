"""New game, Continue, restart and the end, done once for every game."""

import sys

from pocketdeck.saving.options import Options
from pocketdeck.saving.records import Records
from pocketdeck.saving.save_format import game_part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.shell.context import Context
    from pocketdeck.shell.lifecycle.cartridge import Cartridge
    from pocketdeck.shell.lifecycle.session import Deal, Session
    from pocketdeck.shell.lifecycle.table import Table
    from pocketdeck.shell.loop import Shell

OWN_MODULES = "rng saving.records shell.lifecycle.session shell.lifecycle.table "


def enter_game(shell: "Shell", game: str, resume: bool) -> None:
    try:
        lifecycle = Lifecycle(shell, game)
    except ImportError as error:
        if game + ".cartridge'" not in str(error):
            raise
        # A game written for release 1 has no cartridge, and does all of this for itself.
        menu = _load(f"games.{game}.menu")
        shell.under_way.put_first(game)
        menu.resume(shell) if resume else menu.open_menu(shell)
    else:
        shell.do_next(lifecycle.resume if resume else lifecycle.open_menu)


class Lifecycle:
    """A game that is open. Its screens ask this, and not one another, for whatever comes next."""

    def __init__(self, shell: "Shell", game: str) -> None:
        self.cartridge: Cartridge = _load(f"games.{game}.cartridge").CARTRIDGE
        self.shell: Context = shell
        self.name = game
        self.title = dict(shell.games)[game]
        self.saves = shell.saves
        self.settings = shell.settings
        self.options = Options(shell.saves, game + "-options", self.cartridge.options)
        self.records = Records(shell.saves, game)
        self._shell = shell
        self._session: Session | None = None
        # In an order that keeps imports from nesting, for which the stack has no room.
        self.unloaded = (OWN_MODULES + self.cartridge.modules).split()
        self._needs = "pocketdeck." + " pocketdeck.".join(self.unloaded)

    def load_next(self) -> None:
        _load(self.unloaded[0])
        del self.unloaded[0]

    def sessions(self) -> "type[Session]":
        while self.unloaded:
            self.load_next()
        return self.cartridge.sessions()

    def is_under_way(self) -> bool:
        return self._shell.under_way.has(self.name)

    def current(self) -> "Session | None":
        """The game in play, or else the one that is saved."""
        if not self._session:
            sessions, part = self.sessions(), game_part(self.name)
            session = self._session = self.saves.load(part, sessions.parse, sessions.migrate)
            if session:
                session.part = part
                session.catch_up(self.saves)
        return self._session

    def open_menu(self) -> None:
        from pocketdeck.shell.lifecycle.menu import GameMenu

        self._shell.play(GameMenu(self), self._needs)

    def resume(self) -> None:
        session = self.current()
        if session:
            self.open_table(session).show_resumed()
        else:
            self._shell.under_way.put_first(self.name)  # So that home looks at it again.
            self.shell.go_home()

    def ask(self, verb: str, action: "Callable[[], object]") -> None:
        """Do something that ends the current game, but ask first if there is one to lose."""
        old = self.current()
        if old and old.has_begun() and not old.is_over():
            question = f"A game is under way:\n{old.title()}.\nThis will end it."
        elif game_part(self.name) in self.saves.unread:
            question = f"A saved game of {self.title} cannot be read just now. This will end it."
        else:
            action()
            return
        from pocketdeck.shell.widgets.confirm import Confirm

        self.shell.open(Confirm(self.shell, "New game", question, verb, action))

    def ask_to_start(self, mode: str, deal: "Deal | None" = None, challenge: int = 0) -> None:
        self.ask("Start a new game", lambda: self.start(mode, deal, challenge))

    def start(
        self, mode: str, deal: "Deal | None" = None, challenge: int = 0, for_good: bool = True
    ) -> None:
        """Unless it is `for_good`, the old game can be brought back before the first move."""
        self.shell.do_next(self._start, mode, deal, challenge, for_good)

    def _start(self, mode: str, deal: "Deal | None", challenge: int, for_good: bool) -> None:
        sessions, chosen = self.sessions(), deal is not None or bool(challenge)
        if challenge:
            from pocketdeck.shell.lifecycle.scoring import challenge_deal

            deal = challenge_deal(self.cartridge, challenge)
        elif deal is None:
            deal = sessions.next_deal(self.options, self.records, self.shell.entropy())
        session = sessions.new(mode, deal, self.options, challenge)
        session.chosen, session.challenge = chosen, challenge
        self.replace(session, for_good)

    def play_again(self, session: "Session") -> None:
        """The same deal as a new game, which counts for nothing now that it has been seen."""
        again = session.restarted()
        again.chosen, again.challenge = True, session.challenge
        self.shell.do_next(self.replace, again)

    def replace(self, session: "Session", for_good: bool = True) -> None:
        old = self.current()
        if old and (old.has_begun() or old.is_over() or not for_good):
            from pocketdeck.shell.lifecycle.scoring import give_up

            undo = give_up(self, old)
            session.replaced = None if for_good else undo
        session.serial = self.records.next_serial()
        self.open_table(session).show_deal()
        self.saves.touch(session)

    def open_table(self, session: "Session") -> "Table":
        self._session = session
        session.part = game_part(self.name)
        self._shell.under_way.put_first(self.name)
        table = self.cartridge.table(self, session)
        self._shell.play(table, self._needs)
        return table

    def conclude(self, session: "Session") -> None:
        """Enter a game that has just ended in the records."""
        from pocketdeck.shell.lifecycle.scoring import enter

        enter(self, session)
        self.saves.touch(session)

    def show_result(self, table: "Table", session: "Session") -> None:
        from pocketdeck.shell.lifecycle.ending import ending

        self.shell.open(ending(self, table, session))


def _load(module: str) -> "Any":
    module = "pocketdeck." + module
    if module not in sys.modules:
        __import__(module)
    return sys.modules[module]
