"""What the player gets back after storage fails, across all the parts at once."""

import json

import pytest

from pocketdeck.games.pyramid.bank import winning_line
from pocketdeck.saving import save_format, saves
from pocketdeck_host.install.shared.saves import encode
from support.faults import Faulty, failing
from support.handheld import Handheld

LOST_MS = 3000  # The most play that a power cut may take back.


def timed_record(handheld, thinking_ms):
    handheld.do("start set timed features=3").take_sets(6, thinking_ms)
    return handheld.do("wait 3000")


def scores(handheld):
    return handheld.figures("SET", "High scores") | handheld.figures("SET", "Statistics")


@pytest.mark.parametrize("error", [OSError(5), MemoryError()])
@pytest.mark.parametrize("times", [1, 2, 3, 5, 6, 7, 40])
def test_read_errors_lose_no_record_old_or_new(error, times):
    files = timed_record(Handheld(), 1000).do("start set puzzle", "wait 3000").storage.files
    handheld = Handheld(storage=Faulty(files, failing("read", "set-records", times, error)))
    timed_record(handheld, 2000).do("start set classic").take_sets(6)
    shown = scores(handheld.do("wait 30000"))
    assert [shown[name] for name in ("Timed", "Classic", "Games")] == ["0:06.0", "30", "3"]
    assert not any("damaged" in name for name in handheld.storage.files)


@pytest.mark.parametrize("copies", ["", "/a", "/b"])
@pytest.mark.parametrize("part", ["set-records", "set-options", "set-game", "settings"])
def test_nothing_is_written_over_a_part_that_cannot_be_read(part, copies):
    files = (
        timed_record(Handheld(), 1000)
        .do("start set puzzle skill=expert", "start golf", "wait 3000")
        .storage.files
    )
    warnings, handheld = [], Handheld(storage=Faulty(files, failing("read", part + copies)))
    warnings.append(handheld["message"])
    handheld.shell.saves.warn = warnings.append
    timed_record(handheld, 500)
    assert {
        name: data for name, data in handheld.storage.files.items() if name.startswith(part)
    } == {name: data for name, data in files.items() if name.startswith(part)}
    assert saves.CANNOT_READ in warnings


def test_a_new_game_asks_before_it_ends_one_that_cannot_be_read():
    files = Handheld("start pyramid", "press x", "wait 3000").storage.files
    handheld = Handheld(
        "choose Pyramid", "choose New game", storage=Faulty(files, failing("read", "pyramid-game"))
    )
    assert handheld["screen"] == "confirm"


@pytest.mark.parametrize("error", [OSError(28), MemoryError()])
@pytest.mark.parametrize("prefix", ["", "set-records"])
def test_a_failed_write_is_tried_again_without_another_change(prefix, error):
    handheld = Handheld(storage=Faulty(fails=failing("write", prefix, error=error)))
    assert timed_record(handheld, 1000)["screen"] == "result"
    handheld.storage.fails = lambda kind, name: None
    handheld.do("start pyramid", "press x", "wait 61000")
    assert scores(handheld)["Timed"] == "0:06.0"


def play_set(mode):
    def play(handheld):
        handheld.do(f"start set {mode} features=3 skill=expert shutoff=never")
        wait_ms = 4000 if mode == "classic" else 21_000
        while not handheld["over"]:
            handheld.do(f"wait {wait_ms}")
            if mode != "arcade" or handheld["score"] < 2:
                handheld.take_sets(1)

    return play


def play_pyramid(handheld):
    handheld.do("start pyramid deals=easy")
    for move in winning_line(handheld["deal"], True):
        handheld.do("wait 700").make_moves([move])


GAMES = {mode: play_set(mode) for mode in ("classic", "timed", "puzzle", "arcade")}
GAMES["pyramid"] = play_pyramid


def games_counted(handheld, game):
    return handheld.figures("Pyramid" if game == "pyramid" else "SET", "Statistics")["Games"]


def watch(game, fails=lambda kind, name: None):
    """Returns the handheld, each moment's progress, and the files before each write."""
    history, cuts = [], []
    storage = Faulty(fails=fails)
    handheld = Handheld(storage=storage)
    now, step = handheld.device.clock.now, handheld.shell.step
    storage.before_write = lambda: cuts.append((now(), dict(storage.files)))

    def noting_step():
        rest_ms = step()
        table = handheld.player.game()[1]
        if table:
            rules = table.game
            cards = rules.dealer.table[:] if game != "pyramid" else (rules.standing, rules.depth())
            history.append(
                (
                    now(),
                    (cards, rules.score),
                    getattr(rules, "clock_ms", 0),
                    table.session.is_over(),
                )
            )
        return rest_ms

    handheld.shell.step = noting_step
    GAMES[game](handheld)
    handheld.do("wait 6000")
    return handheld, history, [*cuts, (now(), dict(storage.files))]


def check_cut(game, history, at_ms, files, lost_ms):
    recent = [moment for moment in history if at_ms - lost_ms <= moment[0] <= at_ms]
    resumed = Handheld(storage=Faulty(files))
    if resumed.screen.items[0].label != "Continue":
        is_too_new = at_ms - lost_ms < history[0][0]
        assert is_too_new or any(over for *_, over in recent)
        assert games_counted(resumed, game) == ("0" if is_too_new else "1")
        return
    rules = resumed.do("press a").player.game()[1].game
    cards = rules.dealer.table if game != "pyramid" else (rules.standing, rules.depth())
    clocks = [clock for _, position, clock, _ in recent if position == (cards, rules.score)]
    assert clocks, at_ms
    assert min(clocks) - 100 <= getattr(rules, "clock_ms", 0) <= max(clocks) + 100, at_ms


@pytest.mark.parametrize("game", GAMES)
def test_a_cut_before_any_write_takes_back_three_seconds_at_most(game):
    _, history, cuts = watch(game)
    assert len(cuts) > 15
    for at_ms, files in cuts:
        check_cut(game, history, at_ms, files, LOST_MS)


@pytest.mark.parametrize("game", GAMES)
def test_after_any_one_failed_write_a_cut_takes_back_one_more_save_at_most(game):
    writes = len(watch(game)[2]) - 1
    # Most writes are the clock's, and are all alike.
    for failed in sorted({*range(6), *range(0, writes, 9), *range(writes - 5, writes)}):
        handheld, history, cuts = watch(game, failing("write", "", 1, after=failed))
        for at_ms, files in cuts[failed + 1 : failed + 5]:
            check_cut(game, history, at_ms, files, 2 * LOST_MS)
        assert games_counted(handheld, game) == "1"


@pytest.mark.parametrize("game", GAMES)
def test_any_failed_read_on_the_way_back_changes_nothing(game):
    _, _, cuts = watch(game)
    files = cuts[len(cuts) // 2][1]
    expected = Handheld("press a", storage=Faulty(files)).player.state()
    for failed in range(16):
        resumed = Handheld("press a", storage=Faulty(files, failing("read", "", 2, after=failed)))
        assert (resumed.player.state(), resumed.storage.files) == (expected, files)


@pytest.mark.parametrize("version", [1, 2])
def test_a_clock_beyond_arcades_time_resumes_to_the_result(version):
    files = Handheld("start set arcade").take_a_set().do("wait 3000").storage.files
    clock = json.loads(save_format.unpack(files["set-clock/a"])[2]) | {
        "quiet_ms": 10**8,
        "logged": 4,
    }
    files["set-clock/a"] = encode(99, clock if version == 2 else list(clock.values()), version)
    handheld = Handheld("press a", storage=Faulty(files))
    assert handheld.state("screen", "over") == ("result", True)
    assert scores(handheld)["Arcade"] == "1"


def test_a_chosen_deal_played_again_does_not_inherit_the_old_clock():
    handheld = Handheld("start set timed deal=5", "wait 100000")
    clock = {name: data for name, data in handheld.storage.files.items() if "clock" in name}
    files = handheld.do("start set timed deal=5", "wait 2500").storage.files | clock
    assert Handheld("press a", storage=Faulty(files))["clock_ms"] < LOST_MS
