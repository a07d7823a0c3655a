"""Thinks of a hint between key presses, and shows it."""

from pocketdeck.compat import Callable, Iterator
from pocketdeck.games.pyramid.coach import HOPELESS, WINS, Track, assess
from pocketdeck.games.pyramid.retreat import moves_to_undo
from pocketdeck.games.pyramid.rules import DEAL, Pyramid
from pocketdeck.graphics.colours import CORAL, CREAM, MINT, SKY
from pocketdeck.language import phrase, tr_count
from pocketdeck.shell import sound
from pocketdeck.shell.widgets.confirm import Confirm
from pocketdeck.solitaire.screens.faces import HINTED
from pocketdeck.solitaire.screens.play import Play
from pocketdeck.solitaire.screens.spread import NOTHING
from pocketdeck.solitaire.session import HINT

_SHOWN_MS = 4000
_HOPELESS = phrase("This cannot be won from here")


class Hints:
    """The hints of one table."""

    def __init__(self, play: Play, game: Pyramid, line: Callable[[], Iterator[int] | None]) -> None:
        """`line` gives the deal's banked win, if it has one."""
        self.proved = -1  # The greatest depth, on the way here, that a hint has proved to win.
        self._play = play
        self._game = game
        self._line = line

    def think(self) -> Iterator[bool]:
        """Each step is a slice of work, and says whether the screen has changed."""
        self._play.shell.messages.say(phrase("Thinking..."), SKY, _SHOWN_MS)
        return self._think()

    def _think(self) -> Iterator[bool]:
        track = Track(self._game)
        for advice in assess(track, self._line()):
            if advice:
                move, verdict = advice
            else:
                yield False
        yield from self._play.shell.give_help(HINT)
        self._show(move, verdict)
        if verdict == HOPELESS:
            yield True
            for moves in moves_to_undo(track, self.proved):
                if moves:
                    _offer_undo(self._play, moves)
                    return
                yield False

    def _show(self, move: int, verdict: int) -> None:
        play, say = self._play, self._play.shell.messages.say
        play.pick(NOTHING)
        places = () if move == DEAL else play.game.places(move)
        play.spread.marks = dict.fromkeys(places, HINTED)
        play.cursor = places[0] if places else play.cursor
        if verdict == HOPELESS:
            say(_HOPELESS, CORAL, _SHOWN_MS)
        elif verdict == WINS:
            self.proved = play.game.depth()
            say(
                phrase("Match: it leads to a win") if places else phrase("Deal: it leads to a win"),
                MINT,
                _SHOWN_MS,
            )
        else:
            say(
                phrase("Match: it may not win") if places else phrase("Deal: it may not win"),
                CREAM,
                _SHOWN_MS,
            )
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
