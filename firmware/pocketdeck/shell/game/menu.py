"""A game's own menu, which is made from its cartridge."""

from pocketdeck.compat import Callable, Iterator
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Mode, Page
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.under_way import look_at
from pocketdeck.shell.widgets.menu import Item, Menu


class GameMenu(Menu):
    shell: Lifecycle

    def __init__(self, shell: Lifecycle) -> None:
        super().__init__(shell, shell.name + "-menu", shell.title, [])
        cartridge, missing = shell.cartridge, shell.services.device.buttons.missing
        self._offered = [mode for mode in cartridge.modes if not mode.needs & missing]
        # The lesson is at the top, where a newcomer sees it, but the cursor starts below it.
        self._add_page(phrase("Learn"), cartridge.lesson, phrase("New to the game? Start here"))
        self.index = len(self.items)
        if note := self._continuing():
            self._add(phrase("Continue"), shell.resume, note)
        self.items += self._modes(shell.ask_to_start)
        names = [mode.name for mode in self._offered]
        if cartridge.challenges and cartridge.challenges[0] in names:
            self._add(
                phrase("Challenges"), self._challenges, phrase("100 deals, from easy to hard")
            )
        self._add_page(
            phrase("High scores"), cartridge.high_scores, phrase("For each skill and deck")
        )
        self._add(phrase("Options"), self._options, phrase("Rules, sound and reset"))
        self._add_page(phrase("Instructions"), cartridge.instructions, phrase("How to play"))
        self._add(phrase("Statistics"), self._statistics, phrase("Wins, streaks and records"))
        if self._offered:
            self._add(phrase("Play a deal"), self._choose_deal, phrase("Enter a deal number"))

    def appear(self) -> None:
        services = self.shell.services
        if not services.heap.is_small:
            services.idle_work = self._load_ahead()

    def _load_ahead(self) -> Iterator[None]:
        """A table then comes sooner."""
        from pocketdeck.shell.game.ahead import load_ahead

        yield from load_ahead(self.shell.services, self.shell.code)
        yield
        self.shell.services.heap.collect()

    def _continuing(self) -> str:
        """What Continue would lead to, in words. Empty if there is no such game."""
        shell, current = self.shell, self.shell.current
        if current.is_in_memory:  # Reading a long save beside it would double its memory.
            is_open, is_over = not current.session.is_closed(), current.session.is_over()
        else:
            is_open, is_over = look_at(shell.services.saves, shell.name)
        if not is_open:
            return ""
        return phrase("Lost, but you can undo") if is_over else phrase("The game under way")

    def _add(self, label: str, action: Callable[[], object], note: str) -> None:
        self.items.append(Item(label, action, note))

    def _add_page(self, label: str, page: "Page | str | None", note: str) -> None:
        if page:
            self._add(label, lambda: self.shell.open_page(page), note)

    def _modes(self, action: Callable[[str], object]) -> list[Item]:
        def item(mode: Mode) -> Item:
            return Item(mode.label, lambda: action(mode.name), mode.note)

        return [item(mode) for mode in self._offered]

    def _challenges(self) -> None:
        from pocketdeck.shell.game.challenges import Challenges

        self.shell.open(Challenges(self.shell))

    def _options(self) -> None:
        from pocketdeck.shell.game.options import OptionsMenu

        self.shell.open(OptionsMenu(self.shell))

    def _statistics(self) -> None:
        if self.shell.cartridge.statistics:
            self.shell.open_page(self.shell.cartridge.statistics)
        else:
            from pocketdeck.shell.game.statistics import Statistics

            self.shell.open(Statistics(self.shell))

    def _choose_deal(self) -> None:
        shell, items = self.shell, self._modes(self._enter_deal)
        if len(items) == 1:
            items[0].choose()
        else:
            shell.open(Menu(shell, shell.name + "-deal", phrase("Play a deal"), items))

    def _enter_deal(self, mode: str) -> None:
        from pocketdeck.shell.widgets.deal_entry import DealEntry

        shell = self.shell
        rules = shell.code.sessions().rules_of(mode, shell.options) or shell.title
        shell.open(DealEntry(shell, rules, lambda deal: shell.ask_to_start(mode, deal)))
