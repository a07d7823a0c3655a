"""Changes the width of the screen under a running game, as when a phone is turned."""

from pocketdeck.shell.layout import Layout
from pocketdeck_host.portable.player import open_scripting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.loop import Shell


def resize(shell: "Shell", width: int) -> None:
    """The display must already be this wide. Most screens take their measures as they draw."""
    shell.scene.width = width
    Layout.__init__(shell.layout, width)  # In place, as every screen holds on to it.
    module = open_scripting(shell)
    lifecycle: Any = None
    screen: Any
    for screen in shell.stack:
        if getattr(screen, "slide", None):
            screen.end_animation()
        if hasattr(screen, "lay_out"):
            screen.lay_out()
        elif hasattr(screen, "game") and hasattr(module, "lay_out"):
            module.lay_out(screen)
        elif screen.session:
            lifecycle = screen.shell
    if lifecycle:  # Its table cannot measure itself again, so it is opened afresh.
        lifecycle.resume()
    shell.messages.clear()
    shell.redraw()
