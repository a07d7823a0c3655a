"""Shows what a hint has found."""

from pocketdeck.compat import Any
from pocketdeck.graphics.colours import CREAM, MINT
from pocketdeck.language import phrase
from pocketdeck.shell import sound
from pocketdeck.solitaire.rules import DEAL, HOPELESS, NO_MOVE, NO_PLACE, WINS
from pocketdeck.solitaire.session import HINT

_SHOWN_MS = 4000


def show(play: Any, move: int, verdict: int, moves_back: int) -> None:
    """At a dead end, the game could be won `moves_back` ago, or that is 0."""
    is_a_dead_end = move == NO_MOVE or verdict == HOPELESS
    if move != NO_MOVE or moves_back:  # Otherwise it has told the player nothing.
        play.shell.play(HINT)
    play.pick(NO_PLACE)
    if move != NO_MOVE and not (is_a_dead_end and move == DEAL):
        play.cursor, play.hinted = play.spread.point_at(move, play.cursor), move
    if is_a_dead_end:
        play.make_room()
        from pocketdeck.solitaire.screens.dead_end import DeadEnd

        play.shell.open(DeadEnd(play, verdict == HOPELESS, moves_back))
        return
    say = play.shell.messages.say
    if verdict == WINS:
        play.proved = play.game.forgotten + play.game.depth()
        say(phrase("Deal: it leads to a win") if move == DEAL else play.sure_hint, MINT, _SHOWN_MS)
    else:
        say(phrase("Deal: it may not win") if move == DEAL else play.unsure_hint, CREAM, _SHOWN_MS)
    play.shell.sound.play(sound.HINT)
