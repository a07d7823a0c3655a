import shutil
from functools import partial

import pytest

from pocketdeck.shell.keys import A
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.cli import main
from pocketdeck_host.emulation.handheld import EmulatedHandheld, flash_with
from pocketdeck_host.emulation.strict_chip import STACK_LIMIT
from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.makers.costs import DEEPEST_CALLS
from pocketdeck_host.makers.rehearsal import Rehearsal, Stage
from pocketdeck_host.replaying.replay import screenshot
from pocketdeck_host.toolchain.build import build
from support.makers import COUNTING, IDIOMS, SPIDER, TRIPEAKS, edit, with_games
from support.playing import on_both, saved
from support.wirings import WIRINGS

pytestmark = pytest.mark.emulator
BOARD = "waveshare_lcd_1_3"


def both(micropython, folder):
    files = build(load_board(BOARD), package=package_with(read_games([folder])))
    chip = EmulatedHandheld(WIRINGS[BOARD], flash_with(micropython, files), quick=True)
    chip.boot()
    return chip, with_games(folder, drawn=True)


def test_tripeaks_plays_with_the_laptops_pixels(micropython):
    chip, laptop = both(micropython, TRIPEAKS)
    on_both(chip, laptop, "choose TriPeaks", "press a")
    chip.files = partial(chip.files, micropython)
    chip.run_until(lambda: saved(chip, "tripeaks-game"), 3000, 200)
    laptop.do(f"start tripeaks deal={saved(chip, 'tripeaks-game')['deal']}")
    on_both(chip, laptop, "press x left")
    assert chip.panel.picture() == screenshot(laptop.player)


def test_spider_plays_and_hints_on_a_pico_w(pico_w_uf2_path):
    pico_w = read_micropython(pico_w_uf2_path)
    chip, laptop = both(pico_w, SPIDER)
    chip.files = partial(chip.files, pico_w)
    on_both(chip, laptop, "choose Spider", "press a")
    chip.run_until(lambda: saved(chip, "spider-game"), 5000, 200)
    laptop.do(f"start spider deal={saved(chip, 'spider-game')['deal']}")
    for _ in range(3):
        on_both(chip, laptop, "press x y", "choose Hint", "wait 1000")
        chip.run(6000)
        on_both(chip, laptop, laptop["hint"])
        chip.run(400)
    assert chip.panel.picture() == screenshot(laptop.do("wait 400").player)


def test_a_game_full_of_idioms_shows_what_the_laptop_shows(micropython):
    chip, laptop = both(micropython, IDIOMS)
    on_both(chip, laptop, "choose Idioms", "choose Instructions", "press b", "choose Instructions")
    assert chip.panel.picture() == screenshot(laptop.player)
    on_both(chip, laptop, "press b", "choose New game")
    assert chip.panel.picture() == screenshot(laptop.player)


def test_a_game_reads_its_own_text_and_its_crash_shows_the_laptops_line(micropython, tmp_path):
    folder = tmp_path / "snap"
    main(["new", str(folder)])
    (folder / "divisor.txt").write_text("0")
    reading = 'self.score = 1 // int(open(beside(__file__, "divisor.txt")).read())'
    edit(folder / "rules.py", "self.score = 0", reading)
    edit(folder / "rules.py", "HAND = 5", "from pocketdeck.data import beside\nHAND = 5")
    chip, laptop = both(micropython, folder)
    on_both(chip, laptop, "choose Snap")
    chip.tap("a")
    chip.run(500)
    laptop.player.hold([A])
    assert "ZeroDivisionError" in laptop["text"]
    assert chip.panel.picture() == screenshot(laptop.player)


def with_a_move_that(does, tmp_path):
    folder = shutil.copytree(COUNTING, tmp_path / "counting", dirs_exist_ok=True)
    edit(folder / "cartridge.py", "self.total += move", f"self.total += move\n        {does}")
    edit(folder / "cartridge.py", "TABLES = []", "TABLES, down = [], lambda n: n and down(n - 1)")
    rehearsal = Rehearsal(Stage(read_games([folder])[0]))
    rehearsal.run()
    return folder, rehearsal


def test_the_deepest_calls_that_check_allows_just_leave_the_stack_room_for_a_key(
    micropython, tmp_path
):
    calls = next(
        calls
        for calls in range(DEEPEST_CALLS, 0, -1)
        if not with_a_move_that(f"down({calls})", tmp_path)[1].costs.too_deep
    )
    chip, laptop = both(micropython, with_a_move_that(f"down({calls})", tmp_path)[0])
    on_both(chip, laptop, "choose Counting", "choose New game", "press a")
    assert chip.panel.picture() == screenshot(laptop.player)
    assert 0 <= STACK_LIMIT - chip.stack_peak() - chip.key_stack() < 1000


def test_a_move_that_check_calls_too_slow_takes_the_chip_over_two_seconds(micropython, tmp_path):
    loop = "for turn in range(340_000):\n            self.total += 0"
    folder, rehearsal = with_a_move_that(loop, tmp_path)
    chip, laptop = both(micropython, folder)
    on_both(chip, laptop, "choose Counting", "choose New game")
    before = chip.awake_ms()
    chip.press("a", 40, 2000)
    assert rehearsal.too_slow
    assert chip.awake_ms() - before > 2000
