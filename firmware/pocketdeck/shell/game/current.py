"""The game in play, or else the saved one. It makes each move, and has it saved and counted."""

from pocketdeck.compat import Any, const
from pocketdeck.saving.save_format import game_part
from pocketdeck.shell.game.code import GameCode
from pocketdeck.shell.game.scoring import Scorer
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.services import Services

_ITEMS_IN_A_PIECE = const(32)


class CurrentGame:
    session: Session  # There is one once `is_in_memory`.

    def __init__(self, services: Services, game: str, code: GameCode, scorer: Scorer) -> None:
        self.is_in_memory = False
        self.is_over = False  # Whether the last move ended it.
        self._services = services
        self._saves = services.saves
        self._part = game_part(game)
        self._code = code
        self._scorer = scorer
        self._unfinished_move: int | None = None
        self._before_the_move: Any = None  # The session's data.

    def find(self) -> Session | None:
        if not self.is_in_memory:
            sessions = self._code.sessions()
            if self._code.is_a_makers:
                # The checksum tells of damage. What their code raises is a bug, and is shown.
                fields = self._saves.load(self._part, lambda data: data, sessions.migrate)
                saved = sessions.parse(fields)
            else:
                saved = self._saves.load(self._part, sessions.parse, sessions.migrate)
            if not saved:
                return None
            self._hold(saved)
            saved.catch_up(self._saves)
            self._scorer.agree_with(saved)
        return self.session

    def is_unread(self) -> bool:
        """Whether there is a save that cannot be read just now."""
        return self._part in self._saves.unread

    def take_up(self, session: Session) -> None:
        """Its table is about to open."""
        self._hold(session)
        self._services.finish_move = self._finish_move
        self._scorer.carry_help_over(session)
        self._note_the_end()

    def save_soon(self) -> None:
        for part in self.session.parts_to_save():
            self._saves.touch(part)
        if self.session.clock in self._saves.pending:  # The game's own save has its time.
            self._saves.pending.remove(self.session.clock)

    def play(self, move: int) -> None:
        session = self.session
        self._unfinished_move = move
        self._before_the_move = _with_lists_in_pieces(session.dump())
        helps = session.helps()
        session.play(move)
        self.save_soon()
        self._note_a_change()
        self._unfinished_move = self._before_the_move = None
        if session.helps() > helps:
            self._services.do_next(self._save_the_help)
        if "game" in (session.replaced or ()) and session.has_moves():
            self._services.do_next(self._put_the_old_game_away)

    def let_pass(self, ms: int) -> int:
        left = self.session.advance(ms)
        self._saves.touch(self.session.clock or self.session)
        self._note_a_change()
        return left

    def _hold(self, session: Session) -> None:
        session.part = self._part
        self.session = session
        self.is_in_memory = True
        self.is_over = False

    def _note_a_change(self) -> None:
        self._note_the_end()
        if self.is_over:
            self.session.replaced = None

    def _note_the_end(self) -> None:
        was_over, self.is_over = self.is_over, self.session.is_over()
        if self.is_over and not was_over:
            self._scorer.enter(self.session)
            self.save_soon()
            if self._services.heap.is_cramped:  # There is no room to save during a long slide.
                self._services.do_next(self._save_now)

    def _save_the_help(self) -> None:
        """Before it is drawn, so that switching off cannot make it free."""
        self._scorer.note_help(self.session)
        self._save_now()

    def _save_now(self) -> None:
        if self._services.heap.is_small:  # A long save needs the room of code that loaded late.
            self._services.loader.unload_all_but(self._services.stack)
            self._services.heap.collect()
        self._saves.write_all()

    def _put_the_old_game_away(self) -> None:
        from pocketdeck.shell.game.way_back import put_away

        if "game" in (self.session.replaced or ()):
            put_away(self.session, self._saves)
            self.save_soon()

    def _finish_move(self) -> None:
        """Memory ran out, perhaps halfway through a move. If so, make it again from its start."""
        if self._unfinished_move is None:
            return
        whole = self.session.parse(_joined(self._before_the_move))
        if whole:
            self._hold(whole)
        self.play(self._unfinished_move)


def _with_lists_in_pieces(fields: Any) -> Any:
    """Puts copies into a fresh dump, as a session's own lists go on changing.

    A small heap has no room for a long one whole.
    """
    for name, each in (fields or {}).items():
        if type(each) is list:
            starts = range(0, len(each), _ITEMS_IN_A_PIECE)
            fields[name] = [each[at : at + _ITEMS_IN_A_PIECE] for at in starts]
    return fields


def _joined(fields: Any) -> Any:
    return fields and {
        name: [item for piece in each for item in piece] if type(each) is list else each
        for name, each in fields.items()
    }
