import errno
import json
import os
import subprocess
import sys

import pytest

from pocketdeck_host.commands.cli import main
from pocketdeck_host.files.saves_folder import LOCK, FolderStorage, open_saves
from pocketdeck_host.portable.errors import UserError


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "my saves"


@pytest.fixture
def replay(tmp_path, folder, capsys):
    def replay(script):
        (tmp_path / "script").write_text(script)
        status = main(["replay", str(tmp_path / "script"), "--saves", str(folder)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return replay


def files_in(folder):
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    )


def fail(number):
    def failing(*_):
        raise OSError(number, os.strerror(number))

    return failing


@pytest.mark.parametrize("ending", ["", "choose Nothing"], ids=["clean", "at a fault"])
def test_the_end_of_a_script_saves(replay, ending):
    (before,) = replay(f"start pyramid deal=7\npress x x\nstate\n{ending}")[1]
    (after,) = replay("choose Continue\nstate")[1]
    assert after["waste"] == before["waste"] == ["3d", "Ad"]


def test_a_second_player_is_refused_and_a_kill_is_a_power_cut(replay, folder, capsys):
    words = [sys.executable, "-m", "pocketdeck_host", "replay", "-", "--saves", str(folder)]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as first:
        print("start pyramid deal=7\npress x\nwait 3000\npress x\nstate", file=first.stdin)
        first.stdin.flush()
        assert json.loads(first.stdout.readline())["waste"] == ["3d", "Ad"]
        refusal = f"the saves folder {folder} is in use"
        status, states, error = replay("state")
        assert (status, states, refusal in error) == (1, [], True)
        assert main(["play", "--saves", str(folder)]) == 1
        assert refusal in capsys.readouterr().err
        first.kill()
    assert replay("choose Continue\nstate")[1][0]["waste"] == ["Ad"]


def test_a_kill_during_a_write_leaves_the_old_file_and_no_lasting_litter(folder):
    with open_saves(folder) as storage:
        storage.write("part/a", b"old")
    program = (
        "import os, pathlib, sys; from pocketdeck_host.files.saves_folder import FolderStorage; "
        "os.fsync = lambda _: os._exit(9); "
        "FolderStorage(pathlib.Path(sys.argv[1])).write('part/a', b'new')"
    )
    assert subprocess.run([sys.executable, "-c", program, folder], check=False).returncode == 9
    with open_saves(folder) as storage:
        assert storage.read("part/a") == b"old"
    assert set(files_in(folder)) - {LOCK} == {"part/a"}


def test_a_failed_write_is_named_once_and_changes_nothing(folder, monkeypatch, capsys):
    storage = FolderStorage(folder)
    storage.write("part/a", b"old")
    monkeypatch.setattr(os, "fsync", fail(errno.ENOSPC))
    for _ in range(2):
        with pytest.raises(OSError, match="No space"):
            storage.write("part/a", b"new")
    (line,) = capsys.readouterr().err.splitlines()
    assert f"cannot write part/a in the saves folder {folder} (No space" in line
    assert (files_in(folder), storage.read("part/a")) == (["part/a"], b"old")


def test_a_folder_where_nothing_can_be_saved_is_refused_at_once(replay, folder, monkeypatch):
    monkeypatch.setattr(os, "fsync", fail(errno.EROFS))
    status, states, error = replay("state")
    assert (status, states) == (1, [])
    assert f"the saves folder {folder} cannot be used (Read-only" in error


def test_a_file_in_place_of_the_folder_is_refused_and_kept(folder):
    folder.write_text("notes")
    with pytest.raises(UserError, match="is a file"), open_saves(folder):
        pass
    assert folder.read_text() == "notes"


def test_a_run_that_could_not_save_fails(replay, folder):
    folder.mkdir()
    (folder / "pyramid-game").touch()
    status, _, error = replay("start pyramid deal=7\npress x")
    assert status == 1
    assert "cannot write pyramid-game/a" in error
    assert f"was not saved in {folder}" in error


def test_a_huge_save_is_named_and_not_read(folder, capsys):
    (folder / "part").mkdir(parents=True)
    (folder / "part/a").write_bytes(bytes(1_000_001))
    with pytest.raises(OSError, match="limit of 1 MB"):
        FolderStorage(folder).read("part/a")
    assert f"cannot read part/a in the saves folder {folder}" in capsys.readouterr().err


def test_other_files_in_the_folder_are_not_taken_for_saves(folder):
    storage = FolderStorage(folder)
    for name in ("part/a", "part/damaged", "crash/log", "photos/cat.png", "part/.DS_Store"):
        storage.write(name, b"x")
    assert storage.names() == ["part/a", "part/damaged", "crash/log"]
