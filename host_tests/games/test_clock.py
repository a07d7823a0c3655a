"""A solitaire's time and moves, and the records and results that they go into."""

import pytest

from pocketdeck.games.klondike.session import KlondikeSession
from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.saving.saves import DAMAGED
from pocketdeck_host.install.shared.saves import encode
from support.handheld import Handheld

GAMES = pytest.mark.parametrize("game", ["pyramid", "golf", "klondike", "freecell"])


def win(handheld, thinking_ms=0):
    handheld.do(f"wait {thinking_ms}")
    line = list(handheld.screen.winning_line())
    if handheld.screen.name == "klondike":
        handheld.do(*map(line_for, line))
    else:
        handheld.make_moves(line)
    ms = handheld["clock_ms"]
    assert handheld.do("wait 6000").state("screen", "clock_ms") == ("result", ms)
    return f"{ms // 60_000}:{ms // 1000 % 60:02d}", len(line)


@GAMES
def test_the_clock_runs_only_at_the_table(game):
    handheld = Handheld(f"start {game}")
    start = handheld["clock_ms"]
    handheld.do("wait 5000", "press y", "wait 9000", "choose Main menu", "wait 9000")
    assert handheld.do("choose Continue", "wait 1000")["clock_ms"] == start + 6000


def test_an_undo_or_a_restart_takes_back_moves_but_not_time():
    handheld = Handheld("start klondike", "press x x x b", "wait 5000")
    assert handheld.state("moves", "clock_ms") == (2, 5000)
    assert handheld.do("press y", "choose Restart deal").state("moves", "clock_ms") == (0, 5000)
    assert handheld.do("wait 1000", "press b").state("moves", "clock_ms") == (2, 6000)


@GAMES
@pytest.mark.parametrize("thinking_ms", [3000, 5000, 8000, 50_000])
def test_a_power_cut_loses_less_than_six_seconds_of_the_clock(game, thinking_ms):
    handheld = Handheld(f"start {game}", "wait 10000", "press x a", f"wait {thinking_ms}")
    kept = handheld.after_a_power_cut().do("choose Continue")["clock_ms"]
    assert 0 <= handheld["clock_ms"] - kept < min(6000, thinking_ms)


def test_the_clock_of_one_game_is_never_given_to_another():
    handheld = Handheld("start golf", "press x y", "start pyramid", "press x", "wait 50000")
    golf = handheld.after_a_power_cut().do("choose Golf", "choose Continue")
    assert golf["clock_ms"] < 1000
    assert (
        handheld.do("start pyramid", "wait 2400").after_a_power_cut().do("press a")["clock_ms"]
        < 3000
    )


def test_a_damaged_clock_costs_no_move():
    handheld = Handheld("start golf", "press x", "wait 9000")
    handheld.storage.files["solitaire-clock/b"] = encode(9, {"ms": "late"})
    again = handheld.after_a_power_cut().do("choose Continue")
    assert again.state("moves", "message") == (1, DAMAGED)


@pytest.mark.parametrize("between_moves_ms", [2500, 2900, 4000, 10_000, 50_000])
def test_at_no_pace_is_the_flash_written_more_often_than_by_a_move_every_two_seconds_and_a_half(
    between_moves_ms,
):
    handheld, writes = Handheld("start klondike", "wait 3000"), []
    write = handheld.storage.write
    handheld.storage.write = lambda name, *pieces: (writes.append(name), write(name, *pieces))
    for _ in range(10):
        handheld.do("press x", f"wait {between_moves_ms}")
    assert 0 < len(writes) <= 10 * between_moves_ms / 2500


def test_the_clock_shows_in_play_only_when_it_is_asked_for():
    assert "1:05" not in Handheld("start klondike sleep=never", "wait 65500")["text"]
    lines = ("choose Settings", "choose Clock", "start klondike sleep=never", "wait 65500")
    assert "1:05" in Handheld(*lines)["text"]


@pytest.mark.parametrize("title", ["Pyramid", "Golf", "Klondike"])
def test_a_result_and_the_statistics_have_the_time_and_the_moves(title):
    handheld = Handheld(f"start {title} sleep=never")
    slow, moves = win(handheld, 125_000)
    assert f"{slow}, {moves} moves" in handheld["text"]
    quick, more_moves = win(handheld.do(f"start {title}"))
    win(handheld.do(f"start {title}"), 300_000)
    fewest = min(moves, more_moves, handheld["moves"])
    handheld.do(f"start {title}", "press x", f"start {title}")
    figures = handheld.figures(title, "Statistics")
    assert (figures["Best time"], figures["Fewest moves"]) == (quick, str(fewest))
    assert (figures["Games"], figures["Wins"], "75%" in figures) == ("4", "3", True)


@pytest.mark.parametrize(
    "lines", [("start golf", "press y right", "wait 500"), ("start golf challenge=1",)]
)
def test_a_helped_or_chosen_win_sets_no_time(lines):
    handheld = Handheld(*lines)
    win(handheld)
    assert handheld.figures("Golf", "Statistics")["Best time"] == "-"


def test_klondikes_draws_keep_separate_records():
    handheld = Handheld("start klondike draw=3")
    time, _ = win(handheld)
    three = handheld.figures("Klondike", "Statistics")
    assert ("Draw three" in three, three["Wins"], three["Best time"]) == (True, "1", time)
    assert "Best 0" in handheld.do("start klondike draw=1")["text"]
    one = handheld.figures("Klondike", "Statistics")
    assert ("Draw one" in one, one["Games"], one["Easy"]) == (True, "0", "-")


def test_a_game_from_before_the_clock_sets_no_time_and_counts_with_the_earlier_ones():
    dealt = Handheld("start klondike").screen.session
    fields = {name: each for name, each in dealt.dump().items() if name != "ms"}
    assert not KlondikeSession.parse(KlondikeSession.parse(fields).dump()).is_timed
    handheld = Handheld()
    handheld.storage.files["klondike-game/a"] = encode(1, fields)
    handheld = handheld.after_a_power_cut().do("choose Klondike", "choose Continue")
    _, moves = win(handheld)
    assert f"{moves} moves" in handheld["text"]
    figures = handheld.figures("Klondike", "Statistics")
    assert ("Earlier games" in figures, figures["Wins"], figures["Best time"]) == (True, "1", "-")


@pytest.mark.parametrize("game", ["pyramid", "golf"])
def test_a_loss_says_so_and_is_never_cheered(game):
    handheld, remarks = Handheld(), set()
    for _ in range(8):
        handheld.do(f"start {game}").lose_solitaire()
        text = handheld.do("wait 1300")["text"]
        assert "Game lost" in text
        assert not handheld.screen.tick(40)  # Nothing is falling.
        remarks.update(text)
    assert {"Your first score", "Your best score so far"} <= remarks


def test_home_opens_on_the_last_game_even_after_a_win_and_a_power_cut():
    handheld = Handheld("start pyramid", "press x", "start golf")
    win(handheld)
    for home in (handheld.after_a_power_cut(), handheld.do("choose Main menu")):
        assert home.do("press a")["screen"] == "golf-menu"
