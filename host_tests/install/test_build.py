import pytest

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.build import BOARD_FILE, build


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


def test_a_second_build_removes_stale_modules_and_keeps_the_rest(pocketdeck, tmp_path):
    pocketdeck("build", "--out", tmp_path)
    (tmp_path / "pocketdeck" / "gone.mpy").write_bytes(b"stale")
    (tmp_path / "notes.txt").write_bytes(b"mine")
    pocketdeck("build", "--board", "picopad", "--out", tmp_path)
    assert tree(tmp_path) == build(load_board("picopad")) | {"notes.txt": b"mine"}


@pytest.mark.parametrize("theirs", ["out", "out/main.py", "out/pocketdeck/art.bin"])
def test_a_place_that_holds_other_work_is_refused_untouched(pocketdeck, tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / theirs).write_bytes(b"mine")
    assert "--out" in pocketdeck("build", "--out", tmp_path / "out").error
    assert tree(tmp_path) == {theirs: b"mine"}


def test_a_faulty_board_file_builds_nothing(pocketdeck, tmp_path):
    (tmp_path / "mine.py").write_text("SKC = 10\n")
    result = pocketdeck("build", "--board", tmp_path / "mine.py", "--out", tmp_path / "out")
    assert "SKC is not a key" in result.error
    assert not (tmp_path / "out").exists()
