"""Completes a game's report with its record and the way on."""

from pocketdeck.language import phrase, tr
from pocketdeck.saving.save_format import CHALLENGES
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.widgets.menu import Item
from pocketdeck.shell.widgets.result import Report
from pocketdeck.shell.widgets.result_screen import Result

_NEW_RECORD = phrase("New record!")


class Ending(Result):
    def __init__(self, shell: GameShell, session: Session, report: Report, sleep_ms: int) -> None:
        number = session.challenge
        report.is_record, standing = _standing(session)
        report.remarks = standing + report.remarks
        way_on = Item(phrase("New game"), lambda: shell.start(session.mode, for_good=False))
        if number and not session.is_won():
            way_on = Item(phrase("Try again"), shell.play_again)
        elif 0 < number < CHALLENGES:
            way_on = Item(
                phrase("Next challenge"), lambda: shell.start(session.mode, None, number + 1)
            )
        report.items.insert(0, way_on)
        super().__init__(shell, session.title(), report, way_on.choose)
        self.sleep_after_ms = sleep_ms


def _standing(session: Session) -> tuple[bool, list[str]]:
    """Whether there is a record to cheer, and the words for how the score stands."""
    is_record, best = session.standing or (False, [])
    if session.challenge:
        if not session.is_won():
            return False, []
        if session.is_helped():
            return False, [phrase("Won with help")]
    elif not session.best_name():
        return False, []
    elif session.is_helped():
        return False, [phrase("A helped deal sets no record")]
    elif session.chosen:
        return False, [phrase("A chosen deal sets no record")]
    score = session.rank_text(session.mode, best) if best else ""
    if is_record and not session.is_worth_a_cheer():
        return False, [phrase("Your best score so far") if best else phrase("Your first score")]
    if is_record:
        previous = [tr("Previous best: {score}").format(score=score)] if best else []
        return True, [_NEW_RECORD] + previous
    return False, [tr("Best: {score}").format(score=score) if best else phrase("No record yet")]
