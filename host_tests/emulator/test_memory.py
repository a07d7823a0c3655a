from dataclasses import replace

import pytest

from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.bench import gauge, memory, positions, visit
from pocketdeck_host.bench.report import LEAST_SPARE_STACK
from pocketdeck_host.bench.rig import Rig
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.emulation.strict_chip import STACK_LIMIT
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld
from support.playing import on_both, saved, saved_in

pytestmark = pytest.mark.emulator

LARGEST_PICO, LARGEST_PICO_W = 245_888, 205_472  # Their heaps under MicroPython 1.28.
SMALLEST_PICO = 233_568  # Under 1.29.


@pytest.fixture
def pico_w(pico_w_uf2_path):
    return Rig(load_board("waveshare_lcd_1_3"), read_micropython(pico_w_uf2_path))


@pytest.mark.browser
@pytest.mark.parametrize(
    "script",
    [
        "choose SET; choose Continue; choose SET menu; choose Instructions; choose General",
        "choose Pyramid; choose Continue; press y",
    ],
)
def test_the_gauge_errs_low_and_by_less_than_2_kb(pico_w, script):
    steps = list(visit.steps(visit.twin(240), script))
    on_the_chip = min(sample.free for sample in memory.sampled(pico_w, steps)[1])
    assert 0 <= on_the_chip - min(free for _, free in gauge.free_bytes(steps)) < 2048


def test_every_pico_has_the_large_strips_and_no_pico_w_has(micropython):
    def used_at_home(heap):
        rig = Rig(load_board("waveshare_lcd_1_3"), micropython, heap=heap)
        return heap - memory.sampled(rig, [("at home", "", 1)])[1][0].free

    two_large_strips, one_small_strip = 15_360, 960  # In bytes.
    extra = used_at_home(SMALLEST_PICO) - used_at_home(LARGEST_PICO_W)
    assert extra > two_large_strips - one_small_strip


@pytest.mark.slow
@pytest.mark.parametrize("heap", [SMALLEST_PICO, LARGEST_PICO])  # Only the first often restarts.
def test_a_pico_always_has_room_to_open_a_save_in_the_long_visit(micropython, heap):
    figures = memory.memory(Rig(load_board("waveshare_lcd_1_3"), micropython, "uk", heap))
    assert figures["free"] > 12
    assert figures["one piece"] > 2  # An open file takes 1.1 KB.
    assert figures["stack"] >= LEAST_SPARE_STACK


@pytest.mark.slow
def test_a_pico_w_ends_the_long_visit_on_the_board_that_takes_most_memory(pico_w):
    figures = memory.memory(replace(pico_w, board=load_board("waveshare_lcd_1_14"), language="uk"))
    assert figures["stack"] >= LEAST_SPARE_STACK


@pytest.mark.parametrize("board", ["sprig", "gamepi13", "picosystem", "waveshare_lcd_1_3"])
@pytest.mark.parametrize("image", ["uf2_path", "pico_w_uf2_path"])
def test_a_visit_is_measured_whether_or_not_the_board_can_see_usb(request, image, board):
    rig = Rig(load_board(board), read_micropython(request.getfixturevalue(image)))
    assert memory.memory(rig, "choose Settings")["free"] > 12


def test_a_pico_w_restarts_at_home_though_b_is_held_and_keeps_the_last_move(emulated, pico_w):
    chip = emulated(pico_w.micropython)
    chip.boot()
    chip.tap("down", "down", "a", "a", "x", "y", "up", "up", "a")
    chip.set_switch("b", True)
    chip.run_until(lambda: not chip.panel.is_visible, 1000)
    chip.boot()
    chip.set_switch("b", False)
    assert saved(chip, "golf-game")["moves"] == [1023]
    laptop = Handheld("start golf", "press x y", "choose Main menu", drawn=True)
    assert chip.panel.picture() == screenshot(laptop.player)


def test_a_claim_with_the_pad_leaves_the_stack_room_for_a_key(emulated, pico_w):
    chip, laptop = emulated(pico_w.micropython), Handheld(drawn=True)
    chip.boot()
    for line in ("choose SET", "choose Duel"):
        on_both(chip, laptop, line)
        chip.run(600)
    chip.tap("left", "y")
    chip.run(3000)
    assert saved(chip, "set-game")["turn"] == 1
    assert chip.stack_peak() + chip.key_stack() <= STACK_LIMIT - LEAST_SPARE_STACK


def test_starting_a_challenge_over_a_saved_game_leaves_the_stack_room_for_a_key(pico_w):
    laptop = visit.twin(240, language="uk")
    script = "choose Pyramid; choose Challenges; press a; choose Start a new game; wait 800"
    chip, _ = memory.sampled(replace(pico_w, language="uk"), visit.steps(laptop, script))
    assert laptop.screen.session.challenge
    assert chip.panel.picture() == screenshot(laptop.player)
    assert chip.stack_peak() + chip.key_stack() <= STACK_LIMIT - LEAST_SPARE_STACK


@pytest.mark.slow
@pytest.mark.parametrize("board", ["waveshare_lcd_1_3", "waveshare_lcd_1_14"])
def test_a_pico_w_continues_hints_and_brings_back_the_longest_klondike_game(pico_w, board):
    session = positions.klondike_game(20)
    while len(session.game.moves) < 500:  # As release 3 allowed.
        session.play(DEAL)  # No move takes more room in a save.
    saves = positions.as_files({session.part: session.dump(), "settings": {"playing": "klondike"}})
    ballast = pico_w.ballast()
    rig = replace(pico_w, board=load_board(board), language="uk")
    chip = rig.switch_on(saves | {"boot.py": ballast})
    session.forget_the_oldest_moves()  # As a Pico W does on opening it.

    def rests():
        before = chip.awake_ms()
        chip.run(200)
        return chip.awake_ms() - before < 20

    def game_after(*keys):
        for key in keys:
            chip.press(key, 40, 0)
            chip.run_until(rests, 20_000)
        chip.run(3000)  # Until it is saved.
        files = chip.files(pico_w.micropython)
        assert files.get("saves/crash/log", b"").decode() == ""
        return saved_in(files, session.part)

    chip.boot()
    game_after("a")
    assert game_after("y", "down", "a")["hints"] == 1
    game_after("y", "down", "down", "a")  # Watch it being won.
    game_after("b", "y")
    chip.press("y", 900, 0)
    assert game_after()["replaced"]["game"]["moves"] == session.game.moves
    assert game_after("b")["moves"] == session.game.moves
    session.play(DEAL)
    longer = game_after("x")
    assert (longer["moves"], longer["oldest"]) == (session.game.moves, session.oldest)
