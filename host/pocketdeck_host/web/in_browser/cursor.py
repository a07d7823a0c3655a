"""Says what the cursor is on, for a screen reader. The screen itself shows that without words."""

from pocketdeck.language import tr
from pocketdeck_host.portable.player import table_scripting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.loop import Shell


def under_cursor(shell: "Shell") -> str:
    screen: Any = shell.screen
    if shell.asleep:
        return ""
    if hasattr(screen, "items"):
        item = screen.items[screen.index]
        return ", ".join([words for words in (item.words(), tr(item.detail())) if words])
    scripting = table_scripting(shell)
    return (
        scripting.say_cursor(screen) if screen.session and hasattr(scripting, "say_cursor") else ""
    )
