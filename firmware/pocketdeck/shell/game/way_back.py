"""Gives up or restarts a game so that B can bring it back, with the records as they were.

A way back is a dict: the `game` that B returns to, the `best` from before that game's score was
taken, and the `tally` in which it was counted as a loss.
"""

from pocketdeck.saving.save_format import checked, integers
from pocketdeck.shell.game.scoring import Scorer
from pocketdeck.shell.game.session import Fields, Session


def set_aside(session: Session, scorer: Scorer) -> Fields:
    """Take the score of a game that is restarted or given up. Returns the way back to it."""
    way_back, records = session.keepsake(), scorer.records
    if session.has_begun() and not session.replaced:
        # A best that cannot be read must not be put back as if there were none.
        way_back["best"] = (
            session.rank() if records.is_unread() else records.get(session.best_name())
        )
        scorer.take_the_score(session)
    return way_back


def give_up(session: Session, scorer: Scorer) -> Fields:
    """Count an unfinished game that another replaces, and return the way back to it."""
    way_back = set_aside(session, scorer)
    if session.has_begun():
        is_its_own = way_back["game"].get("serial") == session.serial
        if is_its_own and not (session.chosen or session.is_counted):
            way_back["tally"] = session.tally_name()
        scorer.enter(session)
    scorer.keep_counted(way_back)
    return way_back


def take_back(session: Session, scorer: Scorer) -> Session | None:
    """The game that `session` replaced, if there is one, with the records as they were then."""
    way_back = session.keepsake() if session.replaced else {}
    session.replaced = None
    try:
        old = session.parse(checked(way_back["game"], dict))
        best = integers(way_back["best"]) if "best" in way_back else None
    except (ValueError, TypeError, KeyError, IndexError):
        return None
    assert old
    records = scorer.records
    if best is not None and records.get(old.best_name()) == old.rank():
        records.put(old.best_name(), best)
    if old.serial != session.serial:
        if old.has_begun() and not (old.chosen or old.is_counted):
            records.uncount(old.tally_name(), old.serial)
        if session.has_begun():  # It has had no move, but it has had help.
            scorer.enter(session)
    return old
