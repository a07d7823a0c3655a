"""All that a screen may ask of the shell. Types only, so it is not installed on the board.

The shell itself is what a screen is handed, so the narrow view costs no memory. The type checker
refuses anything that is not listed here.
"""

from collections.abc import Callable
from typing import Protocol

from pocketdeck.shell.gauge import Gauge
from pocketdeck.shell.layout import Layout
from pocketdeck.shell.messages import Messages
from pocketdeck.shell.screen import Screen
from pocketdeck.shell.sound import Sound


class Context(Protocol):
    layout: Layout
    messages: Messages
    sound: Sound
    gauge: Gauge

    def open(self, screen: Screen) -> None: ...

    def close(self) -> None:
        """Go back a screen."""

    def back_to(self, screen: Screen) -> None: ...

    def go_home(self) -> None: ...

    def do_next(self, action: Callable[..., object], *arguments: object) -> None:
        """Do this once the event in hand is over, from the foot of the stack."""

    def draw(self) -> None:
        """Show the screen now, ahead of some slow work. It is drawn after every event anyway."""

    def entropy(self) -> int:
        """An unpredictable number below 2**30."""

    def is_key_waiting(self) -> bool: ...
