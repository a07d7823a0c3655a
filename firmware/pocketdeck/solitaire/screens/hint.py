"""Thinks of a hint between key presses, and shows it."""

from pocketdeck.compat import Any, Iterator
from pocketdeck.graphics.colours import CORAL, CREAM, MINT, SKY
from pocketdeck.language import phrase, tr_count
from pocketdeck.shell import sound
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.solitaire.rules import DEAL
from pocketdeck.solitaire.screens.play import Play
from pocketdeck.solitaire.screens.spread import NOTHING
from pocketdeck.solitaire.search import HOPELESS, NO_MOVE, UNTIDY, WINS
from pocketdeck.solitaire.session import HINT

IS_SELDOM_USED = True

_SHOWN_MS = 4000
_HOPELESS = phrase("This cannot be won from here")


def think(play: Play, assessment: Iterator[Any], way_back: Iterator[Any]) -> Iterator[bool]:
    """Each step is a slice of work, and says whether the screen has changed."""
    play.shell.messages.say(phrase("Thinking..."), SKY, _SHOWN_MS)
    return _think(play, assessment, way_back)


def _think(play: Play, assessment: Iterator[Any], way_back: Iterator[Any]) -> Iterator[bool]:
    for advice in assessment:
        if advice:
            move, verdict = advice
        elif advice == UNTIDY:
            yield from play.shell.tidy()
        else:
            yield False
    assessment = iter(())  # Its search would stay in memory beside the next.
    if move == NO_MOVE:
        play.shell.messages.say(phrase("No good move is known. Try undoing"), CREAM, _SHOWN_MS)
        return
    yield from play.shell.give_help(HINT)
    _show(play, move, verdict)
    if verdict == HOPELESS:
        yield True
        for moves in way_back:
            if moves:
                _offer_undo(play, moves)
                return
            yield False


def _show(play: Any, move: int, verdict: int) -> None:
    say = play.shell.messages.say
    play.pick(NOTHING)
    play.cursor = play.spread.point_at(move, play.cursor)
    if verdict == HOPELESS:
        say(_HOPELESS, CORAL, _SHOWN_MS)
    elif verdict == WINS:
        play.proved = play.game.depth()
        say(phrase("Deal: it leads to a win") if move == DEAL else play.sure_hint, MINT, _SHOWN_MS)
    else:
        say(phrase("Deal: it may not win") if move == DEAL else play.unsure_hint, CREAM, _SHOWN_MS)
    play.shell.sound.play(sound.HINT)


def _offer_undo(play: Play, moves: int) -> None:
    def undo() -> None:
        play.pick(NOTHING)
        play.undo(moves)

    question = tr_count(
        "This cannot be won from here.\nIt could be won {count} move ago.",
        "This cannot be won from here.\nIt could be won {count} moves ago.",
        moves,
    )
    confirm = Confirm(
        play.shell, phrase("Hint"), question, f"Undo {moves} move" + "s" * (moves > 1), undo
    )
    confirm.items[1].shown = tr_count("Undo {count} move", "Undo {count} moves", moves)
    play.shell.open(confirm)
    play.shell.messages.say(_HOPELESS, CORAL)
