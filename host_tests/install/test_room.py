"""Upgrades on real littlefs, with each board's room and a save for every part."""

import itertools
from random import Random

import pytest
import serial

from install.fake_board import PORT
from install.littlefs_board import BLOCKS, LittlefsBoard
from install.releases import NEW, OLD, RELEASE_1, built_by
from pocketdeck.games import GAMES
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands import flash as flash_command
from pocketdeck_host.portable.file_names import BOARD_FILE, LOADER, MAIN, OLD_MARKER, PACK, RESCUE
from pocketdeck_host.toolchain.build import build

PARTS = [
    f"{game}-{part}"
    for game, _ in GAMES
    for part in ("game", "kept", "options", "records", "challenges")
]
# A long game's copy is too large to lie in its folder, and takes a block of its own.
SAVES = {
    f"saves/{part}/{copy}": Random(part + copy).randbytes(
        3500 if part.endswith(("game", "kept")) else 200
    )
    for part in [*PARTS, "settings", "set-clock", "set-log", "solitaire-clock"]
    for copy in "ab"
}
IN_PLACE = "no room for two games"


@pytest.fixture
def board(monkeypatch):
    fake = LittlefsBoard()
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: fake)
    return fake


@pytest.fixture
def flash(board, pocketdeck):
    return lambda: pocketdeck("flash", "--port", PORT, "--board", "waveshare_lcd_1_3")


@pytest.mark.parametrize("model", BLOCKS)
@pytest.mark.parametrize("release", [1, 2, 3, "another board's"])
def test_a_board_that_has_been_played_is_upgraded_with_its_saves(board, flash, model, release):
    old = build(load_board("picopad")) if release == "another board's" else built_by(release)
    board.load(old | SAVES, BLOCKS[model])
    result = flash()
    assert (result.status, result.error) == (0, "")
    assert board.on_flash() == build(load_board("waveshare_lcd_1_3")) | SAVES
    assert model == "Pico W" or IN_PLACE not in result.out


def with_bulk(files, name):
    """Larger than the room that a board of 40 blocks has left."""
    return files | {name: files[name] + bytes(70_000)}


def asks_for_the_install(files, before):
    """The old main.py does so if its pack is missing, or if release 1's marker is there."""
    start_up = [name for name in (MAIN, LOADER, RESCUE, BOARD_FILE) if name in before]
    is_incomplete = PACK not in files if PACK in before else OLD_MARKER in files
    return is_incomplete and all(files[name] == before[name] for name in start_up)


@pytest.mark.parametrize(
    "before",
    [with_bulk(OLD, PACK), with_bulk(RELEASE_1, "pocketdeck/start.mpy")],
    ids=["a pack", "release 1"],
)
def test_a_pull_at_any_step_in_place_keeps_the_saves_and_a_second_run_finishes(
    board, flash, before, monkeypatch
):
    new, saves = with_bulk(NEW, PACK), {"saves/settings/a": b"kept"}
    monkeypatch.setattr(flash_command, "build", lambda _, package: new)
    starts, previous = [], None
    for steps in itertools.count():
        board.load(before | saves, 44)
        board.plug_in(steps)
        result = flash()
        if not board.was_pulled:
            break
        if board.files == previous:
            continue
        previous = dict(board.files)
        board.power_on()
        files = board.on_flash()
        assert saves.items() <= files.items()
        if asks_for_the_install(files, before):
            starts.append("rescue")
        else:
            starts.append("new" if new.items() <= files.items() else "old")
            assert starts[-1] == "new" or before.items() <= files.items()
        board.plug_in()
        assert (flash().status, board.on_flash()) == (0, new | saves)
    assert IN_PLACE in result.out
    assert [start for start, _ in itertools.groupby(starts)] == ["old", "rescue", "new"]


def test_a_game_that_cannot_fit_even_alone_is_refused_before_anything_changes(board, flash):
    before = build(load_board("picopad")) | SAVES | {"film.bin": b""}
    board.load(before, BLOCKS["Pico W"])
    before["film.bin"] += bytes(4096 * (board._count_free_blocks() - 2))
    board.load(before, BLOCKS["Pico W"])
    error = flash().error
    assert "nothing was changed" in error
    assert "leave /saves" in error
    assert "remove" not in error
    assert (board.changed, board.on_flash()) == ([], before)
