"""Loads a game again when one of its files is saved, and returns to where it was."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pocketdeck.language import LANGUAGE
from pocketdeck.shell.loop import Shell
from pocketdeck_host.game_folders.folder import Game, read_game, walk
from pocketdeck_host.game_folders.packaging import faults_in, package_with
from pocketdeck_host.languages.library import FOLDER
from pocketdeck_host.portable.errors import UserError, warn

_LOOK_EVERY_MS = 250


class Reloader:
    def __init__(self, shell: Shell, games: Sequence[Game]) -> None:
        self._shell = shell
        self._games = games
        self._stamps = self._look()
        self._waited_ms = 0
        # The maker's game that was open, whether its table was, and that table's cursor.
        self._position: tuple[str, bool, object] | None = None
        self._say_what_would_fail()

    def tick(self, ms: int) -> None:
        self._note_the_position()
        self._waited_ms += ms
        if self._waited_ms >= _LOOK_EVERY_MS:
            self._waited_ms, before, self._stamps = 0, self._stamps, self._look()
            if self._stamps != before:
                self._reload()

    def _look(self) -> dict[object, tuple[int, int]]:
        stamps: dict[object, tuple[int, int]] = {}
        for game in self._games:
            with suppress(OSError):  # An editor may be swapping a file just now.
                for path, is_used in walk(game.folder):
                    if is_used:
                        stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
        return stamps

    def _note_the_position(self) -> None:
        """A crash keeps the one before it, to return to once the fault is mended."""
        shell = self._shell
        if shell.screen.name != "crashed":
            name = shell.open_game
            tables = [screen for screen in shell.stack if screen.session]
            cursor = getattr(tables[0], "cursor", None) if tables else None
            is_theirs = any(game.name == name for game in self._games)
            self._position = (name, bool(tables), cursor) if is_theirs else None

    def _reload(self) -> None:
        self._say_what_would_fail()
        if self._position or self._shell.screen.name == "crashed":
            self._shell.wake()
            self._shell.do_next(self._reopen)

    def _reopen(self) -> None:
        shell = self._shell
        shell.go_home()  # This saves the game and unloads its code.
        shell.draw()  # And this its sprites.
        if not self._position:
            return
        name, was_at_the_table, cursor = self._position
        if was_at_the_table and name in shell.under_way:
            shell.lifecycle_of(name).resume()
        else:
            shell.lifecycle_of(name).open_menu()
        table: Any = shell.screen
        if cursor is not None and cursor in getattr(table, "playable", [cursor]) and table.session:
            table.cursor = cursor
        shell.messages.say("Reloaded")

    def _say_what_would_fail(self) -> None:
        try:
            games = [read_game(game.folder) for game in self._games]
            faults = faults_in(games)
            self._renew_the_words(games)
        except (UserError, OSError) as error:
            faults = [str(error)]
        for fault in faults:
            warn(fault)

    def _renew_the_words(self, games: list[Game]) -> None:
        system: Any = self._shell.device.system
        languages = {path: data for path, data in (system.package or {}).items() if FOLDER in path}
        system.use_package(package_with(games) | languages)
        self._shell.use_language(LANGUAGE.code)
