"""Thinks of a hint between key presses, and shows it."""

from pocketdeck.compat import Any, Iterator
from pocketdeck.graphics.colours import CORAL, CREAM, MINT
from pocketdeck.language import phrase, tr_count
from pocketdeck.shell import sound
from pocketdeck.solitaire.rules import DEAL, HOPELESS, NO_MOVE, NO_PLACE, WINS
from pocketdeck.solitaire.screens.play import Play
from pocketdeck.solitaire.session import HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.search import Advice, Search

SHOWN_MS = 4000
_HOPELESS = phrase("This cannot be won from here")


def think(play: Play, assessment: "Search[Advice]", way_back: "Search[int]") -> Iterator[None]:
    """Yields after each slice of work. `way_back` is searched only if the game is hopeless."""
    move, verdict = yield from assessment
    if move == NO_MOVE:
        play.shell.messages.say(phrase("No good move is known. Try undoing"), CREAM, SHOWN_MS)
        return
    play.shell.play(HINT)
    _show(play, move, verdict)
    if verdict == HOPELESS:
        moves = yield from way_back
        if moves:
            _offer_undo(play, moves)


def _show(play: Any, move: int, verdict: int) -> None:
    say = play.shell.messages.say
    play.pick(NO_PLACE)
    play.cursor = play.spread.point_at(move, play.cursor)
    if verdict == HOPELESS:
        say(_HOPELESS, CORAL, SHOWN_MS)
    elif verdict == WINS:
        play.proved = play.game.depth()
        say(phrase("Deal: it leads to a win") if move == DEAL else play.sure_hint, MINT, SHOWN_MS)
    else:
        say(phrase("Deal: it may not win") if move == DEAL else play.unsure_hint, CREAM, SHOWN_MS)
    play.shell.sound.play(sound.HINT)


def _offer_undo(play: Play, moves: int) -> None:
    from pocketdeck.shell.widgets.confirm import Confirm

    def undo() -> None:
        play.pick(NO_PLACE)
        play.undo(moves)

    question = tr_count(
        "This cannot be won from here.\nIt could be won {count} move ago.",
        "This cannot be won from here.\nIt could be won {count} moves ago.",
        moves,
    )
    confirm = Confirm(
        play.shell,
        phrase("Hint", "menu row"),
        question,
        f"Undo {moves} move" + "s" * (moves > 1),
        undo,
    )
    confirm.items[1].shown = tr_count("Undo {count} move", "Undo {count} moves", moves)
    play.shell.open(confirm)
    play.shell.messages.say(_HOPELESS, CORAL)
