"""A game's own menu, which is made from its cartridge."""

from pocketdeck.compat import Callable
from pocketdeck.language import phrase
from pocketdeck.shell.game.cartridge import Mode, Page
from pocketdeck.shell.game.challenges import Challenges
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.game.options import OptionsMenu
from pocketdeck.shell.game.statistics import Statistics
from pocketdeck.shell.widgets.deal_entry import DealEntry
from pocketdeck.shell.widgets.menu import Item, Menu


class GameMenu(Menu):
    shell: Lifecycle

    def __init__(self, shell: Lifecycle) -> None:
        super().__init__(shell, shell.name + "-menu", shell.title, [])
        cartridge = shell.cartridge
        # The lesson is at the top, where a newcomer sees it, but the cursor starts below it.
        self._add(phrase("Learn"), cartridge.lesson, phrase("New to the game? Start here"))
        self.index = len(self.items)
        if note := shell.continuing():
            self.items.append(Item(phrase("Continue"), shell.resume, note))
        self.items += self._modes(shell.ask_to_start)
        if cartridge.challenges:
            self._add(
                phrase("Challenges"),
                lambda _: Challenges(shell),
                phrase("100 deals, from easy to hard"),
            )
        self._add(phrase("High scores"), cartridge.high_scores, phrase("For each skill and deck"))
        self._add(phrase("Options"), lambda _: OptionsMenu(shell), phrase("Rules, sound and reset"))
        self._add(phrase("Instructions"), cartridge.instructions, phrase("How to play"))
        statistics = cartridge.statistics or (lambda _: Statistics(shell))
        self._add(phrase("Statistics"), statistics, phrase("Wins, streaks and records"))
        self.items.append(
            Item(phrase("Play a deal"), self._choose_deal, phrase("Enter a deal number"))
        )

    def tick(self, ms: int) -> bool:
        if not self.shell.is_key_waiting():
            self.shell.sessions()  # It loads while the player reads, so the table comes sooner.
        return False

    def _add(self, label: str, page: Page | None, note: str) -> None:
        if page:
            self.items.append(Item(label, lambda: self.shell.open(page(self.shell)), note))

    def _modes(self, action: Callable[[str], object]) -> list[Item]:
        def item(mode: Mode) -> Item:
            return Item(mode.label, lambda: action(mode.name), mode.note)

        return [item(mode) for mode in self.shell.cartridge.modes]

    def _choose_deal(self) -> None:
        shell, items = self.shell, self._modes(self._enter_deal)
        if len(items) == 1:
            items[0].choose()
        else:
            shell.open(Menu(shell, shell.name + "-deal", phrase("Play a deal"), items))

    def _enter_deal(self, mode: str) -> None:
        shell = self.shell
        rules = shell.sessions().rules_of(mode, shell.options) or shell.title
        shell.open(DealEntry(shell, rules, lambda deal: shell.ask_to_start(mode, deal)))
