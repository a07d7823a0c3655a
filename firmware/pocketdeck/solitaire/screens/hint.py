"""Shows what a hint has found."""

from pocketdeck.compat import Any
from pocketdeck.graphics.colours import CREAM, MINT
from pocketdeck.language import phrase
from pocketdeck.shell import sound
from pocketdeck.solitaire.rules import DEAL, FINISH, HOPELESS, NO_MOVE, NO_PLACE, WINS
from pocketdeck.solitaire.session import HINT

_SHOWN_MS = 4000


def show(play: Any, move: int, verdict: int, moves_back: int) -> None:
    """At a dead end, the game could be won `moves_back` ago, or that is 0."""
    is_a_dead_end = move == NO_MOVE or verdict == HOPELESS
    if move != NO_MOVE or moves_back:  # Otherwise it has told the player nothing.
        play.shell.play(HINT)
    play.end_animation()  # A finger may have picked a card up meanwhile.
    play.pick(NO_PLACE)
    if move != NO_MOVE and not (is_a_dead_end and move == DEAL):
        play.cursor, play.hinted = play.spread.point_at(move, play.cursor), move
    if is_a_dead_end:
        play.make_room()
        from pocketdeck.solitaire.screens.dead_end import DeadEnd

        play.shell.open(DeadEnd(play, verdict == HOPELESS, moves_back))
        return
    words, colour = phrase("Deal: it may not win") if move == DEAL else play.unsure_hint, CREAM
    if verdict == WINS:
        play.proved = play.session.moves_made()
        words, colour = phrase("Deal: it leads to a win") if move == DEAL else play.sure_hint, MINT
    # It keeps clear of the key's label, which for Finish is in the header.
    play.shell.messages.say(words, colour, _SHOWN_MS, move != FINISH)
    play.shell.sound.play(sound.HINT)
