"""What happens after an unexpected exception: a log, a plain screen, and the way home."""

from pocketdeck import VERSION
from pocketdeck.games import BUILT_IN
from pocketdeck.graphics.colours import MUTED
from pocketdeck.graphics.scene import Scene
from pocketdeck.language import phrase
from pocketdeck.saving import crash_log
from pocketdeck.saving.save_format import REFUSED, owner
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import Context
from pocketdeck.shell.widgets.menu import Item, Menu
from pocketdeck.shell.widgets.paragraph import draw_paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.saving.saves import SavedGame
    from pocketdeck.shell.services import Services

_CAUSE_TOP = 125
_LONGEST_FILE = 17


class Crashed(Menu):
    top = 175

    def __init__(self, shell: Context, cause: str, makers_line: "str | None") -> None:
        super().__init__(
            shell,
            "crashed",
            phrase("Something went wrong"),
            [Item(phrase("Main menu"), shell.close)],
        )
        self._cause = cause + "\n" + makers_line if makers_line else cause
        self.makers_line = makers_line  # None if the fault is ours.
        self._words_layer = self.reserve()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if scene.layer(self._words_layer, 0):
            words = phrase(
                "Your saves are kept. To report this, run pocketdeck backup on a laptop."
            )
            if self.makers_line is not None:
                words = phrase(
                    "Your saves are kept. This game was added to Pocketdeck, and has a fault."
                )
            draw_paragraph(scene, words, HEADER + 10, _CAUSE_TOP)
            draw_paragraph(scene, self._cause, _CAUSE_TOP, self.top - 5, MUTED)


def recover(shell: "Services", error: Exception, where: str, session: "SavedGame | None") -> None:
    shell.sound.stop()
    if isinstance(error, ValueError) and str(error) == REFUSED:
        shell.messages.warn(phrase("The rules now refuse a move of that game. Its save is kept."))
        return
    storage, system = shell.device.storage, shell.device.system
    makers, traceback = [name for name, _ in shell.games[BUILT_IN:]], ""
    try:
        traceback = system.describe(error)
        heading = f"Pocketdeck {VERSION}, {system.interpreter()}, screen {where}"
        crash_log.add(storage, heading, traceback, session)
    except Exception:  # Getting home matters more than the log.
        pass
    place = "" if session and owner(session.part) in makers else None
    for line in traceback.split("\n"):
        file, _, rest = line.partition("pocketdeck/games/")[2].partition('", ')
        if rest and file.split("/")[0] in makers:
            place = file.partition("/")[2][-_LONGEST_FILE:] + ", " + rest.split(",")[0]
    shell.open(Crashed(shell, type(error).__name__[:20], place))
