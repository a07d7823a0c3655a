"""The stand-in for `lightsleep` fails any test in which it is called on USB power."""

import pytest

from pocketdeck_host.emulation.panel import BrokenRuleError
from pocketdeck_host.replaying.replay import screenshot
from support.playing import laptop_like
from support.stand_ins.circuit import PICO, PICO_2, PICO_2_W, PICO_W

EVERY_PICO = pytest.mark.parametrize(
    "model", [PICO, PICO_W, PICO_2, PICO_2_W], ids=["Pico", "Pico W", "Pico 2", "Pico 2 W"]
)
HOST_WAITS_MS = 100  # From a plug going in to the host's first reset, by the USB standard.
WEAK_USB_VOLTS = 4.4 - 0.3


def asleep(chip, volts, usb):
    chip.supply(volts, usb)
    chip.boot()
    chip.run_until(lambda: not chip.panel.is_awake, 600_000, 10_000)
    chip.run(1000)
    return chip


def wake(chip):
    chip.press("x", 20, 0)
    chip.run_until(lambda: chip.panel.is_visible, 130)
    assert chip.spi_hertz == 62_500_000


@pytest.mark.parametrize("idle_ms", range(1000, 1100, 17))
def test_a_key_ends_a_rest_at_once(stand_in, idle_ms):
    chip = stand_in("picopad")
    chip.boot()
    chip.run(idle_ms)
    before = chip.panel.picture()
    chip.set_switch("down", True)
    chip.run(0.01)
    assert chip.panel.picture() != before


@EVERY_PICO
@pytest.mark.parametrize("volts", [4.8, WEAK_USB_VOLTS])
def test_on_usb_it_sleeps_with_its_clocks_running(stand_in, model, volts):
    chip = asleep(stand_in("picopad", model), volts, usb=True)
    assert not chip.circuit.lightsleeps
    wake(chip)


@EVERY_PICO
def test_on_its_battery_it_lightsleeps_until_usb_is_plugged_in_and_again_after(stand_in, model):
    chip = asleep(stand_in("picopad", model), 4.2 - 0.311, usb=False)
    lightsleeps, plugged_at = chip.circuit.lightsleeps, chip.now_ms()
    assert max(end - start for start, end in lightsleeps) < HOST_WAITS_MS
    chip.supply(WEAK_USB_VOLTS, usb=True)
    chip.run(2000)
    assert lightsleeps[-1][1] - plugged_at < HOST_WAITS_MS
    chip.supply(3.5, usb=False)
    chip.run(500)
    assert lightsleeps[-1][0] > plugged_at + 2000
    wake(chip)


@pytest.mark.parametrize(
    "changes",
    [{"usb_pin": None, "battery_pin": None}, {"usb_pin": None}],
    ids=["no sense at all", "only the cell is sensed"],
)
def test_a_board_that_cannot_sense_usb_never_lightsleeps(stand_in, changes):
    assert not asleep(stand_in("picosystem", **changes), 3.7, usb=True).circuit.lightsleeps


def test_the_stand_in_objects_when_a_board_file_names_the_wrong_usb_pin(stand_in):
    chip = stand_in("picopad", PICO_W._replace(machine=PICO.machine))
    with pytest.raises(BrokenRuleError, match="on USB power"):
        asleep(chip, 4.8, usb=True)


@EVERY_PICO
@pytest.mark.parametrize(("volts", "usb"), [(3.75 - 0.311, False), (4.2, True)])
def test_the_gauge_shows_the_battery_or_usb(stand_in, model, volts, usb):
    chip = stand_in("picopad", model)
    chip.supply(volts, usb)
    chip.boot()
    laptop = laptop_like(chip)
    battery = laptop.device.battery
    battery.chemistry, battery.usb, battery.level_mv = "lipo", usb, 3750
    assert chip.panel.picture() == screenshot(laptop.do("wait 5000").player)
