import pytest


@pytest.mark.parametrize("events", [20_000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_random_keys_and_power_cycles_bring_no_exception_and_no_growth(unix, events):
    # Objects are twice the board's size on a 64-bit port, and the fakes live here too.
    *in_use, screens = unix.run("soak", events, 1, heap="320K")
    print(f"bytes in use at home: {in_use}; screens: {screens}")
    assert {"set", "pyramid", "paused", "result", "view"} <= set(screens)
    # The names in a module stay when it is unloaded, so memory rises until each has been loaded.
    assert max(in_use[-5:]) - max(in_use[5:15]) < 3000


@pytest.mark.parametrize(
    ("start", "redraws"), [("set classic autohint=on", 1), ("set arcade", 1), ("pyramid", 0)]
)
def test_an_idle_tick_allocates_nothing(unix, start, redraws):
    (updates,) = unix.run("idle", "start " + start, "paint" if unix.has_viper else "count")
    assert updates >= redraws
