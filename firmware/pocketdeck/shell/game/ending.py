"""Completes a game's report with its record and the way on."""

from pocketdeck.saving.progress import CHALLENGES
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.game.table import GameShell, Table
from pocketdeck.shell.widgets.menu import Item
from pocketdeck.shell.widgets.result import NEW_RECORD, Result


class Ending(Result):
    def __init__(self, shell: GameShell, table: Table, session: Session) -> None:
        report, number = table.report(), session.challenge
        report.remarks = _standing(session) + report.remarks
        way_on = Item("New game", lambda: shell.start(session.mode))
        if number and not session.is_won():
            way_on = Item("Try again", shell.play_again)
        elif 0 < number < CHALLENGES:
            way_on = Item("Next challenge", lambda: shell.start(session.mode, None, number + 1))
        report.items.insert(0, way_on)
        super().__init__(shell, session.title(), report, way_on.choose)
        self.sleep_after_ms = table.sleep_after_ms


def _standing(session: Session) -> list[str]:
    is_record, best = session.standing or (False, [])
    if session.challenge:
        if not session.is_won():
            return []
        if session.is_helped():
            return ["Won with help"]
    elif not session.best_name():
        return []
    elif session.chosen or session.is_helped():
        return [f"A {'helped' if session.is_helped() else 'chosen'} deal sets no record"]
    text = session.rank_text(session.mode, best)
    if is_record and best:
        return [NEW_RECORD, "Previous best: " + text]
    if is_record:
        return [NEW_RECORD if session.is_worth_a_cheer() else "Your first score"]
    return ["Best: " + text if best else "No record yet"]
