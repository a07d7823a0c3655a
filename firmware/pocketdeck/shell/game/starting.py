"""Puts another game in the current one's place: a new deal, a restart, or the game before."""

from pocketdeck.compat import Callable
from pocketdeck.language import phrase, tr
from pocketdeck.saving.saves import Saves
from pocketdeck.shell.game.code import GameCode
from pocketdeck.shell.game.current import CurrentGame
from pocketdeck.shell.game.scoring import Scorer
from pocketdeck.shell.game.session import Deal, Session
from pocketdeck.shell.game.table import GameShell, Table
from pocketdeck.shell.game.way_back import give_up, set_aside, take_back


class Starter:
    def __init__(
        self,
        shell: GameShell,
        code: GameCode,
        current: CurrentGame,
        scorer: Scorer,
        saves: Saves,
        open_table: Callable[[Session], Table],
    ) -> None:
        self._shell = shell
        self._code = code
        self._current = current
        self._scorer = scorer
        self._saves = saves
        self._open_table = open_table
        self._cannot_resume = False

    def ask(self, verb: str, replace: Callable[[bool], object]) -> None:
        """Asks first if there is a game under way. `replace` is told whether it ends for good."""
        question = self._question()
        if question:
            from pocketdeck.shell.widgets.confirm import Confirm

            shell = self._shell
            shell.open(Confirm(shell, phrase("New game"), question, verb, lambda: replace(True)))
        else:
            old = self._old_game()
            replace(not (old and old.is_over()))

    def start(self, mode: str, deal: Deal | None, challenge: int, for_good: bool = True) -> None:
        shell, sessions = self._shell, self._code.sessions()
        is_chosen = deal is not None or bool(challenge)
        if challenge:
            deal = self._code.cartridge.challenge_deals()[challenge - 1]
        elif deal is None:
            deal = sessions.next_deal(shell.options, self._scorer.records, shell.entropy())
        session = sessions.new(mode, deal, shell.options, challenge)
        session.chosen, session.challenge = is_chosen, challenge
        self.replace(session, for_good)

    def play_again(self, for_good: bool) -> None:
        old = self._current.session
        again = old.restarted()
        again.chosen, again.challenge = True, old.challenge
        self.replace(again, for_good)

    def replace(self, session: Session, for_good: bool = True) -> None:
        self._end_the_old_game(session, for_good)
        deal = session.deal
        session.serial = self._scorer.records.next_serial(deal if isinstance(deal, int) else 0)
        self._open_table(session).show_deal()
        self._current.save_soon()

    def restart(self) -> None:
        """A game with undo stays the same game. Any other becomes a new one."""
        session = self._current.session
        rewound = session.rewound()
        if not rewound:
            self.ask(phrase("Restart the deal"), self.play_again)
            return
        if session.has_moves() and rewound.fields() != session.fields():
            rewound.replaced = set_aside(session, self._scorer)
            rewound.offered = session.offered
        self._open_table(rewound).show_deal()
        self._current.save_soon()

    def bring_back(self) -> None:
        session = self._current.session
        self._shell.make_room()  # A long game is replayed in the room that the table's code took.
        old = take_back(session, self._scorer, self._saves, self._code.is_a_makers)
        self._open_table(old or session).show_resumed()
        self._current.save_soon()
        if not old:
            self._shell.messages.say(phrase("Nothing to undo"))

    def _old_game(self) -> Session | None:
        """A save that crashes its game must not bar the way to a new one."""
        try:
            return self._current.find()
        except MemoryError:
            raise
        except Exception:
            self._cannot_resume = True
            return None

    def _end_the_old_game(self, successor: Session, for_good: bool) -> None:
        """Its memory is free once this has returned, before the new table's code is loaded."""
        old = self._old_game()
        if old and not old.is_closed():
            way_back = give_up(old, self._scorer)
            successor.replaced = None if for_good else way_back
        elif old and not old.standing:
            self._scorer.enter(old)

    def _question(self) -> str:
        """Empty if nothing would be lost."""
        old = self._old_game()
        if old and old.has_begun() and not old.is_over():
            return tr("A game is under way:\n{game}.\nThis will end it.").format(game=old.title())
        if old and "best" in (old.replaced or ()):
            return phrase("B can still bring your old game back.\nThis will end it.")
        if self._current.is_unread() or self._cannot_resume:
            question = tr("A saved game of {game} cannot be read just now. This will end it.")
            return question.format(game=tr(self._shell.title))
        return ""
