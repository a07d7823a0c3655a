import pytest

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.install.filesystem import make_image
from pocketdeck_host.toolchain.build import build

TEN_YEARS_HOURS = 2 * 3653
RATED_CYCLES = 100_000
# Erases an hour: about a fifth more than docs/saves.md gives.
BUDGETS = {
    "set classic": 240,
    "set arcade deck=endless": 345,
    "set duel": 305,
    "set practice": 130,
    "pyramid": 170,
    "golf": 145,
    "klondike": 260,
    "freecell auto-up=off": 175,
}


def test_a_cut_at_any_step_of_any_save_leaves_the_old_state_or_the_new(unix):
    (report,) = unix.run("power_cuts")
    print(report["cuts"], sum(report["cuts"].values()), "cuts;", report["erases"], "erases")
    games = {
        f"{game}-{part}"
        for game in ("set", "pyramid", "klondike")
        for part in ("game", "options", "records")
    }
    others = {
        "golf-game",
        "golf-records",
        "klondike-kept",
        "set-challenges",
        "settings",
        "set-clock",
        "set-log",
        "crash",
    }
    assert set(report["cuts"]) == games | others
    assert report["erases"] > 20
    assert not any(report["left"].values())


@pytest.mark.parametrize("hours", [1, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize("blocks", [pytest.param(352, marks=pytest.mark.slow), 212])
@pytest.mark.parametrize("game", BUDGETS)
def test_two_hours_a_day_lasts_ten_years(unix, game, blocks, hours):
    image = make_image(build(load_board("picopad")), blocks * 4096)
    taken = sum(image[at : at + 4096] != b"\xff" * 4096 for at in range(0, len(image), 4096))
    (hourly,) = unix.run("wear", "start " + game, hours, blocks, taken)
    mean = hourly["erases"] / hourly["free blocks"] * TEN_YEARS_HOURS
    worst = hourly["worst"] * TEN_YEARS_HOURS
    print(
        f"{hourly['erases']:.0f} erases an hour; in ten years: mean {mean:.0f}, worst {worst:.0f}"
    )
    assert BUDGETS[game] / 2 < hourly["erases"] < BUDGETS[game]  # Far fewer means no play.
    # littlefs moves a folder's log after 100 erases, which one hour is too short to average out.
    assert 0 < (mean if hours == 1 else worst) < RATED_CYCLES
