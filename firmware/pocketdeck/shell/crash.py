"""What happens after an unexpected exception: a log, a plain screen, and the way home."""

from pocketdeck import VERSION
from pocketdeck.graphics.colours import MUTED
from pocketdeck.saving import crash_log
from pocketdeck.shell.menu import FREE_SLOT, Item, Menu, draw_paragraph
from pocketdeck.shell.screen import HEADER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.saves import SavedGame
    from pocketdeck.shell.loop import Shell


class Crashed(Menu):
    top = 175

    def __init__(self, shell: "Shell", cause: str) -> None:
        super().__init__(shell, "crashed", "Something went wrong", [Item("Home", shell.close)])
        self._cause = cause

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        if scene.part(FREE_SLOT, 0):
            words = "Your saves are kept. To report this, run pocketdeck backup on a laptop."
            draw_paragraph(scene, words, HEADER + 15, 130)
            draw_paragraph(scene, self._cause, 125, 165, MUTED)


def recover(shell: "Shell", error: Exception, where: str, session: "SavedGame | None") -> None:
    shell.sound.stop()
    # A game may have stopped halfway through a move, so its last save stands. The rest is sound.
    saves = shell.saves
    saves.pending = [item for item in saves.pending if not item.part.endswith("-game")]
    storage, system = shell.device.storage, shell.device.system
    try:
        heading = f"Pocketdeck {VERSION}, {system.interpreter()}, screen {where}"
        crash_log.add(storage, heading, system.describe(error), session)
    except Exception:  # Getting home matters more than the log.
        pass
    shell.go_home()
    shell.open(Crashed(shell, type(error).__name__[:20]))
