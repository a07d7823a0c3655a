import pytest

from support.unix import UnixPort


@pytest.mark.parametrize("events", [20_000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_random_keys_and_power_cycles_bring_no_exception_and_no_growth(unix_port, tmp_path, events):
    """Half of the events come in short lives, and half in one long one."""
    unix = UnixPort(unix_port, tmp_path)
    flash, screens = tmp_path / "flash", set()
    flash.write_text("{}")
    for seed, length in enumerate([1000] * (events // 2000) + [events // 2]):
        # Objects are twice the board's size on a 64-bit port, and the fakes live here too.
        (life,) = unix.run("soak", length, seed, flash, heap="320K")
        screens.update(life["screens"])
    print(f"least bytes in use at home, in each tenth of the long life: {life['in use']}")
    assert {"set", "pyramid", "paused", "result", "view"} <= screens
    assert 0 < life["in use"][-1] < life["in use"][2] + 2000


@pytest.mark.parametrize(
    ("start", "redraws"), [("set classic autohint=on", 1), ("set arcade", 1), ("pyramid", 0)]
)
def test_an_idle_tick_allocates_nothing(unix, start, redraws):
    if not unix.has_viper:
        pytest.skip("this build of the Unix port has no viper, so its drawing allocates")
    (updates,) = unix.run("idle", "start " + start)
    assert updates >= redraws
