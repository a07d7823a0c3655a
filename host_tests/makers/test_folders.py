"""`new`, names, and what is installed from a game's folder."""

import subprocess
import sys

import pytest

from pocketdeck_host.commands.new import EXAMPLES
from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.game_folders.naming import name_of, title_of
from pocketdeck_host.makers.pinning import Pins
from pocketdeck_host.portable.file_names import PACK
from support.makers import TRIPEAKS, with_games


@pytest.mark.parametrize(
    ("folder", "name", "title"),
    [
        ("snap", "snap", "Snap"),
        ("Go Fish", "go_fish", "Go Fish"),
        ("crazy-eights", "crazy_eights", "Crazy eights"),
        ("Devil's grip", "devils_grip", "Devil's grip"),
        ("Mau-Mäuschen", "mau_mauschen", "Mau Mäuschen"),
        ("21", "game_21", "21"),
        ("pass", "game_pass", "Pass"),
    ],
)
def test_a_folder_gives_the_name_and_the_title(folder, name, title, tmp_path):
    assert (name_of(tmp_path / folder), title_of(tmp_path / folder)) == (name, title)


@pytest.mark.parametrize("name", ["golf", "SET", "settings", "crash", "paused", "x" * 17, "..."])
def test_a_name_that_clashes_or_cannot_be_one_is_refused(name, tmp_path, run):
    status, printed = run("new", tmp_path / name)
    assert (status, "is taken" in printed or "cannot name" in printed) == (1, True)
    assert not list(tmp_path.iterdir())


def test_two_games_cannot_share_a_name_but_one_may_be_given_twice(snap, tmp_path, run):
    run("new", tmp_path / "Snap")
    assert len(read_games([snap, snap / "."])) == 1
    words = ["--game", snap, "--game", tmp_path / "Snap", "--out", tmp_path / "out"]
    assert "the name 'snap'" in run("build", *words)[1]


@pytest.mark.parametrize(
    "line", ['TITLE = "Mine"', 'TITLE: str = "Mine"', 'TITLE = phrase("Mine")']
)
def test_a_title_is_taken_however_it_is_written(snap, line):
    (snap / "__init__.py").write_text(line)
    assert read_games([snap])[0].title == "Mine"


def test_a_title_that_would_have_to_be_run_is_refused(snap, run):
    (snap / "__init__.py").write_text('TITLE = "Mi" + "ne"')
    assert "__init__.py:1: the title is read and not run" in run("check", snap)[1]


def test_new_overwrites_nothing(snap, run):
    (snap / "rules.py").write_text("mine")
    assert [run("new", path)[0] for path in (snap, snap / "rules.py")] == [1, 1]
    assert (snap / "rules.py").read_text() == "mine"


def test_ctrl_c_leaves_no_half_of_a_game(tmp_path, run, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(Pins, "fault", interrupted)
        assert run("new", tmp_path / "snap")[0] == 130
    assert (list(tmp_path.iterdir()), run("new", tmp_path / "snap")[0]) == ([], 0)


@pytest.mark.parametrize("example", ["", *EXAMPLES])
def test_a_new_game_passes_its_own_tests_whatever_its_name(example, tmp_path, run):
    run("new", tmp_path / "Böse Eins", *["--from", example.title()] * bool(example))
    assert read_games([tmp_path / "Böse Eins"])[0].title == "Böse Eins"
    assert_that_its_tests_pass(tmp_path / "Böse Eins")


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_looks_as_it_did(example):
    assert_that_its_tests_pass(EXAMPLES[example], "-k", "looks")


def assert_that_its_tests_pass(folder, *more):
    words = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "tests", *more]
    result = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)
    assert (result.returncode, " passed" in result.stdout) == (0, True), result.stdout


def test_every_file_is_installed_or_named(snap, tmp_path, run):
    kept = ["notation.py", "words.txt", "art/cards.dat", "levels"]
    named = ["sketch.png", "rules copy.py", "workshop/art.py", "laptop/notes.py", ".git/HEAD"]
    for number, name in enumerate(kept + named):
        (snap / name).parent.mkdir(exist_ok=True)
        (snap / name).write_text(f"WORDS = 'file number {number}'")
    for _ in range(2):  # The second time, the build's own folder is in the game's.
        status, printed = run("build", "--game", snap, "--out", snap / "root")
    pack = (snap / "root" / PACK).read_bytes()
    assert [n for n in range(9) if f"file number {n}".encode() in pack] == [0, 1, 2, 3]
    assert status == 0
    assert (
        ".git/, README.md, laptop/, root/, rules copy.py, sketch.png, tests/, workshop/" in printed
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_sources_read_the_same_however_they_are_saved(snap, encoding):
    rules = snap / "rules.py"
    text = rules.read_text() + "# Größer, für später.\n"
    rules.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_games([snap])[0].files["rules.py"] == text.encode()
    assert with_games(snap).do("start snap")["screen"] == "snap"


def test_a_folder_that_is_no_game_or_is_too_large_is_refused(snap, tmp_path, run):
    assert "has no cartridge.py" in run("check", tmp_path)[1]
    assert "is not a folder" in run("check", tmp_path / "nowhere")[1]
    (snap / "film.dat").write_bytes(bytes(200_001))
    assert "film.dat is over a game's limit" in run("check", snap)[1]


def test_all_of_tripeaks_is_at_most_250_lines():
    assert sum(len(path.read_bytes().splitlines()) for path in TRIPEAKS.rglob("*.py")) <= 250
