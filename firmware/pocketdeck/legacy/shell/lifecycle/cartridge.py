"""Release 2's cartridge, whose functions import their own code and are handed a `lifecycle`."""

from pocketdeck.compat import Any, Callable
from pocketdeck.legacy.old_shell import OldLifecycle, with_labels
from pocketdeck.loading import Later, module
from pocketdeck.shell.game import cartridge


class Cartridge(cartridge.Cartridge):
    def __init__(
        self,
        *,
        modes: tuple[tuple[str, str, str], ...],
        sessions: Callable[[], Any],
        table: Callable[..., Any],
        modules: str,
        **rest: Any,
    ) -> None:
        session: Any = _Sessions(sessions, modules)

        def adapted(make: Callable[..., Any]) -> Callable[..., Any]:
            def make_screen(shell: Any, *more: object) -> Any:
                session.fetch()
                lifecycle = OldLifecycle(shell)
                screen = make(lifecycle, *more)
                screen.lifecycle = lifecycle  # The kit's tables had this.
                return with_labels(screen)

            return make_screen

        for name in ("instructions", "lesson", "statistics", "high_scores"):
            if rest.get(name):
                rest[name] = adapted(rest[name])
        rows = [
            cartridge.Mode(label, note, table=adapted(table), name=name)
            for label, name, note in modes
        ]
        super().__init__(session=session, modes=tuple(rows), **rest)


class _Sessions(Later):
    def __init__(self, sessions: Callable[[], Any], modules: str) -> None:
        self._sessions = sessions
        self._unloaded = [name for name in modules.split() if not name.startswith("shell.")]

    def fetch(self) -> Any:
        while self._unloaded:  # In the game's own order, which keeps its imports from nesting.
            module("pocketdeck." + self._unloaded.pop(0))
        return self._sessions()
