import pytest

from pocketdeck.games import GAMES
from pocketdeck.piles.hints import Adviser
from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck_host.bench.hint_rates import answer_of
from pocketdeck_host.bench.report import LEAST_SPARE_STACK
from pocketdeck_host.emulation.strict_chip import STACK_LIMIT
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld
from support.playing import laptop_like, on_both, play_both_games, play_every_game, saved
from support.wirings import PIEZOS, SLOWER_SPI, WIRINGS

pytestmark = pytest.mark.emulator


@pytest.mark.parametrize("board", WIRINGS)
def test_both_games_play_with_the_laptops_pixels(emulated, micropython, board):
    chip, notes = emulated(micropython, board), []
    if PIEZOS[board]:
        chip.chip.gpio[PIEZOS[board]].add_listener(lambda *change: notes.append(change))
    play_both_games(chip)
    assert chip.spi_hertz == pytest.approx(SLOWER_SPI.get(board, 62_500_000), abs=1)
    if PIEZOS[board]:
        assert len(notes) > 100
        assert chip.is_plain_low(PIEZOS[board])
    peak, key = chip.stack_peak(), chip.key_stack()
    print(f"stack: {peak} bytes, and {key} for a key")
    assert 0 < key < peak <= STACK_LIMIT - LEAST_SPARE_STACK - key


@pytest.mark.parametrize(
    ("image", "board"),
    [
        ("uf2_path", "waveshare_lcd_1_3"),
        ("pico_w_uf2_path", "waveshare_lcd_1_3"),
        ("pico_w_uf2_path", "waveshare_lcd_1_14"),  # Half size and six buttons take most memory.
    ],
)
def test_a_pico_and_a_pico_w_play_every_game(emulated, image, board, request):
    chip = emulated(read_micropython(request.getfixturevalue(image)), board)
    play_every_game(chip)
    assert chip.stack_peak() <= STACK_LIMIT - LEAST_SPARE_STACK - chip.key_stack()


@pytest.mark.slow
@pytest.mark.parametrize(("game", "title"), GAMES[3:5])
def test_a_pico_w_plays_a_pile_game_to_its_end(emulated, pico_w_uf2_path, game, title):
    chip = emulated(read_micropython(pico_w_uf2_path))
    laptop = laptop_like(chip)
    chip.boot()
    on_both(chip, laptop, f"choose {title}", "press a")
    chip.run_until(lambda: saved(chip, f"{game}-game"), 3000, 200)
    laptop.do(f"start {game} deal={saved(chip, f'{game}-game')['deal']}")
    record = laptop.screen.session.best_name()
    while not laptop["won"]:
        if laptop.screen.game.depth() == 20:
            chip.run(2000)  # Cards may still be going up.
            assert chip.panel.picture() == screenshot(laptop.do("wait 2000").player)
        on_both(chip, laptop, line_for(answer_of(Adviser(laptop.screen.session).assess())[0]))
        chip.run(200)
        laptop.do("wait 200")
    chip.run(3000)
    assert saved(chip, f"{game}-records")[record] == [laptop["score"]]
    assert chip.stack_peak() <= STACK_LIMIT - LEAST_SPARE_STACK - chip.key_stack()


def test_buttons_that_are_active_high_and_a_light_that_is_active_low(emulated, micropython):
    chip = emulated(micropython, buttons_active_high=True, backlight_active_low=True)
    laptop = laptop_like(chip)
    chip.boot()
    on_both(chip, laptop, "press down")
    assert chip.panel.picture() == screenshot(laptop.player)


def test_a_bouncing_press_counts_once_and_the_sticks_press_is_a(emulated, micropython):
    chip, laptop = emulated(micropython), Handheld(drawn=True)
    chip.boot()
    chip.run(50)
    for closed in (True, False):
        for flip in range(21):  # More edges than MicroPython's queue of interrupts holds.
            chip.set_switch("down", closed == (flip % 2 == 0))
            chip.run(0.45)
        chip.run(30)
    chip.chip.gpio[3].set_input_value(False)
    chip.run(20)
    chip.chip.gpio[3].release_input()
    chip.run(400)
    assert chip.panel.picture() == screenshot(laptop.do("press down a").player)
