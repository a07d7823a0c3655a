"""Which wiring `pocketdeck flash` installs, when the board already has some."""

from collections.abc import Callable

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.files import shipped_boards
from pocketdeck_host.boards.firmware import firmware_module
from pocketdeck_host.install.shared.wiring import Wiring
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import BOARD_FILE
from pocketdeck_host.sources.package import Files
from pocketdeck_host.toolchain.build import build, build_around


def shipped_board_with(wiring: Wiring) -> Board | None:
    boards = shipped_boards()
    return next((b for b in boards if wiring.is_that_of(Wiring(firmware_module(b).encode()))), None)


class Rewiring:
    """`board` and `title` end as those of what is installed."""

    def __init__(self, board: Board, is_named: bool, package: Files | None = None) -> None:
        self.board: Board | None = board
        self.title = board.title
        self._is_named = is_named
        self._package = package
        self.say: Callable[[str], object] = print

    def choose(self, on_board: bytes, files: Files) -> Files:
        try:
            wiring = Wiring(on_board)
        except ValueError as error:
            if self._is_named:
                return files
            raise UserError(
                f"the board's {BOARD_FILE} {error}, so its wiring is unknown; name it with --board"
            ) from None
        present = shipped_board_with(wiring)
        title = present.title if present else wiring.title()
        if self._is_named:
            if not wiring.is_that_of(Wiring(files[BOARD_FILE])):
                self.say(f"Changing the wiring from {title} to {self.title}")
            return files
        self.say(f"Keeping the wiring of {title}; give --board to change it")
        self.board, self.title = present, title
        if present:
            return build(present, package=self._package)
        return build_around(wiring.file(), package=self._package)
