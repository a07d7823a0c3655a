import json
import subprocess
import sys

import pytest
from PIL import Image

from pocketdeck_host.commands.cli import main


@pytest.fixture
def run(tmp_path, capsys):
    def run(script, *flags):
        (tmp_path / "script").write_bytes(script if isinstance(script, bytes) else script.encode())
        status = main(
            ["replay", str(tmp_path / "script"), "--shots", str(tmp_path / "shots"), *flags]
        )
        printed = capsys.readouterr()
        return status, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return run


def test_state_has_the_public_keys(run):
    status, (home, in_set, in_pyramid), _ = run(
        "state\nstart set classic skill=expert features=4 autohint=off deal=12\nwait 1500\nstate\n"
        "start pyramid redeal=in-order deal=7  # a comment\npress x\nstate"
    )
    assert (status, home["screen"], "game" in home) == (0, "home", False)
    assert (
        in_set.items()
        >= {
            "game": "set",
            "score": 0,
            "over": False,
            "computer": 0,
            "found": 0,
            "clock_ms": 4500,
        }.items()
    )
    assert (
        in_pyramid.items() >= {"game": "pyramid", "waste": ["Ad"], "pass": 1, "won": False}.items()
    )
    assert [len(in_pyramid[key]) for key in ("cards", "stock")] == [28, 23]


@pytest.mark.parametrize(("board", "size"), [("picosystem", (240, 240)), ("picopad", (320, 240))])
def test_a_shot_is_the_size_of_the_boards_screen(run, tmp_path, board, size):
    run("shot home", "--board", board)
    with Image.open(tmp_path / "shots/home.png") as picture:
        assert picture.size == size


def test_a_script_from_a_windows_editor_runs(run):
    assert run("Start SET Timed\r\n\r\n\tPress A\r\nstate".encode("utf-16"))[1][0]["picks"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "'jump' is not a command"),
        ("press z", "'z' is not a key"),
        ("press a+a", "names a key twice"),
        ("hold b", "like `hold b 700`"),
        ("wait -1", "'-1' is not milliseconds"),
        ("start chess", "'chess' is not a game"),
        ("start set blitz", "'blitz' is not a kind of set"),
        ("start set classic skill=master", "'master' is not a value of skill"),
        ("start set classic skil=expert", "'skil' is not a setting"),
        ("start set deal=1000000", "from 0 to 999999"),
        ('start pyramid deck="Ah Ah', "a quote is not closed"),
        ('start pyramid deck="Ah 2h"', "the deck has 2 cards"),
        ("pick 0003", "is not a card"),
        ("pick 6c", "6c is covered"),
        ("pick Jc", "Jc is not in the pyramid"),
        ("choose Resume", "has no menu"),
        ('choose "New game', "a quote is not closed"),
        ("shot ../up", "cannot name a picture"),
    ],
)
def test_a_bad_line_gets_its_number_and_the_cause(run, line, cause):
    status, _, error = run(f"# A comment\nstart pyramid deal=7\n{line}\n")
    assert (status, error.count("\n")) == (1, 1)
    assert "line 3: " in error
    assert cause in error


@pytest.mark.parametrize("line", ["pres a", "pick 9999"])
def test_a_mistyped_script_is_refused_before_any_of_it_runs(run, line):
    assert run(f"state\n{line}")[:2] == (1, [])


def test_choose_goes_by_the_words_that_text_shows(run):
    status, (home, menu, question), error = run(
        "state\nchoose settings\nstate\nchoose Factory reset\nstate\nchoose Perhaps"
    )
    assert {"SET", "Pyramid", "Settings"} <= set(home["text"])
    assert (menu["screen"], "Back" in menu["text"]) == ("settings", True)
    assert (question["screen"], "Cancel" in question["text"]) == ("confirm", True)
    assert status == 1
    assert "line 6: no row says 'Perhaps'; the rows are Cancel" in error


def test_a_sleeping_screen_has_no_text(run):
    (state,) = run("wait 600000\nstate")[1]
    assert (state["screen"], state["text"]) == ("asleep", [])


def test_a_script_over_the_limit_is_refused_unread(run):
    status, states, error = run(b"state\n" * 333_334)
    assert (status, states) == (1, [])
    assert "over the limit of 2 MB" in error


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16-le", "\r")])
def test_standard_input_is_answered_line_by_line(encoding, end):
    words = [sys.executable, "-m", "pocketdeck_host", "replay", "-"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as replay:
        for screen in ("set-menu", "set"):
            replay.stdin.write(f"press a{end}state{end}".encode(encoding))
            replay.stdin.flush()
            assert json.loads(replay.stdout.readline())["screen"] == screen
    assert replay.returncode == 0
