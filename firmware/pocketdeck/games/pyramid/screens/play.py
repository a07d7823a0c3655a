"""Playing Pyramid, which has a search of its own for hints."""

from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.games.pyramid.screens.spread import PyramidSpread
from pocketdeck.games.pyramid.session import PyramidSession
from pocketdeck.language import phrase
from pocketdeck.shell.game.table import GameShell
from pocketdeck.solitaire.screens.helped_play import HelpedPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.solitaire.search import Advice, Search


class PyramidPlay(HelpedPlay):
    cannot_deal = phrase("No more to deal. Look for a pair!")
    sure_hint, unsure_hint = phrase("Match: it leads to a win"), phrase("Match: it may not win")
    game: Pyramid

    def __init__(self, shell: GameShell, session: PyramidSession) -> None:
        super().__init__(shell, session, PyramidSpread)

    def advice(self) -> "tuple[Search[Advice], Search[int]]":
        from pocketdeck.games.pyramid.retreat import advice_for

        return advice_for(self.game, self.winning_line, self.proved)
