"""Plays through the buttons in the script language, and keeps the script and its pictures."""

from collections.abc import Iterable
from typing import Any

from PIL import Image

from pocketdeck.games.set import cards as set_cards
from pocketdeck.solitaire import cards as playing_cards
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.replay import replay, screenshot


class Driver:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.script: list[str] = []
        self.pictures: dict[str, Image.Image] = {}

    @property
    def screen(self) -> Any:
        return self.player.shell.screen

    def do(self, *lines: str) -> None:
        self.script += lines
        replay(lines, "the script", self.player, lambda state: None, self.shoot)

    def choose(self, *labels: str) -> None:
        """Go down through menus by the words on them."""
        self.do(*[f'choose "{label}"' for label in labels])

    def a_set(self) -> list[str]:
        game = self.screen.game
        return [set_cards.name(game.dealer.table[slot]) for slot in game.open_sets()[0]]

    def take_sets(self, count: int, thinking_ms: int = 0) -> None:
        """Stops early at the end of the game."""
        for _ in range(count):
            if self.screen.name == "set":
                self.do(f"wait {thinking_ms}")
                has_set = self.screen.game.open_sets()
                self.do(
                    "pick " + " ".join(self.a_set()) if has_set else "press up+down", "wait 600"
                )

    def cards_of(self, move: int) -> list[str]:
        places = sorted(self.screen.game.places(move))
        return [playing_cards.name(self.screen.game.card_at(place)) for place in places]

    def make_moves(self, moves: Iterable[int]) -> None:
        for move in moves:
            self.do("press x" if move == DEAL else "pick " + " ".join(self.cards_of(move)))

    def lose_solitaire(self) -> None:
        """Deal right through, and only then take what matches."""
        game = self.screen.game
        while not (game.is_lost() or game.is_won()):
            self.make_moves([DEAL] if game.can_deal() else game.matches()[:1])

    def shoot(self, name: str) -> None:
        self.pictures[name] = screenshot(self.player)
