from collections import Counter

import pytest

from pocketdeck_host.sources.package import module_name, package_files
from pocketdeck_host.toolchain.installed import installed
from support.screens import screen_names

LOADED_IN_PLAY = tuple(f"pocketdeck.{name}." for name in ("games", "solitaire", "shell", "saving"))


@pytest.mark.parametrize("events", [20_000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_good_and_random_play_with_power_cuts_bring_no_exception_and_no_growth(
    unix, tmp_path, events
):
    """Half of the events come in short lives, each cut in the middle of a write, and half in one
    long one."""
    flash, seen = tmp_path / "flash", Counter()
    flash.write_text("{}")
    names = [module_name(path) for path in installed(package_files()) if path.endswith(".py")]
    modules = tmp_path / "modules"
    modules.write_text("\n".join(name for name in names if name.startswith(LOADED_IN_PLAY)))
    for seed, length in enumerate([1000] * (events // 2000) + [events // 2]):
        # Objects are twice the board's size on a 64-bit port, and the fakes live here too.
        (life,) = unix.run("soak", length, seed, flash, modules, heap="460K")
        seen.update(life["seen"])
    print(f"least bytes in use at home, in each tenth of the long life: {life['in use']}\n{seen}")
    assert screen_names() - set(seen) == {"crashed", "offset-check"}  # That needs an ST7735.
    assert seen["cut"] == events // 2000 + 1
    assert all(seen[f"won {game}"] for game in ("set", "pyramid", "golf", "klondike", "freecell"))
    assert 0 < life["in use"][-1] < life["in use"][2] + 2000


@pytest.mark.parametrize(
    ("start", "has_a_clock"),
    [
        ("set classic autohint=on", True),
        ("set arcade", True),
        ("set duel; press a", True),
        ("set practice", False),
        ("pyramid", False),
        ("golf", False),
        ("klondike", False),
    ],
)
def test_an_idle_tick_allocates_nothing_and_draws_only_a_clock(unix, start, has_a_clock):
    if not unix.has_viper:
        pytest.skip("this build of the Unix port has no viper, so its drawing allocates")
    (strips,) = unix.run("idle", *("start " + start).split("; "))
    assert (strips > 0) == has_a_clock
