"""What happens after an unexpected exception: a log, a plain screen, and the way home."""

from pocketdeck import VERSION
from pocketdeck.graphics.colours import MUTED
from pocketdeck.saving import crash_log
from pocketdeck.saving.trouble import forget_games
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.widgets.menu import Item, Menu
from pocketdeck.shell.widgets.paragraph import draw_paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.saves import SavedGame
    from pocketdeck.shell.context import Context
    from pocketdeck.shell.loop import Shell

_CAUSE_TOP = 125


class Crashed(Menu):
    top = 175

    def __init__(self, shell: "Context", cause: str) -> None:
        super().__init__(shell, "crashed", "Something went wrong", [Item("Main menu", shell.close)])
        self._cause = cause
        self._words_layer = self.reserve()

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if scene.layer(self._words_layer, 0):
            words = "Your saves are kept. To report this, run pocketdeck backup on a laptop."
            draw_paragraph(scene, words, HEADER + 15, _CAUSE_TOP + 5)
            draw_paragraph(scene, self._cause, _CAUSE_TOP, self.top - 10, MUTED)


def recover(shell: "Shell", error: Exception, where: str, session: "SavedGame | None") -> None:
    shell.sound.stop()
    forget_games(shell.saves)
    storage, system = shell.device.storage, shell.device.system
    try:
        heading = f"Pocketdeck {VERSION}, {system.interpreter()}, screen {where}"
        crash_log.add(storage, heading, system.describe(error), session)
    except Exception:  # Getting home matters more than the log.
        pass
    shell.go_home()
    shell.open(Crashed(shell, type(error).__name__[:20]))
