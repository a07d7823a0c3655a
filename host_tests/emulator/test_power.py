import pytest
from rp2040py.usb.cdc import USBCDC

from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld
from support.playing import saved
from support.wirings import PIEZOS

pytestmark = pytest.mark.emulator
PIEZO = PIEZOS["waveshare_lcd_1_3"]


def has_a_usb_clock(chip):
    return bool(chip.chip.clocks.usb_ctrl >> 11 & 1)


def attach_a_terminal(chip):
    terminal, printed = USBCDC(chip.chip.usb_ctrl), bytearray()
    terminal.on_serial_data = printed.extend
    return terminal, printed


def test_pyramid_sleeps_after_a_minute_and_any_key_wakes_it_into_the_same_game(
    emulated, micropython
):
    chip = emulated(micropython)
    chip.boot()
    chip.tap("down", "a", "a", "x")
    chip.run(59_000)
    table = chip.panel.picture()
    assert chip.panel.is_visible
    chip.run(1500)
    assert not chip.panel.is_awake
    assert all(map(chip.is_plain_low, (PIEZO, chip.wiring.backlight)))
    assert saved(chip, "pyramid-game")["moves"] == [1023]
    assert has_a_usb_clock(chip)

    chip.supply(3.7, usb=False)
    chip.run_until(lambda: not has_a_usb_clock(chip), 200)
    chip.supply(4.8, usb=True)
    chip.run(100)  # As long as a host waits before it speaks.
    for _ in range(30):
        assert has_a_usb_clock(chip)
        chip.run(7)

    chip.supply(3.7, usb=False)
    chip.run(200)
    before = chip.awake_ms()
    chip.run(10_000)
    asleep_percent = (chip.awake_ms() - before) / 100

    pressed_at = chip.now_ms()
    chip.press("x", 20, 0)
    chip.run_until(lambda: chip.panel.is_visible, 130)
    print(
        f"lit {chip.now_ms() - pressed_at:.0f} ms after the key; ran {asleep_percent:.2f}% asleep"
    )
    chip.run(300)
    assert chip.panel.picture() == table
    chip.tap("right")
    assert (chip.panel.picture() != table, chip.spi_hertz) == (True, 62_500_000)


def test_the_gauge_reads_the_battery_through_the_boards_divider(emulated, micropython):
    chip, laptop = emulated(micropython, "picosystem"), Handheld(drawn=True)
    chip.supply(3.75, usb=False)
    chip.boot()
    battery = laptop.device.battery
    battery.chemistry, battery.usb, battery.level_mv = "lipo", False, 3750
    assert chip.panel.picture() == screenshot(laptop.do("wait 5000").player)


@pytest.mark.parametrize("board", ["waveshare_lcd_1_3", "pico_display_2"])
def test_ctrl_c_saves_and_silences_the_game_and_ctrl_d_starts_it_warm(emulated, micropython, board):
    chip = emulated(micropython, board)
    terminal, printed = attach_a_terminal(chip)
    chip.boot()
    chip.tap("a", "a")
    chip.press("x", 10, 0)
    chip.run_until(lambda: not chip.is_plain_low(PIEZOS[board]), 3000)
    terminal.send_serial_byte(3)
    chip.run_until(lambda: printed.endswith(b">>> "), 3000, 10)
    assert chip.is_plain_low(PIEZOS[board])
    assert saved(chip, "set-game")["log"]
    assert chip.panel.is_awake
    terminal.send_serial_byte(4)
    chip.run_until(lambda: not chip.panel.is_awake, 3000)
    chip.boot()
    chip.tap("down")


def pretend_to_be_old(files):
    assert b"< (1, 25)" in files["main.py"]
    files["main.py"] = files["main.py"].replace(b"< (1, 25)", b"< (9, 0)")


def flip_a_bit(files):
    pack = bytearray(files["pocketdeck.pack"])
    pack[-1] ^= 0x80  # The total's sign, which only a 32-bit chip has to carry.
    files["pocketdeck.pack"] = bytes(pack)


def change_the_mpy_format(files):
    files["pocketdeck_loader.mpy"] = b"M\x05" + files["pocketdeck_loader.mpy"][2:]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (None, b"B was held"),
        (pretend_to_be_old, b"too old"),
        (change_the_mpy_format, b"cannot load the game"),
        (lambda files: files.pop("pocketdeck.pack"), b"is incomplete"),
        (flip_a_bit, b"damaged"),
    ],
)
def test_when_it_does_not_start_it_says_why_and_stops_at_the_repl(
    emulated, micropython, change, words
):
    chip = emulated(micropython, change=change)
    _, printed = attach_a_terminal(chip)
    chip.set_switch("b", closed=not change)
    chip.run_until(lambda: printed.endswith(b">>> "), 9000, 10)
    assert words in printed
    colours = chip.panel.picture().getcolors()
    assert sorted(colour for _, colour in colours) == [(0, 0, 0), (255, 255, 255)]
