"""Playing a pile game: a held A asks where, and a certain win has a button."""

from pocketdeck.graphics.colours import BAR, CURSOR, GOLD, INK
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.piles.packing import FINISH_PLACE
from pocketdeck.piles.session import MOST_MOVES, PileSession
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import A
from pocketdeck.shell.layout import HEADER, TITLE_LAYER
from pocketdeck.shell.screen import HELD
from pocketdeck.solitaire.rules import NO_MOVE, NO_PLACE
from pocketdeck.solitaire.screens.helped_play import HelpedPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.piles.spread import PileSpread
    from pocketdeck.solitaire.search import Advice, Search


class PileTable(HelpedPlay):
    """The table of any pile game. PILE_TABLE names it."""

    cannot_deal = phrase("The stock is empty")
    verb = phrase("Play")
    invalid_ms = 1500  # Its reasons are longer.
    has_a_finish_button = True
    session: PileSession
    spread: "PileSpread"
    also_loads = "pocketdeck.piles.spread"

    def __init__(self, shell: GameShell, session: PileSession) -> None:
        if shell.is_cramped and session.game.depth() > MOST_MOVES:  # As release 3 could save it.
            session.forget_the_oldest_moves()  # First, so that the spread's code gets the room.
        super().__init__(shell, session, self.spread_type())
        self.actions += ((A | HELD, "", self.ask_where),)
        self._finish_layer = self.reserve()
        self._depth = self.game.depth()  # After the last event.
        if session.game.scoring.start < 0:
            self.no_best = "-"

    def appear(self) -> None:
        super().appear()
        self.session.game.auto_up = self.shell.options.get("auto-up", False)

    def spread_type(self) -> "type[PileSpread]":
        from pocketdeck.piles.spread import PileSpread

        return PileSpread

    def make_room(self) -> None:
        """The spread's code takes 9 KB, which a cramped heap needs for whatever covers it."""
        if self.spread.offered:
            self.pick(NO_PLACE)
        if self.shell.is_cramped:
            self.spread = None  # type: ignore[assignment]
        super().make_room()

    def spread_out(self) -> None:
        """As it was before `make_room`, and in the same layers."""
        if self.spread:
            return
        self._free_layer = TITLE_LAYER + 1
        self.spread = self.spread_type()(self, self.game)
        self.spread.catch_up()
        self.spread.nearest([], self.cursor)
        if self.hinted != NO_MOVE:
            self.spread.point_at(self.hinted, self.cursor)

    def undo(self, moves: int = 1) -> None:
        self.spread_out()
        super().undo(moves)

    def advice(self) -> "tuple[Search[Advice], Search[int]]":
        from pocketdeck.piles.hints import Adviser

        return Adviser(self.session).assess(), self._way_back()

    def after_event(self) -> None:
        """Forgetting loads code, for which a key's own calls leave too little of the stack."""
        self.spread_out()
        game, depth_before = self.game, self._depth
        if game.depth() > max(depth_before, MOST_MOVES) and not game.is_won():
            self.session.forget_the_oldest_moves()
        self._depth = game.depth()
        super().after_event()

    def ask_where(self) -> None:
        """Among every legal move, even those that a tap would pass over."""
        moves = [] if self.spread.offered else self.spread.moves_from(self.cursor, True)
        if moves:
            self.spread.offered = moves
            self.pick(self.cursor)
        else:
            self.enter()

    def pick(self, place: int) -> None:
        super().pick(place)
        if self.spread.offered:
            self.shell.messages.say(phrase("Where to? A puts it there"))

    def deal(self) -> None:
        if self.game.stock and not self.game.can_deal():
            self.shell.messages.say(phrase("No card can be dealt just now"))
        else:
            super().deal()

    def header_note(self) -> str:
        return "" if self.spread.can_finish else super().header_note()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        look = self.spread.can_finish and 1 + (self.cursor == FINISH_PLACE)
        if scene.layer(self._finish_layer, look) and look:
            half = scene.width // 2
            scene.box(half, 0, half, HEADER, CURSOR if look > 1 else BAR, 5)
            scene.box(half + 3, 2, half - 6, HEADER - 4, GOLD, 4)
            scene.text(tr("A: Finish") if look > 1 else tr("Finish"), half, 1, half, INK, CENTRE)

    def _way_back(self) -> "Search[int]":
        from pocketdeck.piles.retreat import moves_to_undo

        return (yield from moves_to_undo(self.session, self.proved))
