import json
import os
import struct
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from install.fake_board import PORT, pull_at_every_step
from install.memory import within
from install.releases import RELEASE_1
from pocketdeck.saving.save_format import VERSION
from pocketdeck.saving.saves import Saves
from pocketdeck_host.install.backup_format import read_backup, zipped
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import RESTORING
from pocketdeck_host.replaying.replay import new_player, replay
from support.faults import Faulty
from support.handheld import Handheld

MANIFEST = "pocketdeck-backup.json"
SAVES = {
    "saves/set-records/a": encode(3, {"best": [30]}),
    "saves/set-records/b": encode(2, {"best": [20]}),
    "saves/settings/a": encode(1, {"sound": 0}),
}


def loaded(files, part):
    """What the game itself would load."""
    storage = SimpleNamespace(read=lambda name: files.get("saves/" + name))
    storage.write = storage.remove = lambda *_: None
    return Saves(storage, lambda warning: None).load(part, lambda data: data)


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(path, files, **changes):
    """A backup as the guide describes it."""
    listed = [name.removeprefix("saves/") for name in files]
    manifest = {"format": 1, "pocketdeck": "1.0.0", "saves": listed} | changes
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in {MANIFEST: json.dumps(manifest), **files}.items():
            archive.writestr(name, data)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saves.zip"


@pytest.fixture
def backup(board, pocketdeck, file):
    return lambda: pocketdeck("backup", file, "--port", PORT)


@pytest.fixture
def restore(board, pocketdeck, file):
    return lambda: pocketdeck("restore", file, "--port", PORT)


def test_a_backup_is_a_zip_of_the_saves_and_changes_nothing(board, backup, file):
    board.put(SAVES | {"main.py": b"", "saves/settings/b.new": b"half"})
    assert f"set-records, settings to {file}" in backup().out
    found = members(file)
    manifest = json.loads(found.pop(MANIFEST))
    assert found == SAVES
    assert manifest["format"] == 1
    assert manifest["saves"] == ["set-records/a", "set-records/b", "settings/a"]
    assert board.changed == []
    assert board.runs_main


def test_what_the_game_saves_as_it_stops_is_in_the_backup(board, backup, file):
    board.saves_on_ctrl_c = {"saves/set-game/a": encode(1, "long" * 4000)}
    backup()
    assert loaded(members(file), "set-game") == "long" * 4000


def test_a_backup_moves_the_saves_to_an_empty_board(board, backup, restore):
    board.put(SAVES)
    backup()
    board.files, board.folders = {}, {""}
    assert restore().status == 0
    assert board.files == SAVES
    assert board.runs_main


def test_saves_can_be_taken_off_a_micropython_that_is_too_old_for_the_game(board, backup, file):
    board.version = (1, 22, 0)
    board.put(SAVES)
    backup()
    assert len(read_backup(file)) == len(SAVES)


def test_a_board_with_no_saves_says_so_and_restore_refuses_its_backup(backup, restore):
    assert "no saves" in backup().out
    assert "holds no saves" in restore().error


def test_an_existing_file_is_never_overwritten(board, backup, file):
    file.write_bytes(b"last week's")
    assert "already exists" in backup().error
    assert file.read_bytes() == b"last week's"
    assert not board.was_opened


def test_a_pull_at_any_step_of_a_backup_leaves_no_file(board, backup, file):
    for result in pull_at_every_step(board, SAVES, backup):
        assert "was lost" in result.error
        assert list(file.parent.iterdir()) == []
    assert len(read_backup(file)) == len(SAVES)


def test_a_full_disk_leaves_no_file(board, backup, file, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert f"{file} cannot be written (No space" in backup().error
    assert list(file.parent.iterdir()) == []


def test_a_damaged_save_is_kept_but_does_not_spoil_the_backup(board, backup, restore, file):
    board.put(SAVES | {"saves/settings/b": b"garbled", "saves/set-records/damaged": b"earlier"})
    assert "settings/b" in backup().out
    assert members(file)["damaged/settings/b"] == b"garbled"
    assert members(file)["damaged/set-records/damaged"] == b"earlier"
    board.files, board.folders = {}, {""}
    restore()
    assert board.files == SAVES


@pytest.mark.parametrize(
    "script",
    [
        ["start pyramid redeal=in-order deal=7", "press x", "press x"],
        ["start set classic skill=expert features=4 autohint=off deal=12", "wait 900", "press x"],
    ],
    ids=["pyramid", "set"],
)
def test_a_crash_comes_back_as_a_log_and_a_script_that_replays_it(
    board, backup, pocketdeck, file, script
):
    player = new_player(240)
    replay(script, "test", player, print, print)
    session = player.game()[1].session
    record = json.dumps([session.part, session.story()]).encode()
    board.put({"saves/crash/log": b"== ZeroDivisionError", "saves/crash/game": record})
    earlier = file.with_name("saves-crash-log.txt")
    earlier.write_text("mine")

    out = backup().out

    log, retold = file.with_name("saves-crash-log-2.txt"), file.with_name("saves-crash-script.txt")
    assert str(log) in out
    assert str(retold) in out
    assert log.read_text() == "== ZeroDivisionError"
    assert earlier.read_text() == "mine"
    state = json.loads(pocketdeck("replay", retold).out)
    for key in ("game", "cards", "score", "stock", "waste"):
        assert state.get(key) == player.state().get(key)


@pytest.mark.parametrize("record", [b"{", b'["set-game", {}]', b'["chess-game", {}]'])
def test_a_crashed_game_that_cannot_be_retold_is_still_kept(board, backup, file, record):
    board.put({"saves/crash/game": record})
    assert "cannot be made into a script" in backup().out
    assert members(file)["crash/game"] == record


def on_board(*lines):
    files = Handheld(*lines, "wait 3000").storage.files
    return {"saves/" + name: data for name, data in files.items()}


@pytest.mark.parametrize("has_settings", [True, False])
def test_a_restore_keeps_the_continue_row_of_every_game(board, restore, file, has_settings):
    saved = on_board("start pyramid", "start set")
    write_zip(file, {name: saved[name] for name in saved if has_settings or "settings" not in name})
    board.put(on_board("start golf"))
    for _ in range(2):
        assert restore().status == 0
        storage = Faulty({name.removeprefix("saves/"): data for name, data in board.files.items()})
        home = Handheld(storage=storage).screen
        assert {item.detail() for item in home.items} == {"SET", "Pyramid", "Golf", ""}
    assert len(list(file.parent.iterdir())) == 2


def test_a_second_try_finishes_and_makes_no_copy_of_the_mixture(board, restore, file, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # For speed.
    write_zip(file, copies("zip", a=5, b=4) | {"saves/settings/a": encode(9, {})})
    for _ in pull_at_every_step(board, SAVES, restore):
        assert restore().status == 0
        assert board.files == {name: data for name, data in members(file).items() if "/" in name}
        for kept in file.parent.glob("*before*"):
            assert {"saves/" + name: data for name, data in read_backup(kept).items()} == SAVES
            kept.unlink()


def test_what_was_played_after_a_cut_restore_is_kept_too(board, restore, file, pocketdeck):
    write_zip(file, copies("zip", a=5, b=4) | {"saves/settings/a": encode(9, {})})
    next(_ for _ in pull_at_every_step(board, SAVES, restore) if RESTORING in board.files)
    assert "a restore was cut short" in pocketdeck("flash", "--port", PORT).out
    board.put(copies("played", b=7))
    assert read_backup(Path(restore().out.split("kept in ")[1].split("\n")[0]))[
        "set-records/b"
    ] == (encode(7, ["played", 7]))


def copies(tag, **sequences):
    return {
        f"saves/set-records/{copy}": encode(number, [tag, number])
        for copy, number in sequences.items()
    }


@pytest.mark.parametrize(
    "on_board",
    [
        copies("board", a=9, b=8),
        copies("board", a=8, b=9),
        copies("board", a=1, b=2),
        copies("board", b=9) | {"saves/set-records/a": b"garbled"},
    ],
    ids=["a newer", "b newer", "behind", "a damaged"],
)
@pytest.mark.parametrize("saved", [copies("zip", a=5, b=4), copies("zip", a=5)], ids=["two", "one"])
def test_a_pull_at_any_step_of_a_restore_leaves_the_old_save_or_the_restored_one(
    board, restore, file, on_board, saved, monkeypatch
):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # For speed.
    write_zip(file, saved)
    old, new = loaded(on_board, "set-records"), ["zip", 5]
    kept = file.with_name("saves-before-restore.zip")
    for result in pull_at_every_step(board, on_board, restore):
        assert "run the same command again" in result.error
        if loaded(board.files, "set-records") != old:
            assert loaded(board.files, "set-records") == new
            assert loaded(members(kept), "set-records") == old
        assert restore().status == 0
        assert board.files == saved
        for extra in file.parent.glob("*before-restore*"):
            extra.unlink()
    assert board.files == saved


def test_a_restore_can_be_undone_with_the_file_that_it_leaves(board, restore, pocketdeck, file):
    write_zip(file, SAVES)
    board.put(copies("board", a=8, b=9))
    kept = file.with_name("saves-before-restore.zip")
    assert str(kept) in restore().out
    pocketdeck("restore", kept, "--port", PORT)
    assert loaded(board.files, "set-records") == ["board", 9]


def test_undoing_a_restore_takes_away_the_parts_that_it_added(board, restore, pocketdeck, file):
    before = {"saves/settings/a": encode(1, {"sound": 1})}
    board.put(before)
    write_zip(file, SAVES)
    restore()
    undoing = file.with_name("saves-before-restore.zip")
    assert "then: set-records" in pocketdeck("restore", undoing, "--port", PORT).out
    assert board.files == before
    pocketdeck("restore", file.with_name("saves-before-restore-before-restore.zip"), "--port", PORT)
    assert board.files == SAVES


@pytest.mark.parametrize("absent", ["settings", ["settings"], ["../main.py"], [None], ["x"] * 2001])
def test_a_wrong_list_of_absent_parts_is_refused(board, restore, file, absent):
    write_zip(file, SAVES, absent=absent)
    assert "damaged pocketdeck-backup.json" in restore().error


@pytest.mark.parametrize("version", [1, VERSION])
def test_release_1_is_given_only_saves_that_it_can_read(board, restore, file, version):
    board.put(RELEASE_1)
    write_zip(file, {"saves/settings/a": encode(1, {"sound": 0}, version)})
    result = restore()
    assert ("upgrade it first" in result.error) == (version > 1)
    assert ("Restored" in result.out) == bool(board.changed) == (version == 1)


def test_a_backup_of_a_restore_that_was_cut_short_says_so(board, backup, restore, file):
    board.put(SAVES | {RESTORING: b""})
    result = backup()
    assert "a restore had been cut short" in result.out
    assert "Damaged" not in result.out
    assert json.loads(members(file)[MANIFEST])["mixed"] is True
    board.files.clear()
    assert "a restore had been cut short" in restore().out
    assert board.files == SAVES


def test_of_two_backups_to_one_name_the_second_is_refused(board, backup, file):
    def another_backup_ends():
        file.write_bytes(b"the first")
        return True

    board.put(SAVES)
    board.boot = another_backup_ends
    assert "already exists" in backup().error
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"the first"]


def test_parts_that_the_backup_lacks_stay_on_the_board(board, restore, file):
    write_zip(file, SAVES)
    others = {"saves/pyramid-game/a": encode(1, {}), "saves/crash/log": b"log"}
    board.put(others)
    assert "left as they were: pyramid-game" in restore().out
    assert board.files == SAVES | others
    assert list(file.parent.iterdir()) == [file]


GOOD = encode(1, {"best": [30]})


@pytest.mark.parametrize(
    ("files", "changes", "words"),
    [
        ({"saves/x/a": GOOD.replace(b"30", b"99")}, {}, "damaged save, 'saves/x/a'"),
        ({"saves/x/a": b""}, {}, "damaged save"),
        ({"saves/x/a": encode(1, {}, VERSION + 1)}, {}, "save from a newer Pocketdeck"),
        ({"saves/../a": GOOD}, {}, "'saves/../a', which is not one of its saves"),
        ({"saves/x/c": GOOD}, {}, "not one of its saves"),
        ({}, {"saves": ["settings/a"]}, "not one of its saves"),
        ({}, {"saves": ["lost/a"]}, "lacks 'saves/lost/a'"),
        ({}, {"format": 2}, "is from a newer Pocketdeck"),
        ({}, {"saves": None}, f"damaged {MANIFEST}"),
        ({MANIFEST: b"\xff{"}, {}, f"damaged {MANIFEST}"),
        ({MANIFEST: b"[" * 100_000}, {}, f"damaged {MANIFEST}"),
        ({"saves/x/a": encode(1, json.loads("[" * 33 + "]" * 33))}, {}, "damaged save"),
        ({"saves/x/a": encode(1, "a" * (1 << 20))}, {}, "over 1 MB of saves"),
        ({"a/" * 33: b""}, {}, "nested over 32 deep"),
        ({"saves\\settings\\a": GOOD}, {}, "twice"),
    ],
)
def test_one_fault_in_a_backup_stops_it_before_the_board_is_touched(
    board, restore, file, files, changes, words
):
    write_zip(file, SAVES | files, **changes)
    assert words in restore().error
    assert not board.was_opened


def test_a_file_that_is_missing_cut_short_or_something_else_is_refused(board, restore, file):
    assert "is not a file" in restore().error
    write_zip(file, SAVES)
    file.write_bytes(file.read_bytes()[:-30])
    assert "damaged or cut short" in restore().error
    file.write_text("shopping list")
    assert "not a Pocketdeck backup" in restore().error
    assert not board.was_opened


def test_a_flipped_byte_in_a_backup_is_refused_or_harmless(board, backup, file):
    board.put({"saves/x/a": GOOD})
    backup()
    sound, outcomes = file.read_bytes(), set()
    for at in range(0, len(sound), 3):
        file.write_bytes(sound[:at] + bytes([sound[at] ^ 0x0C]) + sound[at + 1 :])
        try:
            outcomes.add(tuple(read_backup(file).items()))
        except UserError:
            outcomes.add("refused")
    assert outcomes == {(("x/a", GOOD),), "refused"}


def test_brackets_in_a_saved_string_are_not_nesting(file):
    save = encode(1, ["\\", '"' + "[" * 99])
    write_zip(file, {"saves/x/a": save})
    assert read_backup(file) == {"x/a": save}


def under(top, files):
    return {top + name: data for name, data in files.items()}


def as_finder_would(files):
    forks = {"__MACOSX/" + "/._".join(name.rsplit("/", 1)): b"fork" for name in files}
    return files | forks | {"saves/": b"", "saves/.DS_Store": b"1", "saves/saves/.DS_Store": b"2"}


def as_explorer_would(files):
    files = files | {"saves/settings/": b"", "saves/Thumbs.db": b"1", "saves/Desktop.ini": b"2"}
    return {name.replace("/", "\\"): data for name, data in files.items()}


@pytest.mark.parametrize(
    "rezip",
    [
        lambda files: as_finder_would(under("saves/", files)),
        as_explorer_would,
        lambda files: under("My saves (1)\\saves\\", as_explorer_would(files)) | {"notes.txt": b""},
        lambda files: under("./", files),
        lambda files: files | {MANIFEST: b"\xef\xbb\xbf" + files[MANIFEST] + b"\r\n"},
        lambda files: {"saves.zip": zipped(files), "__MACOSX/._saves.zip": b"fork"},
    ],
    ids=["Finder", "Explorer", "two folders down", "dot", "Notepad", "zipped twice"],
)
def test_a_backup_that_was_zipped_again_reads_as_the_clean_one(file, rezip):
    write_zip(file, SAVES)
    clean = read_backup(file)
    file.write_bytes(zipped(rezip(members(file))))
    assert read_backup(file) == clean
    assert len(clean) == len(SAVES)


def test_the_sample_backups_all_read_alike():
    samples = sorted(Path(__file__).parents[3].glob("shared/inputs/backups/*.zip"))
    if not samples:
        pytest.skip("the sample backups are not in ../shared/inputs/backups")
    assert {tuple(read_backup(sample)) for sample in samples} == {("settings/a",)}


def test_a_zip_of_two_backups_or_an_unzipped_one_is_named(restore, pocketdeck, file):
    write_zip(file, SAVES)
    files = members(file)
    file.write_bytes(zipped(under("mine/", files) | under("yours/", files)))
    assert "several backups" in restore().error
    file.with_name(MANIFEST).write_bytes(files[MANIFEST])
    assert "was unzipped; zip the folder" in pocketdeck("restore", file.parent).error


def test_a_backup_past_a_limit_is_refused_without_being_unpacked(restore, file):
    bomb = zipped({MANIFEST: bytes(64 << 20)})
    liar = bomb.replace(struct.pack("<I", 64 << 20), struct.pack("<I", 100))
    crowd = zipped({str(number): b"" for number in range(2001)})
    with within(megabytes=40):
        for data, words in ((bomb, "limit of 16 MB"), (liar, "damaged"), (crowd, "2000 files")):
            file.write_bytes(data)
            assert words in restore().error
        os.truncate(file, 1 << 28)
        assert "limit of 16 MB" in restore().error


def test_a_compression_with_no_bound_is_refused(restore, file):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr(MANIFEST, "{}")
    assert "unusual compression" in restore().error
