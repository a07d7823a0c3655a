"""`main.py`, start-up, the drivers and the rescue screen, on the stand-ins for both chips."""

import pytest

from pocketdeck_host.emulation.panel import BrokenRuleError
from pocketdeck_host.replaying.replay import screenshot
from support.playing import laptop_like, play_both_games, saved
from support.stand_ins.circuit import PICO, PICO_2
from support.wirings import HELD_HIGH, PIEZOS, SLOWER_SPI, WIRINGS

WAVESHARE = "waveshare_lcd_1_3"
BOTH_CHIPS = pytest.mark.parametrize("model", [PICO, PICO_2], ids=["RP2040", "RP2350"])
ODD_DISPLAYS = pytest.mark.parametrize(
    "changes",
    [
        {},
        {"cs": None},
        {"reset": None},
        {"backlight": None},
        {"cs": None, "reset": None, "backlight": None},
        {"spi_mode": 3, "backlight_active_low": True, "buttons_active_high": True},
    ],
    ids=lambda changes: "+".join(changes) or "plain",
)


def shows_home(chip):
    return chip.panel.picture() == screenshot(laptop_like(chip).player)


def shows_words(chip):
    """White on black, and clear of the edges."""
    picture = chip.panel.picture()
    left, top, right, bottom = picture.getbbox()
    is_inside = left > 0 and top > 0 and right < picture.width and bottom < picture.height
    return is_inside and {colour for _, colour in picture.getcolors()} == {(0,) * 3, (255,) * 3}


@BOTH_CHIPS
@pytest.mark.parametrize("board", [WAVESHARE, "breadboard_st7789", "waveshare_lcd_1_14"])
def test_both_games_play_with_the_laptops_pixels(stand_in, board, model):
    chip = stand_in(board, model)
    play_both_games(chip)
    assert {pin for pin, _ in chip.circuit.tones} == {PIEZOS[board]}
    assert chip.circuit.is_at(PIEZOS[board], 0)


@BOTH_CHIPS
@pytest.mark.parametrize("board", WIRINGS)
def test_each_board_starts_at_its_full_speed_with_its_leds_dark(stand_in, board, model):
    chip = stand_in(board, model)
    chip.boot()
    assert shows_home(chip)
    assert chip.spi_hertz == pytest.approx(SLOWER_SPI.get(board, 62_500_000), abs=1)
    assert all(chip.circuit.is_at(pin, 1) for pin in HELD_HIGH.get(board, ()))


@ODD_DISPLAYS
def test_an_odd_display_starts_sleeps_wakes_and_restarts_warm(stand_in, changes):
    chip = stand_in(**changes)
    chip.boot()
    assert chip.interpreter.display().dims == (chip.wiring.backlight is not None)
    chip.run_until(lambda: not chip.panel.is_awake, 600_000, 10_000)
    assert chip.panel.backlight == (chip.wiring.backlight is None)
    chip.run(200)
    chip.press("down", 20, 0)
    chip.run_until(lambda: chip.panel.is_visible, 130)
    assert shows_home(chip)

    chip.ctrl_c()
    assert chip.panel.is_awake
    chip.ctrl_d()
    chip.run_until(lambda: not chip.panel.is_awake, 100)
    chip.boot()
    assert shows_home(chip)
    chip.tap("down")
    assert not shows_home(chip)


def test_a_backlight_that_is_active_low_dims_as_any_other_does(stand_in):
    for changes in ({}, {"backlight_active_low": True}):
        chip = stand_in(**changes)
        chip.boot()
        chip.interpreter.display().set_brightness(50)
        assert chip.circuit.light() == pytest.approx(0.25, abs=0.001)


def test_the_code_loads_during_the_panels_waits_and_imports_do_not_nest_deeply(stand_in):
    chip = stand_in()
    chip.run_until(lambda: chip.panel.is_awake, 1000)
    assert {"hardware.lcd", "graphics.scene"} < chip.interpreter.loaded()
    assert chip.interpreter.is_loading
    assert not chip.panel.updates
    chip.boot()
    assert chip.interpreter.deepest_import <= 4  # Little else is on the stack at this time.


def test_an_rp2350b_which_cannot_measure_on_pin_29_plays_without_a_gauge(stand_in):
    chip = stand_in(WAVESHARE, PICO_2._replace(first_adc_pin=40))
    chip.boot()
    assert shows_home(chip)


def test_ctrl_c_during_a_write_waits_for_it_and_leaves_what_follows_for_the_repl(stand_in):
    chip = stand_in()
    chip.boot()
    chip.tap("down", "down", "a", "a", "x")
    chip.interpreter.typed_during_a_write = b"\r\x03\r\x01"
    chip.run_to_the_repl()
    assert (saved(chip, "golf-game")["moves"], chip.interpreter.typed) == ([1023], b"\r\x01")


def test_the_save_that_ctrl_c_causes_leaves_what_follows_for_the_repl(stand_in):
    chip = stand_in()
    chip.boot()
    chip.tap("down", "down", "a", "a", "x")
    chip.interpreter.typed_during_a_write = b"\r\x01"
    chip.ctrl_c()
    assert (saved(chip, "golf-game")["moves"], chip.interpreter.typed) == ([1023], b"\r\x01")


def test_ctrl_c_saves_the_game_and_silences_the_piezo(stand_in):
    chip = stand_in()
    chip.boot()
    chip.tap("a", "a")
    chip.press("x", 10, 0)
    chip.run_until(lambda: not chip.circuit.is_at(PIEZOS[WAVESHARE], 0), 3000)
    chip.ctrl_c()
    assert chip.circuit.is_at(PIEZOS[WAVESHARE], 0)
    assert not any(pad.handler for pad in chip.circuit.pads.values())
    assert saved(chip, "set-game")["log"]


@BOTH_CHIPS
@ODD_DISPLAYS
def test_b_held_at_power_on_gives_the_rescue_screen(stand_in, model, changes):
    chip = stand_in("picopad", model, **changes)
    chip.set_switch("b", True)
    chip.run_to_the_repl()
    assert "B was held" in chip.printed[-1]
    assert shows_words(chip)
    assert chip.circuit.is_at(22, 1)


@pytest.mark.parametrize(
    ("model", "version", "words"),
    [
        (PICO, (1, 24, 1), "too old"),
        (PICO_2, (1, 25, 0), "too old"),
        (PICO_2._replace(machine=PICO_2.machine + "-RISCV"), (1, 28, 0), "install the Arm one"),
        (PICO_2._replace(machine="Raspberry Pi Pico9 with RP9999"), (1, 28, 0), "or a Pico 2"),
    ],
)
def test_a_wrong_chip_or_micropython_is_named_with_its_cure(stand_in, model, version, words):
    chip = stand_in("pico_display_2", model, version)
    chip.run_to_the_repl()
    (message,) = chip.printed
    assert words in message
    assert shows_words(chip)


@pytest.mark.parametrize(("model", "version"), [(PICO, (1, 25, 0)), (PICO_2, (1, 26, 0))])
def test_each_chips_oldest_micropython_is_accepted(stand_in, model, version):
    chip = stand_in(WAVESHARE, model, version)
    chip.boot()
    assert shows_home(chip)


@pytest.mark.parametrize("board", ["breadboard_st7789", "pico_display_2"])
@pytest.mark.parametrize(
    ("module", "error", "words"),
    [
        ("pocketdeck_loader", ValueError("incompatible .mpy file"), "cannot load the game"),
        ("pocketdeck.hardware.lcd", SystemExit("damaged"), "damaged"),
        ("pocketdeck.shell.loop", MemoryError(), "could not start"),
        ("pocketdeck.shell.loop", SystemExit(), "could not start"),
    ],
)
def test_a_failure_at_any_stage_gives_the_rescue_screen(stand_in, board, module, error, words):
    chip = stand_in(board)
    chip.interpreter.broken[module] = error
    chip.run_to_the_repl()
    assert words in chip.printed[-1]
    assert shows_words(chip)


@pytest.mark.parametrize(
    "key", ["damaged", "incomplete", "old", "riscv", "chip", "newer", "repl", "failed"]
)
def test_every_message_fits_the_smallest_glass(stand_in, key):
    chip = stand_in()
    chip.interpreter.broken["pocketdeck_loader"] = SystemExit(key)
    chip.run_to_the_repl()
    assert shows_words(chip)


def test_the_rescue_screen_works_with_release_1s_board_module(stand_in):
    chip = stand_in(version=(1, 24, 0))
    for key in ("SPI_MODE", "HOLD", "BACKLIGHT_ACTIVE_LOW", "BUTTONS_ACTIVE_HIGH"):
        del chip.board_values[key]
    chip.ctrl_d()
    chip.run_to_the_repl()
    assert shows_words(chip)


def test_the_rescue_screen_clears_the_margins_of_release_3s_board_module(stand_in):
    def rescued(**older):
        chip = stand_in("breadboard_ili9341", version=(1, 24, 0), width=240, height=320, rotation=0)
        chip.board_values.update(older)
        chip.ctrl_d()
        chip.run_to_the_repl()
        return chip

    today = rescued()
    assert rescued(MARGINS=((0, 40), (280, 320))).panel.picture() == today.panel.picture()


class TestTheStandInsObject:
    def test_to_one_chips_addresses_on_the_other(self, stand_in):
        chip = stand_in(WAVESHARE, PICO_2._replace(machine=PICO.machine, watchdog=PICO.watchdog))
        with pytest.raises(BrokenRuleError, match="not the panel's SPI"):
            chip.boot()

    def test_to_the_wrong_dma_request(self, stand_in):
        with pytest.raises(BrokenRuleError, match="DMA was set to"):
            stand_in(WAVESHARE, PICO._replace(spi_requests=(24, 26))).boot()

    def test_to_mode_0_with_no_cs(self, stand_in):
        with pytest.raises(BrokenRuleError, match="takes only 3"):
            stand_in("breadboard_st7789", spi_mode=0).boot()

    def test_to_a_pin_that_micropython_refuses(self, stand_in):
        chip = stand_in(piezo=30)
        chip.run_to_the_repl()
        assert "ValueError: invalid pin" in chip.printed[0]

    def test_to_a_clock_pin_on_the_other_spi_block(self, stand_in):
        with pytest.raises(ValueError, match="bad SCK pin"):
            stand_in(sck=6).run_to_the_repl()
