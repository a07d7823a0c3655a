"""Enters a game in the records, once however often it ends."""

from pocketdeck.saving.progress import HELPED, UNHELPED, UNRANKED, Progress
from pocketdeck.saving.records import Records
from pocketdeck.shell.game.session import Fields, Session


def enter(session: Session, records: Records, progress: Progress | None = None) -> None:
    """A game that is won, lost or given up. `progress` is needed if it is a challenge."""
    if session.chosen:
        session.standing = False, []
        if progress and session.is_won():
            session.standing = _enter_challenge(session, progress)
        return
    tally = session.tally_name()
    if tally and records.count(tally, session.serial, session.is_won(), not session.is_helped()):
        session.add_statistics(records)
    session.is_counted = True
    session.standing = take_the_score(session, records)


def take_the_score(session: Session, records: Records) -> tuple[bool, list[int]]:
    rank, best = session.rank(), records.get(session.best_name())
    is_record = not (session.chosen or session.is_helped()) and rank > max(best, session.offered)
    if is_record:
        records.put(session.best_name(), rank)
    session.offered = max(rank, session.offered)
    return is_record, best


def _enter_challenge(session: Session, progress: Progress) -> tuple[bool, list[int]]:
    rank, before = session.rank(), progress.get(session.challenge)
    how = HELPED if session.is_helped() else UNHELPED
    is_record = progress.win(session.challenge, [how, rank[0]] if rank else [UNRANKED, 0])
    return is_record, before[1:] if before[0] == UNHELPED else []


def keep_counted(way_back: Fields | None, records: Records) -> None:
    """Enter its loss again, lest a power cut or later games have taken that out of the ledger."""
    if way_back and way_back.get("tally"):
        records.count(way_back["tally"], way_back["game"]["serial"], False)
