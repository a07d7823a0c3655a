"""Gives up or restarts a game so that it can be brought back, with the records as they were.

A way back is a dict: the `game` and its `serial`, the `best` from before its score was taken (if it
had begun), and the `tally` in which it was counted as a loss. It is saved with the game that took
its place, so that one write does the whole exchange. At that one's first move, the old `game` moves
to a part of its own, where it costs neither memory nor wear.
"""

from pocketdeck.compat import Any
from pocketdeck.saving.save_format import checked, integers, owner
from pocketdeck.saving.saves import RECORDS, Saves, Snapshot
from pocketdeck.shell.game.scoring import Scorer
from pocketdeck.shell.game.session import Fields, Session


def set_aside(session: Session, scorer: Scorer) -> Fields:
    """Take the score of a game that is restarted or given up. Returns the way back to it."""
    way_back: Fields = {"game": session.dump(), "serial": session.serial}
    records = scorer.records
    if session.has_begun():
        # A best that cannot be read must not be put back as if there were none.
        way_back["best"] = (
            session.rank() if records.is_unread() else records.get(session.best_name())
        )
        scorer.take_the_score(session)
    return way_back


def give_up(session: Session, scorer: Scorer) -> Fields:
    """Count a game that another replaces, and return the way back to it.

    A deal with no move hands on the way to the game before it instead.
    """
    hands_on = session.replaced and not session.has_moves()
    way_back = session.keepsake() if hands_on else set_aside(session, scorer)
    if session.has_begun():
        if way_back["serial"] == session.serial and not (session.chosen or session.is_counted):
            way_back["tally"] = session.tally_name()
        scorer.enter(session)
    scorer.keep_counted(way_back)
    return way_back


def put_away(session: Session, saves: Saves) -> None:
    """At the first move. A game that had not begun goes, as do the moves from before a restart."""
    way_back = session.keepsake()
    game, session.replaced = way_back["game"], None
    if way_back["serial"] == session.serial:
        session.replaced = game.get("replaced")
    elif "best" in way_back:
        game.pop("replaced", None)
        saves.touch(Snapshot(_kept_part(session), game, RECORDS))
        del way_back["game"]
        session.replaced = way_back


def take_back(session: Session, scorer: Scorer, saves: Saves, is_a_makers: bool) -> Session | None:
    """The game that `session` replaced, with the records as they were. None if it has gone."""
    way_back, part = session.keepsake(), _kept_part(session)
    game: Any = way_back.get("game") or saves.load(part, lambda data: data)
    if part in saves.unread and "game" not in way_back:
        return None  # It may be read at another try.
    try:
        old = session.parse(checked(game, dict))
        best = integers(way_back["best"]) if "best" in way_back else None
    except (ValueError, TypeError, KeyError, IndexError):
        if is_a_makers and game:  # It is their bug, which they should see.
            raise
        old = best = None
    session.replaced = None  # Only now, so that a crash leaves the way back open.
    if not old or old.serial != way_back["serial"]:
        return None
    records = scorer.records
    if best is not None and records.get(old.best_name()) == old.rank():
        records.put(old.best_name(), best)
    if old.serial != session.serial:
        if old.has_begun() and not (old.chosen or old.is_counted):
            records.uncount(old.tally_name(), old.serial)
        if session.has_moves():  # The two change places, so that this is no slip either.
            old.replaced = give_up(session, scorer)
        elif session.is_helped():
            scorer.enter(session)
    return old


def _kept_part(session: Session) -> str:
    return owner(session.part) + "-kept"
