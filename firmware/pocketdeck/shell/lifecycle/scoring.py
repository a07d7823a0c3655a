"""Enters a game in the records, once however often it ends, and takes it out again."""

from pocketdeck.saving.save_format import integers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.lifecycle.cartridge import Cartridge
    from pocketdeck.shell.lifecycle.lifecycle import Lifecycle
    from pocketdeck.shell.lifecycle.session import Fields, Session

DEAL_BYTES = 3


def challenge_deal(cartridge: "Cartridge", number: int) -> int:
    if not cartridge.challenges:
        raise ValueError("this game has no challenges")
    with open(cartridge.challenges[1], "rb") as file:
        file.seek(DEAL_BYTES * (number - 1))
        return int.from_bytes(file.read(DEAL_BYTES), "little")


def enter(lifecycle: "Lifecycle", session: "Session") -> None:
    """A game that is won, lost or given up."""
    records, rank, name = lifecycle.records, session.rank(), session.best_name()
    if session.chosen:
        is_won = session.challenge and session.is_won()
        session.standing = _enter_challenge(lifecycle, session) if is_won else (False, [])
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


def _enter_challenge(lifecycle: "Lifecycle", session: "Session") -> tuple[bool, list[int]]:
    from pocketdeck.saving import progress

    results, rank = progress.Progress(lifecycle.saves, lifecycle.name), session.rank()
    how = progress.HELPED if session.is_helped() else progress.UNHELPED
    before = results.get(session.challenge)
    is_record = results.improve(
        session.challenge, [how, rank[0]] if rank else [progress.UNRANKED, 0]
    )
    return is_record, before[1:] if before[0] == progress.UNHELPED else []


def give_up(lifecycle: "Lifecycle", session: "Session") -> "Fields | None":
    """Enter a game that another replaces. Returns what `bring_back` needs to undo that."""
    if session.is_over():
        if not session.standing:
            enter(lifecycle, session)
        return None
    undo = keepsake(session)
    if session.has_begun():
        undo["best"] = lifecycle.records.get(session.best_name())
        enter(lifecycle, session)
    return undo


def keepsake(session: "Session") -> "Fields":
    """A deal that is as yet untouched hands on the game before it, which matters more."""
    return session.replaced or {"game": session.dump()}


def bring_back(lifecycle: "Lifecycle", session: "Session") -> bool:
    """Return to the game that `session` replaced, as if it had never been given up."""
    undo, session.replaced = session.replaced or {}, None
    try:
        old = session.parse(undo["game"])
        best = integers(undo["best"]) if "best" in undo else None
    except (ValueError, TypeError, KeyError, IndexError):
        return False
    if not old:
        return False
    records = lifecycle.records
    if best is not None:
        records.uncount(old.tally_name(), old.serial)
        if records.get(old.best_name()) == old.rank():
            records.put(old.best_name(), best)
    lifecycle.open_table(old).show_resumed()
    lifecycle.saves.touch(old)
    return True
