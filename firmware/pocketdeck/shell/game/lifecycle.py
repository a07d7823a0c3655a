"""A game that is open. This is the shell as that game's screens see it: see `GameShell`."""

from pocketdeck.compat import Any, Callable
from pocketdeck.language import phrase
from pocketdeck.saving.options import Options
from pocketdeck.shell.game.cartridge import Page
from pocketdeck.shell.game.code import GameCode
from pocketdeck.shell.game.current import CurrentGame
from pocketdeck.shell.game.scoring import Scorer
from pocketdeck.shell.game.session import Deal, Session
from pocketdeck.shell.game.table import Table
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.services import Services
from pocketdeck.shell.widgets.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.game.starting import Starter


class Lifecycle:
    def __init__(
        self, services: Services, name: str, menu: "Callable[[Lifecycle], Screen]"
    ) -> None:
        self.services = services
        self.name = name
        self.title = dict(services.games)[name]
        self.code = GameCode(services, name)
        self.cartridge = self.code.cartridge
        self.options = Options(services.saves, name + "-options", self.cartridge.options)
        self.scorer = Scorer(services.saves, name, self.cartridge)
        self.current = CurrentGame(services, name, self.code, self.scorer)
        self.is_cramped = services.heap.is_cramped
        self._menu = menu
        self._reopen: Callable[[], None] | None = None  # What `make_room` has let go of.

        # What it lends to screens as it is.
        self.layout, self.messages = services.layout, services.messages
        self.sound, self.gauge = services.sound, services.gauge
        self.open, self.back_to, self.settings = services.open, services.back_to, services.settings
        self.do_next, self.draw = services.do_next, services.draw
        self.entropy, self.is_key_waiting = services.entropy, services.is_key_waiting
        self.play, self.let_pass = self.current.play, self.current.let_pass
        self.save_soon = self.current.save_soon
        self.record = self.scorer.records.get

    @property
    def is_over(self) -> bool:
        return self.current.is_over

    def think(self, search: Any) -> Any:
        heap = self.services.heap
        self.services.saves.write_all()
        heap.note_thinking(True)
        try:
            while True:
                next(search)
                heap.between_steps()
        except StopIteration as end:
            heap.note_thinking(False)
            while self.services.device.buttons.take_press():
                pass
            return end.value

    def make_room(self) -> None:
        services = self.services
        if self.is_cramped:
            if len(services.stack) == 2:
                row = getattr(services.stack[0], "index", 0)
                is_a_table = services.stack.pop(0).session
                self._reopen = self.resume if is_a_table else lambda: self.open_menu(row)
            services.loader.unload_all_but(services.stack)
            services.heap.collect()

    def clear_high_scores(self) -> None:
        self.scorer.records.clear("best ")

    def option_row(self, key: str, note: str) -> Item:
        from pocketdeck.shell.widgets.menu import Choice

        labels = {key: label for label, key, _ in self.cartridge.option_rows}
        return Choice(self.options, labels[key], key, note)

    def sound_row(self, note: str = "") -> Item:
        from pocketdeck.shell.widgets.menu import Choice

        return Choice(self.services.settings, phrase("Sound"), "sound", note)

    # The ways to another screen.

    def close(self) -> None:
        if self._reopen and len(self.services.stack) == 1:
            self.do_next(self._reopen)
        else:
            self.services.close()

    def go_home(self) -> None:
        """Until a key's calls have returned, they hold on to the screens that home replaces."""
        self.do_next(self.services.make_way)
        self.do_next(self.services.go_home)

    def back_to_the_table(self, then: Callable[[Any], None]) -> None:
        self.close()
        self.do_next(lambda: then(self.services.stack[0]))

    def open_menu(self, row: int | None = None) -> None:
        menu: Any = self._menu(self)
        menu.index = menu.index if row is None else row
        self._open_alone(menu)

    def open_page(self, page: "Page | str") -> None:
        self.open(self.code.page(page)(self))

    def open_table(self, session: Session) -> Table:
        self.services.note_as_played_last(self.name)
        self.current.take_up(session)
        self.services.make_way()
        table: Table = self.code.table(session.mode)(self, session)
        self._open_alone(table)
        return table

    def resume(self) -> None:
        self.code.sessions()  # Loaded from here, its rules have more of the stack.
        session = self.current.find()
        if session:
            self.open_table(session).show_resumed()
        else:
            self.services.note_as_played_last(self.name)  # So that home looks at it again.
            self.go_home()

    def show_result(self, table: Table) -> None:
        session = self.current.session
        table.make_room()
        report = table.report()
        from pocketdeck.shell.game.ending import Ending

        self.open(Ending(self, session, report, table.sleep_after_ms))
        # Nothing leads back to a closed game's table, but a picture is drawn by the table's code.
        if session.is_closed() and not report.picture:
            self.do_next(self.make_room)

    def _open_alone(self, screen: Screen) -> None:
        self.services.open_game, self._reopen = self.name, None
        self.services.open_alone(screen)

    # The ways to another game. Each loads code, and so waits until its key's calls have returned.

    def starter(self) -> "Starter":
        from pocketdeck.shell.game.starting import Starter

        saves = self.services.saves
        self.code.sessions()  # As in `resume`.
        return Starter(self, self.code, self.current, self.scorer, saves, self.open_table)

    def start(
        self, mode: str, deal: Deal | None = None, challenge: int = 0, for_good: bool = True
    ) -> None:
        self._deal_next(lambda: self.starter().start(mode, deal, challenge, for_good))

    def ask_to_start(self, mode: str, deal: Deal | None = None, challenge: int = 0) -> None:
        def start(for_good: bool) -> None:
            self.start(mode, deal, challenge, for_good)

        self.do_next(lambda: self.starter().ask(phrase("Start a new game"), start))

    def restart(self) -> None:
        self.do_next(lambda: self.starter().restart())

    def play_again(self) -> None:
        self._deal_next(lambda: self.starter().play_again(for_good=False))

    def bring_back(self) -> None:
        if self.current.session.replaced:
            self.do_next(self.services.make_way)
            self.do_next(lambda: self.starter().bring_back())
        else:
            self.messages.say(phrase("Nothing to undo"))

    def _deal_next(self, deal: Callable[[], None]) -> None:
        if self._reopen:  # Free the old table's code in a job of its own, or it may load twice.
            self.do_next(self.services.make_way)
        self.do_next(deal)
