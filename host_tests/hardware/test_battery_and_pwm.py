from types import SimpleNamespace

import pytest

from pocketdeck.hardware.battery import Battery
from pocketdeck.hardware.handheld import Backlight, Piezo


def reading(volts):
    return round(volts / 3 / 3.3 * 65535)


def test_the_voltage_is_tripled_after_the_first_samples_and_the_diode_added():
    samples = iter([0, 65535] + [reading(3.6)] * 4)
    assert Battery("lipo", lambda: next(samples), 311, None).millivolts() == pytest.approx(
        3911, abs=5
    )


@pytest.mark.parametrize(
    ("pin", "volts", "on_usb"),
    [(1, 3.7, True), (0, 4.8, False), (None, 4.8, True), (None, 4.1, False)],
)
def test_usb_power_is_told_by_its_pin_or_else_by_the_voltage(pin, volts, on_usb):
    usb = None if pin is None else SimpleNamespace(value=lambda: pin)
    assert Battery("lipo", lambda: reading(volts), 0, usb).on_usb() == on_usb


def test_dark_and_silent_mean_that_the_pwm_is_stopped():
    calls = []
    pulses = SimpleNamespace(start=lambda *how: calls.append(how), stop=lambda: calls.append("low"))
    for percent in (100, 0):
        Backlight(pulses).set(percent)
    for hertz in (440, 0):
        Piezo(pulses).tone(hertz)
    assert calls == [(2000, 65535), "low", (440, 32768), "low"]
