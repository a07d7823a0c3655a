"""What the result of a solitaire says and offers, and the cards that bounce across a win."""

from pocketdeck.compat import Any, Callable
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import headline, headline_count, phrase, tr_count
from pocketdeck.shell.layout import FOOTER, HEADER
from pocketdeck.shell.widgets.figures import time_text
from pocketdeck.shell.widgets.menu import Item
from pocketdeck.shell.widgets.result import Report, hints_and_mistakes
from pocketdeck.solitaire.screens.faces import FREE, HEIGHT, Faces

_CARDS, _TRAIL = 8, 3
_APART = 2  # Frames, from one card's start to the next.
_FIRST_FALL = 7  # Frames.
_LIFE = 25


def report_of(play: Any, faces: Faces) -> Report:
    session, game, shell = play.session, play.game, play.shell

    def undo() -> None:
        shell.close()
        play.undo()

    moves = tr_count("{count} move", "{count} moves", session.moves_made())
    remarks = [time_text(session.clock_ms) + ", " + moves if session.is_timed else moves]
    if game.is_won():
        remarks.append(hints_and_mistakes(session.hints, session.mistakes, session.is_helped()))
    else:
        remarks.insert(0, tr_count("{count} card left", "{count} cards left", game.cards_left()))
    verdict = headline("You win!") if game.is_won() else headline("Game lost")
    score = headline_count("{count} point", "{count} points", game.score)
    report = Report(verdict, score, remarks, game.is_won())
    if report.won:
        report.cascade, report.cascade_sheet = _cascade_of(faces), play.sheet
    else:
        report.items.append(Item(phrase("Undo", "menu row"), undo))
        if not session.challenge:  # Its first row is this already.
            report.items.append(Item(phrase("Same deal again"), shell.play_again))
    return report


def _cascade_of(faces: Faces) -> Callable[[Scene, int], None]:
    """What draws a given frame."""

    def draw(scene: Scene, frame: int) -> None:
        room = scene.width - faces.width
        for number in range(_CARDS):
            now = frame - number * _APART
            for age in range(max(0, now - _TRAIL + 1), min(now + 1, _LIFE)):
                start, side = room * (2 + number % 4) // 7, 1 - number % 2 * 2
                x = start + side * age * (5 + number % 3 * 2)
                if 0 <= x <= room:
                    card = 12 - number // 4 + 13 * (number % 4)
                    scene.box(x, _top(age) - 1, faces.width, HEIGHT + 2, 0, 4)
                    scene.card(faces.designs[FREE], card, x, _top(age))

    return draw


def _top(age: int) -> int:
    """Each bounce is shorter than the last."""
    floor, half = FOOTER - HEIGHT - 1, _FIRST_FALL
    while age > half:
        age, half = age - 2 * half + 1, max(2, half - 1)
    return floor - (floor - HEADER - 1) * (half * half - age * age) // (_FIRST_FALL * _FIRST_FALL)
