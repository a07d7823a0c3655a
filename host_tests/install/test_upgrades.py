"""A returning owner, whose board has a real build of this release or of an earlier one."""

import io
import shutil
import subprocess

import pytest

from install.fake_board import PORT
from install.releases import built_by
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.cli import main
from pocketdeck_host.install.shared.wiring import Wiring
from pocketdeck_host.portable.file_names import BOARD_FILE, MAIN, NEXT, PACK
from pocketdeck_host.toolchain.build import build, build_around
from support.games import ROOT
from support.makers import TRIPEAKS

RELEASES = pytest.mark.parametrize("release", [1, 2, 3, "this"])


def picopad(release):
    return build(load_board("picopad")) if release == "this" else built_by(release, "picopad")


@pytest.fixture
def flash(board, pocketdeck):
    return lambda *words: pocketdeck("flash", "--port", PORT, *words)


@RELEASES
def test_a_plain_flash_keeps_a_shipped_boards_wiring(board, flash, release):
    board.put(picopad(release))
    assert "for Pajenicko Picopad is installed" in flash().out
    assert board.files == picopad("this")


@RELEASES
def test_it_keeps_an_owners_own_wiring_even_under_a_shipped_name(board, flash, release):
    files = picopad(release)
    board.put(files | {BOARD_FILE: files[BOARD_FILE].replace(b"PIEZO = 15", b"PIEZO = 14")})
    assert "for your own board file (picopad) is installed" in flash().out
    values = Wiring(board.files[BOARD_FILE]).values
    assert values["PIEZO"] == "14"
    assert values.keys() == Wiring(picopad("this")[BOARD_FILE]).values.keys()
    assert board.files[PACK] == build_around(board.files[BOARD_FILE])[PACK]
    board.plug_in()
    assert "up to date" in flash().out


def test_a_first_install_that_was_cut_short_is_finished_for_the_same_board(board, flash):
    board.put({NEXT + BOARD_FILE: picopad("this")[BOARD_FILE]})
    flash()
    assert board.files == picopad("this")


@RELEASES
def test_changing_the_board_names_both_and_naming_the_same_one_does_not(board, flash, release):
    board.put(picopad(release))
    assert "Changing" not in flash("--board", "picopad").out
    assert "from Pajenicko Picopad to Pimoroni PicoSystem" in flash("--board", "picosystem").out
    assert board.files == build(load_board("picosystem"))


@pytest.mark.parametrize(
    "edit", [(b"SCK = 18", b""), (b"SCK = 18", b"SCK = (18"), (b"SCK", b"\xff")]
)
def test_wiring_that_cannot_be_read_is_never_guessed(board, flash, edit):
    files = picopad("this")
    board.put(files | {BOARD_FILE: files[BOARD_FILE].replace(*edit)})
    assert "name it with --board" in flash().error
    assert board.changed == []
    assert flash("--board", "picopad").status == 0


@RELEASES
def test_an_edited_main_py_is_kept(board, flash, release):
    edited = picopad(release)[MAIN] + b"print('mine')\n"
    board.put(picopad(release) | {MAIN: edited})
    flash()
    assert board.files == picopad("this") | {"main_before_pocketdeck.py": edited}


@pytest.mark.skipif(not shutil.which("make"), reason="there is no make")
@pytest.mark.parametrize("words", [[], ["BOARD=picopad"]])
def test_make_flash_names_a_board_only_if_it_is_given_one(words):
    recipe = subprocess.check_output(["make", "-n", "flash", *words], cwd=ROOT, text=True)
    assert ("--board" in recipe) == bool(words)


@pytest.mark.parametrize("answer", ["", "n\n", "Y\r\n", "--yes"])
def test_an_upgrade_asks_before_it_removes_a_makers_game(board, flash, answer, monkeypatch, capsys):
    board.put(picopad("this") | {"saves/tripeaks-game/a": b"kept"})
    assert "would remove" not in flash("--game", TRIPEAKS).out
    with_it = dict(board.files)
    assert with_it[PACK] != picopad("this")[PACK]
    assert "up to date" in flash("--game", TRIPEAKS).out
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    status = main(["flash", "--port", PORT, *["--yes"] * (answer == "--yes")])
    assert ("would remove TriPeaks" in capsys.readouterr().out) == (answer != "--yes")
    without = picopad("this") | {"saves/tripeaks-game/a": b"kept"}
    assert (status, board.files) == ((0, without) if "y" in answer.lower() else (1, with_it))


@pytest.mark.parametrize(
    ("code", "name", "is_marked"),
    [("it", "Italian", True), ("de", "German", True), ("it", "Italian", False)],
    ids=["added", "corrected", "as release 3 added it"],
)
def test_an_upgrade_asks_before_it_removes_a_language_from_a_file(
    board, flash, tmp_path, monkeypatch, capsys, code, name, is_marked
):
    file = tmp_path / f"{code}.po"
    file.write_text('msgid "Settings"\nmsgstr "Mine"\n')
    flash("--board", "picopad", "--language", file)
    assert "up to date" in flash("--language", file).out
    if not is_marked:
        board.files[MAIN] = picopad("this")[MAIN]
    with_it = dict(board.files)
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    assert (main(["flash", "--port", PORT]), board.files) == (1, with_it)
    assert f"would remove your own {name} translation from" in capsys.readouterr().out
    assert (flash("--yes").status, board.files) == (0, picopad("this"))
