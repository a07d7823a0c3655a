import pytest

from pocketdeck.shell import gauge
from pocketdeck.shell.keys import UP
from support.handheld import Handheld

WRAP = 2**30


@pytest.mark.parametrize("start_ms", [0, WRAP - 30_000])
@pytest.mark.parametrize(
    ("start", "seconds", "wakes_into"),
    [
        ("start pyramid", 60, "pyramid"),
        ("start set timed", 300, "paused"),
        ("start set puzzle shutoff=10", 600, "paused"),
        ("start set timed shutoff=15", 900, "paused"),
        ("press a", 120, "set-menu"),
    ],
)
def test_it_sleeps_on_time_and_the_waking_key_does_nothing_else(
    start, seconds, wakes_into, start_ms
):
    handheld = Handheld(start, "press right", f"wait {1000 * seconds - 100}", start_ms=start_ms)
    assert handheld.device.display.awake
    asleep = handheld.do("wait 200").player.state()
    assert (asleep["screen"], handheld.device.display.awake) == ("asleep", False)
    assert not handheld.shell.saves.pending
    awake = asleep | {"screen": wakes_into}
    if wakes_into == asleep.get("game"):  # A solitaire's clock runs again, for as long as the key.
        awake["clock_ms"] += 900
    state = handheld.do("wait 5000000", "hold a 900").player.state()
    assert state == awake | {"text": handheld["text"]}
    assert handheld.device.display.awake


def test_never_means_never():
    assert Handheld("start set timed shutoff=never", "wait 1000000")["screen"] == "set"


def test_clocks_are_right_across_the_wrap_of_the_ticks():
    handheld = Handheld("start set classic", "wait 29999", start_ms=WRAP - 5000)
    assert handheld.state("clock_ms", "computer") == (1, 0)


def test_a_stuck_key_stops_neither_the_others_nor_sleep():
    handheld = Handheld("start pyramid")
    handheld.player.push([UP])
    assert len(handheld.do("wait 9000", "press x")["waste"]) == 1
    assert handheld.do("wait 61000")["screen"] == "asleep"
    assert len(handheld.do("press x x")["waste"]) == 2


def levels(chemistry, *readings):
    handheld, seen = Handheld(), []
    battery = handheld.device.battery
    battery.chemistry, battery.usb = chemistry, False
    for millivolts in readings:
        battery.level_mv = millivolts
        handheld.do("press left", "wait 5000")
        seen.append(handheld.shell.gauge.level)
    return seen, handheld["message"]


def test_the_same_voltage_means_different_things_by_chemistry():
    assert [levels(chemistry, 4100)[0] for chemistry in ("lipo", "aaa")] == [[4], [3]]


def test_a_level_is_not_regained_by_a_wobble():
    assert levels("lipo", 3750, 3690, 3720, 3690, 3790)[0] == [2, 1, 1, 1, 2]


def test_the_low_warning_comes_once():
    assert levels("lipo", 3600, 3490) == ([1, gauge.LOW], "The battery is low")
    assert levels("lipo", 3490, 3520, 3490, 3520)[1] == ""


@pytest.mark.parametrize(("chemistry", "millivolts"), [("lipo", 40), ("lipo", 9000), (None, 3900)])
def test_an_absurd_reading_is_unknown_and_never_empty(chemistry, millivolts):
    assert levels(chemistry, millivolts) == ([gauge.UNKNOWN], "")


def test_usb_power_is_shown_as_such():
    assert "USB" in Handheld().words()
