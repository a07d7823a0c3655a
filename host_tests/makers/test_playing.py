"""What the handheld gives a maker's game, and what it says of that game's faults."""

import json
import os

import pytest

from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.makers.pinning import Pins
from pocketdeck_host.makers.reloading import Reloader
from pocketdeck_host.portable import links
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.pointer import Pointer
from support.makers import TRIPEAKS, edit, with_games

A_FAULT = ("        self.score += 1\n", "        self.score += 1 // 0\n")


def play_a_card(handheld):
    return handheld.do("press" + " right" * handheld.screen.game.moves()[0] + " a")


def test_it_follows_ours_and_is_played_saved_and_counted(snap):
    handheld = with_games(snap)
    assert [item.label for item in handheld.screen.items][-2:] == ["Snap", "Settings"]
    handheld.do("choose Snap", "choose New game", "press x", "wait 3000")
    before = handheld.state("deal", "hand", "pile")
    handheld = handheld.after_a_power_cut().do("choose Continue")
    assert handheld.state("deal", "hand", "pile") == before
    while handheld["screen"] == "snap":
        handheld.screen.cursor = 0
        play_a_card(handheld) if handheld.screen.game.moves()[0] < 5 else handheld.do("press x")
    figures = handheld.figures("Snap", "Statistics")
    assert (figures["Games"], figures["High score"]) == ("1", str(handheld["score"]))


def test_replay_starts_it_and_reports_its_state(snap, tmp_path, run):
    (tmp_path / "script").write_text("start snap deal=7\npress x\nstate\nstart tripeaks\nstate")
    printed = run("replay", tmp_path / "script", "--game", snap, "--game", TRIPEAKS)[1]
    first, second = map(json.loads, printed.splitlines())
    assert (first["game"], first["deal"], first["over"], len(first["hand"])) == (
        "snap",
        7,
        False,
        5,
    )
    assert (len(second["cards"]), len(second["stock"])) == (28, 23)


def test_start_sets_an_option_by_its_label_and_the_session_keeps_it(snap):
    options = """options={"pace": (1, ((1, "Slow"), (2, "Very fast")))}, bests="""
    edit(snap / "cartridge.py", "bests=", options)
    edit(snap / "session.py", "    def begin", '    kept_options = ("pace",)\n\n    def begin')
    handheld = with_games(snap).do("start snap pace=very-fast", "wait 3000")
    assert handheld.after_a_power_cut().do("press a").screen.session.options == {"pace": 2}


@pytest.mark.parametrize("name", ["snap", "tripeaks"])
def test_a_link_opens_its_deal_and_a_tap_plays_a_card(name, snap):
    handheld = with_games(snap, TRIPEAKS)
    links.open_link(handheld.shell, name + "/2")
    assert links.link_of(handheld.do("wait 3000").shell) == name + "/2"
    table = handheld.screen
    if name == "snap":
        x, y = table.targets()[table.game.moves()[0]][1][:2]
    else:
        place = table.game.matches()[0]
        x, y = table.spread.x[place], table.spread.y[place]
    pointer = Pointer(handheld.shell, handheld.device)
    pointer.down(x + 9, y + 9)
    pointer.up(x + 9, y + 9)
    assert handheld["score"] > 0


def test_thirty_games_can_each_be_reached_from_home(tmp_path, run):
    for number in range(30):
        (tmp_path / f"game{number}").mkdir()
        (tmp_path / f"game{number}/cartridge.py").write_text("from ..tripeaks.cartridge import *")
    handheld = with_games(TRIPEAKS, *sorted(tmp_path.iterdir()))
    for number in range(30):
        assert handheld.do(f"choose Game{number}")["screen"] == f"game{number}-menu"
        handheld.do("press b")


def test_screens_draws_a_makers_game_alone(snap, tmp_path, run):
    status, printed = run("screens", "--game", snap, "--out", tmp_path / "out")
    assert (status, printed.count("-original.png: 9 screens")) == (0, 2)
    assert len(list((tmp_path / "out").iterdir())) == 2


def test_a_crash_gives_the_makers_whole_traceback_and_shows_its_line(snap):
    line = edit(snap / "rules.py", *A_FAULT)
    handheld = with_games(snap).do("start snap deal=1")
    with pytest.raises(UserError) as crash:
        play_a_card(handheld)
    assert f'File "{snap / "rules.py"}", line {line}, in play' in str(crash.value)
    assert f'File "{snap / "table.py"}"' in str(crash.value)
    assert {f"rules.py, line {line}", "ZeroDivisionError"} < set(handheld.words())
    assert "report this" not in (str(crash.value) + " ".join(handheld.words()))


@pytest.mark.parametrize("slip", ["int('x')", "1 // 0", "def"])
@pytest.mark.parametrize("way_in", ["start snap", "choose Snap"])
def test_so_does_a_fault_as_it_loads(snap, tmp_path, run, slip, way_in):
    line = edit(snap / "rules.py", "HAND = 5", "HAND = " + slip)
    (tmp_path / "script").write_text(way_in)
    status, printed = run("replay", tmp_path / "script", "--game", snap)
    assert (status, "report this" in printed) == (1, False)
    assert f'File "{snap / "rules.py"}", line {line}' in printed


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        ("box(-4, 50, 9, 9, 0)", "a box at x = -4, y = 50 is off the screen"),
        ("box(236, 50, 9, 9, 0)", "table.py:{}: a box reaches x = 245, which is off the 240x240"),
        ("text('Low', 9, 300, 99, 0)", "table.py:{}: 'Low' reaches y = 31"),
    ],
)
def test_drawing_off_the_screen_says_what_and_where(snap, drawing, words):
    old = "            x = self.left_of(self.cursor)\n"
    line = edit(snap / "table.py", old, f"            scene.{drawing}\n{old}")
    with pytest.raises((UserError, AssertionError), match=words.format(line)):
        with_games(snap).do("start snap")


def test_a_screen_that_has_changed_or_was_never_recorded_fails(snap, tmp_path):
    handheld = with_games(snap, pins=Pins(snap / "tests" / "pinned", tmp_path))
    handheld.do("start snap deal=1").assert_looks_like("dealt")
    with pytest.raises(AssertionError, match="has not been recorded"):
        handheld.assert_looks_like("other")
    with pytest.raises(AssertionError, match="dealt has changed"):
        handheld.do("press right").assert_looks_like("dealt")
    assert (tmp_path / "240-dealt.png").exists()


def test_a_saved_file_is_reloaded_at_the_same_position_even_after_a_slip(snap, capsys):
    handheld = with_games(snap).do("start snap", "press x x right right")
    reloader = Reloader(handheld.shell, read_games([snap]))
    before = handheld.state("hand", "pile", "cursor")

    def save(old, new):
        was = (snap / "table.py").stat().st_mtime_ns
        edit(snap / "table.py", old, new)
        os.utime(snap / "table.py", ns=(was + 1000, was + 1000))
        reloader.tick(250)
        handheld.shell.step()
        return handheld["screen"]

    assert save('"Turn"', '"Turn" "') == "crashed"
    assert "table.py:" in capsys.readouterr().err
    assert save('"Turn" "', '"Flip"') == "snap"
    assert "Flip" in handheld["text"]
    assert handheld.state("hand", "pile", "cursor") == before


def test_the_text_of_state_is_what_the_screen_shows_even_if_that_is_stale(counting):
    edit(counting, "self.layer, self.session.total", "self.layer, 0")
    handheld = with_games(counting.parent).do("start counting", "press a a")
    assert (handheld["score"], handheld["text"][-1]) == (2, "Total 0")


def test_statistics_tell_a_best_in_the_games_own_words(counting):
    words = "@classmethod\n    def rank_text(cls, mode, rank):\n        return f'{-rank[0]} s'"
    edit(counting, "return [self.total]", "return [-98]\n\n    " + words)
    handheld = with_games(counting.parent).do("start counting", "press" + " a" * 30)
    assert handheld.figures("Counting", "Statistics")["Best"] == "98 s"
