import subprocess
import sys

import pytest
from PIL import Image

from install.releases import built_by
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.files.writing import alone_in
from pocketdeck_host.gallery.marked import check_that_it_may_be_replaced, save_marked
from pocketdeck_host.portable.file_names import BOARD_FILE, INSTALLED
from pocketdeck_host.sources.places import BOARDS
from pocketdeck_host.toolchain.build import build, write_tree

SOURCE = [name for name in INSTALLED if name.endswith(".py")]


def tree(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def test_the_folder_becomes_the_root_of_the_boards_filesystem(pocketdeck, tmp_path):
    out = tmp_path / "new" / "root"
    assert pocketdeck("build", "--board", "picosystem", "--out", out).status == 0
    files = tree(out)
    assert files == build(load_board("picosystem"))
    assert "main.py" in files
    assert b"BACKLIGHT = 12\n" in files[BOARD_FILE]


def test_another_process_builds_the_same_bytes_or_flash_would_always_send_them(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "pocketdeck_host", "build", "--out", tmp_path], check=True
    )
    assert tree(tmp_path) == build(load_board("waveshare_lcd_1_3"))


def test_a_second_build_replaces_the_first_and_keeps_the_rest(pocketdeck, tmp_path):
    pocketdeck("build", "--out", tmp_path)
    (tmp_path / "notes.txt").write_bytes(b"mine")
    pocketdeck("build", "--board", "picopad", "--out", tmp_path)
    assert tree(tmp_path) == build(load_board("picopad")) | {"notes.txt": b"mine"}


@pytest.mark.parametrize(
    "mine", [{}, {"pocketdeck/shell/mine.bin": b"1", "pocketdeck/a.mpy": b"2"}]
)
def test_a_folder_from_release_1_is_rebuilt_without_its_tree(pocketdeck, tmp_path, mine):
    write_tree(built_by(1, "picopad") | mine, tmp_path)
    assert pocketdeck("build", "--board", "picopad", "--out", tmp_path).status == 0
    assert tree(tmp_path) == build(load_board("picopad")) | mine
    assert (tmp_path / "pocketdeck").exists() == bool(mine)


@pytest.mark.parametrize("was_built", [False, True])
@pytest.mark.parametrize("name", INSTALLED)
def test_a_file_of_the_same_name_that_no_build_made_is_refused_untouched(
    pocketdeck, tmp_path, name, was_built
):
    files = (build(load_board("picosystem")) if was_built else {}) | {name: b"mine"}
    write_tree(files, tmp_path)
    assert f"{name} is not from a build" in pocketdeck("build", "--out", tmp_path).error
    assert tree(tmp_path) == files


@pytest.mark.parametrize("release", [1, 2, "this"])
@pytest.mark.parametrize("name", SOURCE)
@pytest.mark.parametrize("edit", [(b"SCK", b"MOSI"), (b"\n", b"\n# mine\n")], ids=["word", "line"])
def test_an_edited_file_is_refused_untouched(pocketdeck, tmp_path, release, name, edit):
    files = build(load_board("picopad")) if release == "this" else built_by(release, "picopad")
    old, new = edit if edit[0] in files[name] else (b"except", b"except ")
    files = files | {name: files[name].replace(old, new, 1)}
    write_tree(files, tmp_path)
    assert f"{name} has been edited" in pocketdeck("build", "--out", tmp_path).error
    assert tree(tmp_path) == files


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_folder_from_release_2_is_rebuilt_whatever_its_line_endings(
    pocketdeck, tmp_path, newline
):
    files = built_by(2, "picopad")
    write_tree(files | {name: files[name].replace(b"\n", newline) for name in SOURCE}, tmp_path)
    assert pocketdeck("build", "--out", tmp_path).status == 0


@pytest.mark.parametrize(
    ("name", "more"), [("320x240-signs.png", []), ("pocketdeck.gif", ["--animation"])]
)
def test_screens_replaces_only_its_own_pictures(pocketdeck, tmp_path, name, more):
    picture = Image.effect_noise((64, 64), 99)
    picture.save(tmp_path / name)
    before = tree(tmp_path)
    assert f"{name} is not from" in pocketdeck("screens", "--out", tmp_path, *more).error
    assert tree(tmp_path) == before
    save_marked(picture, tmp_path / name)
    check_that_it_may_be_replaced(tmp_path / name)


@pytest.mark.parametrize("theirs", ["out", "out/pocketdeck/art.bin"])
def test_a_place_that_holds_other_work_is_refused_untouched(pocketdeck, tmp_path, theirs):
    write_tree({theirs: b"mine"}, tmp_path)
    assert "--out" in pocketdeck("build", "--out", tmp_path / "out").error
    assert tree(tmp_path) == {theirs: b"mine"}


def test_a_board_file_and_a_clone_in_the_folder_both_survive(pocketdeck, tmp_path, monkeypatch):
    clone = {"pocketdeck/firmware/pocketdeck/shell/home.bin": b"art", "pocketdeck/README.md": b"#"}
    files = clone | {BOARD_FILE: (BOARDS / "picopad.py").read_bytes()}
    write_tree(files, tmp_path)
    monkeypatch.chdir(tmp_path)
    assert "not from a build" in pocketdeck("build", "--board", BOARD_FILE, "--out", ".").error
    assert tree(tmp_path) == files


def test_the_firmwares_sources_are_never_taken_for_a_build(pocketdeck, tmp_path):
    sources = {"pocketdeck/shell/home.py": b"", "pocketdeck/shell/home.bin": b"art"}
    write_tree(sources | {"main.py": built_by(1, "picopad")["main.py"]}, tmp_path)
    assert "main.py is not from a build" in pocketdeck("build", "--out", tmp_path).error
    write_tree({name: built_by(1, "picopad")[name] for name in SOURCE}, tmp_path)
    assert pocketdeck("build", "--out", tmp_path).status == 0
    assert sources.items() <= tree(tmp_path).items()


def test_a_faulty_board_file_builds_nothing(pocketdeck, tmp_path):
    (tmp_path / "mine.py").write_text("SKC = 10\n")
    result = pocketdeck("build", "--board", tmp_path / "mine.py", "--out", tmp_path / "out")
    assert "SKC is not a key" in result.error
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("command", ["build", "web"])
def test_a_second_command_is_refused_a_folder_that_is_being_filled(pocketdeck, tmp_path, command):
    with alone_in(tmp_path / "out"):
        error = pocketdeck(command, "--out", tmp_path / "other" / ".." / "out").error
    assert "another pocketdeck command is filling" in error
    assert not (tmp_path / "out").exists()
