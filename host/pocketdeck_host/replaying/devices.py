"""Fake drivers in the shape of a board."""

from pocketdeck.device import Painter, Storage, System
from pocketdeck_host.boards.board import Board
from pocketdeck_host.portable.fakes import FakeDevice


def device_like(
    board: Board | int,
    paint: Painter | None,
    storage: Storage | None,
    system: System,
    start_ms: int = 0,
) -> FakeDevice:
    """A number stands for a board with eight buttons, and glass of that width."""
    if isinstance(board, int):
        return FakeDevice(board, paint, storage, system, start_ms)
    device = FakeDevice(board.scene_width, paint, storage, system, start_ms)
    device.display.size = board.width, board.height
    device.buttons.missing = board.missing_keys
    return device
