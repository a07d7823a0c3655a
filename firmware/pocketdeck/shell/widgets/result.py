"""What the end of a game or a lesson says. result_screen.py shows it."""

from pocketdeck.compat import Callable
from pocketdeck.graphics.atlas import LARGE_TYPE
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import tr_count
from pocketdeck.shell.widgets.menu import Item


class Report:
    """What a result says. A picture takes the place of the large type and the confetti."""

    sheet = LARGE_TYPE
    picture: Callable[[Scene, int], object] | None = None  # It is given its top.
    picture_height = 0
    # In place of the confetti: what draws each frame over the result, and its sprites.
    cascade: Callable[[Scene, int], object] | None = None
    cascade_sheet = ""
    is_record = False  # Then its first remark says so.

    def __init__(self, verdict: str, score: str, remarks: list[str], won: bool) -> None:
        self.verdict = verdict  # The first line, in large type.
        self.score = score  # The second line, in large type.
        self.remarks = remarks  # Up to three more lines.
        self.won = won  # Whether there is a tune and confetti.
        self.items: list[Item] = []  # More rows for the result's menu.


def hints_and_mistakes(hints: int, mistakes: int, is_helped: bool) -> str:
    if is_helped and not hints:  # It was watched, or the hints were in an earlier try.
        return count_mistakes(mistakes)
    return tr_count("{count} hint", "{count} hints", hints) + ", " + count_mistakes(mistakes)


def count_mistakes(mistakes: int) -> str:
    return tr_count("{count} mistake", "{count} mistakes", mistakes)
