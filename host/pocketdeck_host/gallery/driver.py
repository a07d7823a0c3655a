"""Plays through the buttons in the script language, and keeps the script and its pictures."""

from typing import Any

from PIL import Image

from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.replay import replay, screenshot


class Driver:
    """What a game's `tour` is given. It plays by the buttons, and keeps each `shot`."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.script: list[str] = []
        self.pictures: dict[str, Image.Image] = {}

    @property
    def screen(self) -> Any:
        """The one on top."""
        return self.player.shell.screen

    def do(self, *lines: str) -> object:
        """Run lines of a script."""
        self.script += lines
        replay(lines, "the script", self.player, lambda state: None, self.shoot)
        return self

    def choose(self, *labels: str) -> None:
        """Go down through menus by the words on them."""
        self.do(*[f'choose "{label}"' for label in labels])

    def go_home(self) -> None:
        if self.screen.session:
            self.do("press y")
        if self.screen.name == "paused":
            self.choose("Main menu")
        while self.screen.name != "home":
            self.do("wait 700", "press b")

    def turn_pages(self, name: str) -> None:
        """Shoot each page of the instructions that are open, and close them."""
        for page in range(len(self.screen.leaves)):
            self.do(f"shot {name}-{page + 1}", "press down")
        self.do("press a")

    def shoot(self, name: str) -> None:
        self.pictures[name] = screenshot(self.player)
