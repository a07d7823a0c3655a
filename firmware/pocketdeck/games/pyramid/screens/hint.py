"""Thinks of a hint between key presses, and shows it."""

from pocketdeck.games.pyramid.coach import HOPELESS, WINS, assess
from pocketdeck.games.pyramid.rules import DEAL
from pocketdeck.graphics.colours import CORAL, CREAM, MINT, SKY
from pocketdeck.shell import sound
from pocketdeck.solitaire.screens.faces import HINTED
from pocketdeck.solitaire.screens.spread import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.games.pyramid.screens.play import PyramidPlay

_SHOWN_MS = 4000
_HOPELESS = "This cannot be won from here"


def think(play: "PyramidPlay") -> "Iterator[bool]":
    """Each step is a slice of work, and says whether the screen has changed."""
    play.shell.messages.say("Thinking...", SKY, _SHOWN_MS)
    return _think(play)


def _think(play: "PyramidPlay") -> "Iterator[bool]":
    for advice in assess(play.game, play.winning_line()):
        if advice:
            move, verdict = advice
        else:
            yield False
    _show(play, move, verdict)
    if verdict == HOPELESS:
        yield True
        from pocketdeck.games.pyramid.retreat import moves_to_undo

        for moves in moves_to_undo(play.game, play.winning_line(), play.proved):
            if moves:
                _offer_undo(play, moves)
                return
            yield False


def _show(play: "PyramidPlay", move: int, verdict: int) -> None:
    play.session.hints += 1
    play.forfeit_record()
    play.pick(NOTHING)
    places = () if move == DEAL else play.game.places(move)
    play.spread.marks = dict.fromkeys(places, HINTED)
    play.cursor = places[0] if places else play.cursor
    words = "Match: " if places else "Deal: "
    if verdict == HOPELESS:
        play.shell.messages.say(_HOPELESS, CORAL, _SHOWN_MS)
    elif verdict == WINS:
        play.proved = play.game.depth()
        play.shell.messages.say(words + "it leads to a win", MINT, _SHOWN_MS)
    else:
        play.shell.messages.say(words + "legal, but no win is known", CREAM, _SHOWN_MS)
    play.shell.sound.play(sound.HINT)


def _offer_undo(play: "PyramidPlay", moves: int) -> None:
    from pocketdeck.shell.widgets.confirm import Confirm

    def undo() -> None:
        play.pick(NOTHING)
        play.undo(moves)

    ago = "1 move" if moves == 1 else f"{moves} moves"
    question = f"{_HOPELESS}.\nIt could be won {ago} ago."
    play.shell.open(Confirm(play.shell, "Hint", question, "Undo " + ago, undo))
    play.shell.messages.say(_HOPELESS, CORAL)
