"""The one record in which a game says all that it supplies.

A game's `cartridge.py` holds one `Cartridge`, named CARTRIDGE. In place of a class or a function,
a field may have its module in the game's folder and its name, as in "screens.play:GolfPlay". That
module is then loaded only when it is needed. One of Pocketdeck's own has its full name.
"""

from pocketdeck.shell.game.session import Session
from pocketdeck.shell.game.table import GameShell, Table
from pocketdeck.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.saving.options import OptionList

    Page = Callable[[GameShell], Screen]
    TableMaker = Callable[[GameShell, Any], Table]
else:
    Page = object

DEAL_BYTES = 3


class Mode:
    """A way to play, which is a row of the game's menu. `name` is its name in saves and links.

    It is not offered on a board that has no button of its own for a key that it `needs`.
    """

    def __init__(
        self, label: str, note: str, *, table: "TableMaker | str", name: str = "", needs: int = 0
    ) -> None:
        self.label = label
        self.note = note
        self.table = table
        self.name = name
        self.needs = needs


class Cartridge:
    """All that a game supplies. A class or a function may be given as "module:name"."""

    def __init__(
        self,
        *,
        session: "type[Session] | str",
        modes: tuple[Mode, ...],
        instructions: "Page | str",
        options: "OptionList | None" = None,
        option_rows: tuple[tuple[str, str, str], ...] = (),
        bests: tuple[tuple[str, str], ...] = (),
        lesson: "Page | str | None" = None,
        statistics: "Page | str | None" = None,
        high_scores: "Page | str | None" = None,
        challenges: "tuple[str, str] | None" = None,
    ) -> None:
        self.session = session  # The class that deals, plays and scores one game.
        self.modes = modes  # The ways to play. There must be one.
        self.instructions = instructions  # Given the shell, it makes the screen of instructions.
        self.options = options or {}  # By key: the default, and each value with its label.
        self.option_rows = option_rows  # The label, the key and the note of each.
        self.bests = bests  # The label and the name of each high score on the statistics page.
        self.lesson = lesson  # Given the shell, it makes the screen for the row Learn.
        self.statistics = statistics  # In place of the usual page.
        self.high_scores = high_scores  # A page of them, which then has a row of its own.
        self.challenges = challenges  # Their mode, and the path of their deals: three bytes each.

    def challenge_deals(self) -> list[int]:
        if not self.challenges:
            return []
        with open(self.challenges[1], "rb") as file:
            data = file.read()
        starts = range(0, len(data), DEAL_BYTES)
        return [int.from_bytes(data[at : at + DEAL_BYTES], "little") for at in starts]
