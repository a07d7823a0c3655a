"""Enters a game in the records, once however often it ends, and takes it out again."""

from pocketdeck.saving import progress
from pocketdeck.saving.records import Records
from pocketdeck.saving.save_format import integers, owner
from pocketdeck.saving.saves import Saves
from pocketdeck.shell.game.cartridge import Cartridge
from pocketdeck.shell.game.session import Fields, Session

DEAL_BYTES = 3


def challenge_deal(cartridge: Cartridge, number: int) -> int:
    if not cartridge.challenges:
        raise ValueError("this game has no challenges")
    with open(cartridge.challenges[1], "rb") as file:
        file.seek(DEAL_BYTES * (number - 1))
        return int.from_bytes(file.read(DEAL_BYTES), "little")


def results_for(session: Session, saves: Saves) -> "progress.Progress | None":
    """How the challenges have gone, if this is one."""
    return progress.Progress(saves, owner(session.part)) if session.challenge else None


def enter(session: Session, records: Records, results: "progress.Progress | None") -> None:
    """A game that is won, lost or given up."""
    rank, name = session.rank(), session.best_name()
    if session.chosen:
        session.standing = False, []
        if results and session.is_won():
            session.standing = _enter_challenge(session, results)
        return
    tally, unhelped = session.tally_name(), not session.is_helped()
    if tally and records.count(tally, session.serial, session.is_won(), unhelped):
        session.add_statistics(records)
    best = records.get(name)
    is_record = unhelped and rank > max(best, session.offered)
    if is_record:
        records.put(name, rank)
    session.offered = max(rank, session.offered)
    session.standing = is_record, best


def _enter_challenge(session: Session, results: progress.Progress) -> tuple[bool, list[int]]:
    rank = session.rank()
    how = progress.HELPED if session.is_helped() else progress.UNHELPED
    before = results.get(session.challenge)
    is_record = results.improve(
        session.challenge, [how, rank[0]] if rank else [progress.UNRANKED, 0]
    )
    return is_record, before[1:] if before[0] == progress.UNHELPED else []


def give_up(session: Session, records: Records, saves: Saves) -> Fields | None:
    """Enter a game that another replaces. Returns what `take_back` needs to undo that."""
    if session.is_over():
        if not session.standing:
            enter(session, records, results_for(session, saves))
        return None
    undo = session.keepsake()
    if session.has_begun():
        undo["best"] = records.get(session.best_name())
        enter(session, records, None)
    return undo


def take_back(session: Session, records: Records) -> Session | None:
    """The game that `session` replaced, if there is one, with the records as they were then."""
    undo, session.replaced = session.replaced or {}, None
    try:
        old = session.parse(undo["game"])
        best = integers(undo["best"]) if "best" in undo else None
    except (ValueError, TypeError, KeyError, IndexError):
        return None
    if old and best is not None:
        records.uncount(old.tally_name(), old.serial)
        if records.get(old.best_name()) == old.rank():
            records.put(old.best_name(), best)
    return old
