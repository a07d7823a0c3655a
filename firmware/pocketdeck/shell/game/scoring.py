"""Enters a game in the records and the challenges, once however often it ends."""

from pocketdeck.saving.records import Records
from pocketdeck.saving.saves import Saves
from pocketdeck.shell.game.cartridge import Cartridge
from pocketdeck.shell.game.session import Fields, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.saving.progress import Progress

_HELPED_GAMES = 3  # The latest are remembered, as a power cut can bring one of them back.


class Scorer:
    def __init__(self, saves: Saves, game: str, cartridge: Cartridge) -> None:
        self.records = Records(saves, game)
        self._saves = saves
        self._game = game
        self._cartridge = cartridge
        self._in_play: Progress | None = None  # It takes 2 KB, so only a challenge keeps it.

    def progress(self) -> "Progress":
        """How each challenge has gone."""
        if self._in_play:
            return self._in_play
        from pocketdeck.saving.progress import Progress

        return Progress(self._saves, self._game)

    def enter(self, session: Session) -> None:
        """A game that is won, lost or given up."""
        if session.challenge and session.is_won():
            number, rank = session.challenge, session.rank()
            session.standing = self.progress().win(number, rank, session.is_helped())
        elif session.chosen:
            session.standing = False, []
        else:
            tally, is_unaided = session.tally_name(), not session.is_helped()
            if tally and self.records.count(tally, session.serial, session.is_won(), is_unaided):
                session.add_statistics(self.records)
            if is_unaided and session.is_won():
                session.add_a_win(self.records)
            session.is_counted = True
            session.standing = self.take_the_score(session)

    def take_the_score(self, session: Session) -> tuple[bool, list[int]]:
        """Returns whether it is a new best, and the best before it."""
        rank, best = session.rank(), self.records.get(session.best_name())
        may_count = not (session.chosen or session.is_helped())
        is_record = may_count and rank > max(best, session.offered)
        if is_record:
            self.records.put(session.best_name(), rank)
        session.offered = max(rank, session.offered)
        return is_record, best

    def keep_counted(self, way_back: Fields | None) -> None:
        """Count a replaced game's loss again, in case a power cut or later games dropped it."""
        if way_back and way_back.get("tally"):
            self.records.count(way_back["tally"], way_back["serial"], False)

    def agree_with(self, saved: Session) -> None:
        """The game and the records are saved apart, so after a power cut either may be older."""
        if saved.serial in self.records.get("helped"):
            saved.aided = True
        self.records.keep_clear_of(saved.serial)
        self.keep_counted(saved.replaced)

    def carry_help_over(self, session: Session) -> None:
        """Help with a challenge counts against every try at it, until it is won."""
        self._in_play = self.progress() if session.challenge else None
        if session.challenge and session.challenge in self.progress().shown:
            session.aided = True
        elif session.challenge and session.is_helped():
            self.progress().show(session.challenge)

    def note_help(self, session: Session) -> None:
        """Also in the records, so that going back to an older save of the game cannot undo it."""
        helped = self.records.get("helped")
        if session.is_helped() and session.serial not in helped:
            self.records.put("helped", (helped + [session.serial])[-_HELPED_GAMES:])
        number = self._challenge_with_the_cards_of(session)
        if number and not (session.challenge and session.is_won()):  # A win wipes the slate.
            self.progress().show(number)

    def _challenge_with_the_cards_of(self, session: Session) -> int:
        """0 if there is none."""
        challenges, deals = self._cartridge.challenges, self._cartridge.challenge_deals()
        is_of_their_kind = challenges and session.mode == challenges[0]
        if is_of_their_kind and session.deal in deals and session.has_a_challenges_cards():
            return deals.index(session.deal) + 1
        return 0
