"""The firmware on the stand-ins: what it loads and unloads, and when it starts afresh."""

from types import SimpleNamespace

import pytest

from pocketdeck.shell.heap import Heap
from support.playing import saved
from support.stand_ins.circuit import PICO, PICO_2

SMALL_HEAP, LARGE_HEAP = 75_000, 400_000
TO_GOLFS_TABLE = ("down", "down", "a", "a")


def with_heap(stand_in, free, model=PICO):
    chip = stand_in("waveshare_lcd_1_3", model)
    chip.circuit.free_heap = free
    chip.boot()
    return chip


def leave_the_table(chip):
    chip.tap("y", "up")
    chip.press("a")
    chip.run(600)


def test_a_screens_code_goes_when_it_closes_and_a_games_at_home(stand_in):
    chip = with_heap(stand_in, LARGE_HEAP)
    chip.run(300)
    at_home, chip.interpreter.deepest_import = chip.interpreter.loaded(), 0
    chip.tap("a")
    chip.run(300)
    in_the_menu = chip.interpreter.loaded()
    assert "games.set.screens.play" in in_the_menu - at_home
    chip.tap("up", "a")
    assert "games.set.screens.lesson" in chip.interpreter.loaded()
    chip.tap("b")
    assert chip.interpreter.loaded() == in_the_menu
    chip.tap("b")
    chip.run(300)
    assert (chip.interpreter.loaded(), chip.restarts) == (at_home, 0)
    assert chip.interpreter.deepest_import <= 2


@pytest.mark.parametrize("model", [PICO, PICO_2], ids=["RP2040", "RP2350"])
def test_a_small_heap_is_won_back_on_leaving_a_game_with_its_last_move_saved(stand_in, model):
    chip = with_heap(stand_in, SMALL_HEAP, model)
    chip.tap(*TO_GOLFS_TABLE, "x")
    leave_the_table(chip)
    assert (chip.restarts, chip.panel.is_visible, chip.is_at_the_repl) == (1, True, False)
    assert saved(chip, "golf-game")["moves"] == [1023]


def test_a_large_heap_is_won_back_as_soon_as_a_game_leaves_too_little_for_the_next(stand_in):
    chip = with_heap(stand_in, LARGE_HEAP)
    chip.tap(*TO_GOLFS_TABLE, "x")
    chip.circuit.free_heap = 80_000
    leave_the_table(chip)
    assert (chip.restarts, saved(chip, "golf-game")["moves"]) == (1, [1023])


def test_b_that_led_home_does_not_open_the_repl_though_it_does_after_ctrl_d(stand_in):
    chip = with_heap(stand_in, SMALL_HEAP)
    chip.tap("a")
    chip.set_switch("b", True)
    chip.run(1000)
    assert (chip.restarts, chip.panel.is_visible, chip.is_at_the_repl) == (1, True, False)
    chip.ctrl_c()
    chip.ctrl_d()
    chip.run_to_the_repl()
    assert "B was held" in chip.printed[-1]


def test_the_loader_looks_for_the_very_note_that_a_restart_leaves(stand_in):
    chip = with_heap(stand_in, SMALL_HEAP)
    loader = chip.interpreter.module("pocketdeck_loader")
    chip.tap("a")
    chip.set_switch("b", True)
    chip.run_until(lambda: chip.restarts, 1000, 1)
    assert chip.circuit.scratch[loader._RESTART_NOTE] == loader._RESTARTING
    chip.run(1000)
    assert chip.circuit.scratch[loader._RESTART_NOTE] != loader._RESTARTING


def test_a_large_heap_is_known_to_be_so_even_if_a_key_is_down_from_the_start(stand_in):
    chip = stand_in()
    chip.circuit.free_heap = LARGE_HEAP
    chip.run_until(lambda: chip.panel.updates, 1000)
    chip.set_switch("a", True)
    chip.run(500)
    chip.set_switch("a", False)
    chip.run(100)
    chip.tap("a")
    chip.run(500)
    leave_the_table(chip)
    assert (chip.restarts, saved(chip, "settings")["playing"]) == (0, "set")


def test_settings_alone_bring_no_restart(stand_in):
    chip = with_heap(stand_in, SMALL_HEAP)
    chip.tap("up", "a", "b")
    assert chip.restarts == 0


def test_a_move_that_cannot_be_saved_is_not_thrown_away_by_a_restart(stand_in):
    chip = with_heap(stand_in, SMALL_HEAP)
    chip.tap(*TO_GOLFS_TABLE, "x")
    files = chip.interpreter.built_in["os"]

    def refuse(path):
        raise OSError(5, "the flash is failing")

    files.mkdir, mkdir = refuse, files.mkdir
    leave_the_table(chip)
    chip.run(7000)
    files.mkdir = mkdir
    chip.run(3000)
    assert (chip.restarts, saved(chip, "golf-game")["moves"]) == (0, [1023])


def test_main_run_by_an_editor_never_restarts_as_that_would_end_the_game(stand_in):
    chip = stand_in()
    chip.circuit.free_heap, chip.interpreter.main_file = SMALL_HEAP, "<stdin>"
    chip.boot()
    chip.tap("a", "b")
    assert (chip.restarts, chip.is_at_the_repl) == (0, False)


def test_the_strips_follow_the_heap_and_not_the_name_of_the_board(stand_in):
    small, large = (with_heap(stand_in, free).interpreter.display() for free in (127_000, 154_000))
    small, large = (
        max(len(each) for each in vars(lcd).values() if isinstance(each, bytearray))
        for lcd in (small, large)
    )
    assert small < large


@pytest.mark.parametrize(("free", "limit"), [(SMALL_HEAP, SMALL_HEAP // 4), (LARGE_HEAP, -1)])
def test_garbage_is_limited_in_a_small_heaps_play_and_never_at_the_repl(stand_in, free, limit):
    chip = with_heap(stand_in, free)
    chip.run(100)
    chip.tap("up", "a", "b", *TO_GOLFS_TABLE)
    assert chip.circuit.garbage_limit == limit
    chip.ctrl_c()
    assert chip.circuit.garbage_limit == -1


def test_the_limit_tightens_as_a_small_heap_fills(stand_in):
    chip = with_heap(stand_in, SMALL_HEAP)
    chip.circuit.free_heap = 15_000
    chip.tap(*TO_GOLFS_TABLE)
    chip.run(500)
    assert chip.circuit.garbage_limit == 5000


@pytest.mark.parametrize(("free", "limit"), [(100_000, 70_000), (40_000, 20_000)])
def test_a_large_heap_keeps_garbage_from_its_end_while_a_game_loads(stand_in, free, limit):
    chip = with_heap(stand_in, LARGE_HEAP)
    chip.run(300)
    chip.circuit.free_heap = free
    chip.tap("a")
    chip.run(300)
    chip.tap("up")
    chip.set_switch("a", True)
    chip.run_until(lambda: chip.interpreter.is_loading, 500, 1)
    assert chip.circuit.garbage_limit == limit


def test_scraps_are_never_filled_under_a_limit_as_a_collection_would_undo_it():
    limits, while_filling = [], []
    system = SimpleNamespace(
        free_memory=lambda: LARGE_HEAP,
        limit_garbage=limits.append,
        skip_the_scraps=lambda *_: while_filling.append(limits[-1]),
    )
    heap = Heap(system)
    heap.measure()
    heap.note_thinking(True)
    heap.before_loading()
    heap.between_steps()
    assert while_filling == [-1]


@pytest.mark.parametrize(("free", "skips"), [(LARGE_HEAP, 1), (SMALL_HEAP, 0)])
def test_a_large_heap_skips_its_scraps_again_after_a_save_but_never_all_that_is_free(free, skips):
    skipped = []
    system = SimpleNamespace(
        free_memory=lambda: free,
        limit_garbage=int,
        skip_the_scraps=lambda _, most_bytes: skipped.append(most_bytes),
    )
    heap = Heap(system)
    heap.measure()
    heap.between_steps()
    skipped.clear()
    heap.note_a_save()
    heap.between_steps()
    heap.between_steps()
    assert skipped == [free // 2] * skips


def test_garbage_is_collected_as_a_key_is_let_go_and_well_before_it_can_fill_the_heap(stand_in):
    chip, since_a_release = with_heap(stand_in, LARGE_HEAP), []
    chip.tap(*TO_GOLFS_TABLE)
    chip.run(1000)
    released_at = chip.now_ms()
    chip.interpreter.built_in["gc"].collect = lambda: since_a_release.append(
        chip.now_ms() - released_at
    )
    for _ in range(120):  # A save comes every two seconds, and ten would fill a pile game's heap.
        chip.press("right", 80, 0)
        released_at = chip.now_ms()
        chip.run(250)
    assert len(since_a_release) >= 2
    assert max(since_a_release) < 30


@pytest.mark.parametrize(
    ("free", "piece", "collections"),
    [(LARGE_HEAP, 3000, 1), (LARGE_HEAP, 5000, 0), (SMALL_HEAP, 3000, 0)],
)
def test_a_large_heap_with_no_room_for_a_slide_is_collected_before_the_card_moves(
    stand_in, free, piece, collections
):
    chip, made = with_heap(stand_in, free), []

    def first_free_piece(size):
        if size > piece:
            raise MemoryError
        return 1

    chip.interpreter.module("pocketdeck.hardware.system").first_free_piece = first_free_piece
    chip.tap(*TO_GOLFS_TABLE)
    chip.run(1000)
    chip.interpreter.built_in["gc"].collect = lambda: made.append(chip.now_ms())
    pressed_at, updates = chip.now_ms(), chip.panel.updates
    seen = len(updates)
    chip.press("x", 100, 0)
    assert len(updates) > seen + 3  # The card is on its way.
    assert len(made) == collections
    assert all(at - pressed_at < 10 for at in made)


def test_a_heap_of_nothing_but_scraps_plays_on(stand_in):
    chip = with_heap(stand_in, LARGE_HEAP)

    def no_such_piece(size):
        raise MemoryError

    chip.interpreter.module("pocketdeck.hardware.system").first_free_piece = no_such_piece
    chip.tap(*TO_GOLFS_TABLE, "x")
    chip.run(3000)
    assert (chip.is_at_the_repl, saved(chip, "golf-game")["moves"]) == (False, [1023])
