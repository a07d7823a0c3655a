"""New game, Continue, each move and the end, done once for every game."""

from pocketdeck.compat import Any, Callable, Iterator
from pocketdeck.language import phrase, tr
from pocketdeck.loading import fetch
from pocketdeck.saving.options import Options
from pocketdeck.saving.progress import Progress
from pocketdeck.saving.records import Records
from pocketdeck.saving.save_format import game_part
from pocketdeck.shell.game import scoring
from pocketdeck.shell.game.cartridge import Cartridge
from pocketdeck.shell.game.ending import Ending
from pocketdeck.shell.game.session import Deal, Session
from pocketdeck.shell.game.table import Table
from pocketdeck.shell.game.way_back import give_up, set_aside, take_back
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.services import Services
from pocketdeck.shell.widgets.choice import Choice
from pocketdeck.shell.widgets.confirm import Confirm


class Lifecycle:
    """A game that is open. It is the shell as that game's screens see it: see `GameShell`."""

    session: Session  # Once a table has been opened, or `current` has found a game.

    _progress: Progress | None = None

    def __init__(
        self,
        services: Services,
        name: str,
        cartridge: Cartridge,
        menu: "Callable[[Lifecycle], Screen]",
    ) -> None:
        self.services = services
        self.layout, self.messages = services.layout, services.messages
        self.sound, self.gauge = services.sound, services.gauge
        self.open, self.close, self.back_to = services.open, services.close, services.back_to
        self.go_home, self.do_next, self.draw = services.go_home, services.do_next, services.draw
        self.entropy, self.is_key_waiting = services.entropy, services.is_key_waiting
        self.name = name
        self.title = dict(services.games)[name]
        self.cartridge = cartridge
        self.options = Options(services.saves, name + "-options", cartridge.options)
        self.records = Records(services.saves, name)
        self.record = self.records.get
        self.is_over = False
        self._saves = services.saves
        self._menu = menu
        self._move: int | None = None  # One that is being made,
        self._before: Any = None  # and the session's data from before it.

    def sessions(self) -> type[Session]:
        return fetch(self.cartridge.session)

    def progress(self) -> Progress:
        self._progress = self._progress or Progress(self._saves, self.name)
        return self._progress

    def current(self) -> Session | None:
        """The game in play, or else the one that is saved."""
        if not hasattr(self, "session"):
            sessions, part = self.sessions(), game_part(self.name)
            saved = self._saves.load(part, sessions.parse, sessions.migrate)
            if not saved:
                return None
            self.session, saved.part = saved, part
            saved.catch_up(self._saves)
            if saved.serial in self.records.get("helped"):  # In case this is the older copy.
                saved.aided = True
            self.records.keep_clear_of(saved.serial)
            scoring.keep_counted(saved.replaced, self.records)
        return self.session

    def continuing(self) -> str:
        """What Continue would lead to, in words. Empty if there is no such game."""
        if hasattr(self, "session"):  # Reading a long save beside it would double its memory.
            is_open, is_over = not self.session.is_closed(), self.session.is_over()
        else:
            is_open, is_over = self.services.under_way.look_at(self.name)
        if not is_open:
            return ""
        return phrase("Lost, but you can undo") if is_over else phrase("The game under way")

    def play(self, move: int, parts_to_write: int | None = None) -> None:
        session = self.session
        self._move = move
        helps, self._before = session.helps(), session.dump()
        session.play(move)
        self._saves.touch(session)
        self._note_the_end()
        self._move = self._before = None
        if session.helps() > helps:
            self.do_next(self._save_the_help, parts_to_write)

    def tidy(self) -> Iterator[bool]:
        yield False
        self.services.housekeeper.collect()
        yield False

    def give_help(self, move: int) -> Iterator[bool]:
        yield from self.tidy()  # Or a collection might fall in the same step as a write.
        self.play(move, 0)
        yield False
        for left in range(len(self._saves.pending), 0, -1):
            self.do_next(self._saves.write_all, 1 if left > 1 else None)
            yield False

    def let_pass(self, ms: int) -> int:
        left = self.session.advance(ms)
        self._saves.touch(self.session.clock or self.session)
        self._note_the_end()
        return left

    def show_result(self, table: Table) -> None:
        self.open(Ending(self, table, self.session))

    def clear_high_scores(self) -> None:
        self.records.clear("best ")

    def option_row(self, key: str, note: str) -> Choice:
        labels = {key: label for label, key, _ in self.cartridge.option_rows}
        return Choice(self.options, labels[key], key, note)

    def sound_row(self, note: str = "") -> Choice:
        return Choice(self.services.settings, phrase("Sound"), "sound", note)

    def open_menu(self) -> None:
        self.services.open_above_home(self._menu(self))

    def resume(self) -> None:
        session = self.current()
        if session:
            self._open_table(session).show_resumed()
        else:
            self.services.under_way.put_first(self.name)  # So that home looks at it again.
            self.go_home()

    def ask(self, verb: str, action: Callable[[], object]) -> None:
        """Do something that ends the current game, but ask first if there is one to lose."""
        old = self.current()
        if old and old.has_begun() and not old.is_over():
            question = tr("A game is under way:\n{game}.\nThis will end it.").format(
                game=old.title()
            )
        elif old and "best" in (old.replaced or ()):
            question = phrase("B can still bring your old game back.\nThis will end it.")
        elif game_part(self.name) in self._saves.unread:
            question = tr("A saved game of {game} cannot be read just now. This will end it.")
            question = question.format(game=tr(self.title))
        else:
            action()
            return
        self.open(Confirm(self, phrase("New game"), question, verb, action))

    def ask_to_start(self, mode: str, deal: Deal | None = None, challenge: int = 0) -> None:
        """The question reads the old game's save, which is too deep for a key's own calls."""
        verb = phrase("Start a new game")
        self.do_next(self.ask, verb, lambda: self.start(mode, deal, challenge))

    def start(
        self, mode: str, deal: Deal | None = None, challenge: int = 0, for_good: bool = True
    ) -> None:
        self.do_next(self._start, mode, deal, challenge, for_good)

    def restart(self) -> None:
        session = self.session
        rewound = session.rewound()
        if rewound:
            if not session.replaced and rewound.fields() != session.fields():
                rewound.replaced = set_aside(session, self.records)
                rewound.offered = session.offered
            self._open_table(rewound).show_deal()
            self._saves.touch(rewound)
        else:
            self.ask(phrase("Restart the deal"), self.play_again)

    def play_again(self) -> None:
        again = self.session.restarted()
        again.chosen, again.challenge = True, self.session.challenge
        self.do_next(self.replace, again)

    def replace(self, session: Session, for_good: bool = True) -> None:
        old = self.current()
        if old and not old.is_over():
            way_back = give_up(old, self.records)
            session.replaced = None if for_good else way_back
        elif old and not old.standing:
            self.count(old)
        deal = session.deal
        session.serial = self.records.next_serial(deal if isinstance(deal, int) else 0)
        self._open_table(session).show_deal()
        self._saves.touch(session)

    def count(self, session: Session) -> None:
        """A game that is won or lost."""
        scoring.enter(session, self.records, self.progress() if session.challenge else None)

    def bring_back(self) -> None:
        self.do_next(self._bring_back)

    def _start(self, mode: str, deal: Deal | None, challenge: int, for_good: bool) -> None:
        sessions, chosen = self.sessions(), deal is not None or bool(challenge)
        if challenge:
            deal = self.cartridge.challenge_deals()[challenge - 1]
        elif deal is None:
            deal = sessions.next_deal(self.options, self.records, self.entropy())
        session = sessions.new(mode, deal, self.options, challenge)
        session.chosen, session.challenge = chosen, challenge
        self.replace(session, for_good)

    def _bring_back(self) -> None:
        old = take_back(self.session, self.records)
        if old:
            self._open_table(old).show_resumed()
            self._saves.touch(old)
        else:
            self.messages.say(phrase("Nothing to undo"))

    def _open_table(self, session: Session) -> Table:
        self.session, session.part, self.is_over = session, game_part(self.name), False
        self.services.under_way.put_first(self.name)
        self.services.finish_move = self._finish_move
        # This also loads the challenges now, as a move has no stack to spare.
        if session.challenge and session.challenge in self.progress().shown:
            session.aided = True
        elif session.challenge and session.is_helped():
            self.progress().show(session.challenge)
        self._note_the_end()
        modes = self.cartridge.modes
        mode = ([mode for mode in modes if mode.name == session.mode] or modes)[0]
        table = mode.table(self, session)
        self.services.open_above_home(table)
        return table

    def _note_the_end(self) -> None:
        was_over, self.is_over = self.is_over, self.session.is_over()
        if self.is_over and not was_over:
            scoring.enter(self.session, self.records, self._progress)  # The stack is deep here.
            self._saves.touch(self.session)

    def _save_the_help(self, most_parts: int | None) -> None:
        """It belongs to the deal, so it is noted beside the game as well as in it."""
        session, cartridge = self.session, self.cartridge
        helped, deals = self.records.get("helped"), cartridge.challenge_deals()
        if session.is_helped() and session.serial not in helped:
            self.records.put("helped", helped[-2:] + [session.serial])
        if cartridge.challenges and session.deal in deals and session.has_a_challenges_cards():
            is_spent = session.challenge and session.is_won()  # The last hint has won it.
            if session.mode == cartridge.challenges[0] and not is_spent:
                self.progress().show(deals.index(session.deal) + 1)
        self._saves.write_all(most_parts)

    def _finish_move(self) -> None:
        """Memory ran out, perhaps halfway through a move. If so, make it again from its start."""
        if self._move is None:
            return
        if self._before:
            whole = self.session.parse(self._before)
            assert whole
            whole.part, self.session, self.is_over = self.session.part, whole, False
        self.play(self._move)
