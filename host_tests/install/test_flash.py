import errno
import re
import sys

import pytest

from install.fake_board import PORT, pull_at_every_step
from install.releases import NEW, OLD, PACK, RELEASE_1, differing_in
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands import flash as flash_command
from pocketdeck_host.install import link, rewiring
from pocketdeck_host.install.filesystem import make_image, read_image
from pocketdeck_host.toolchain.build import build

PICO_2 = "Raspberry Pi Pico2 with RP2350"
THEIRS = {"saves/set-records/a": b"high scores", "boot.py": b"# mine", "lib/sensor.py": b"# mine"}


@pytest.fixture
def flash(board, pocketdeck, monkeypatch):
    """Installs a small release, which is quick enough to repeat at every step."""
    monkeypatch.setattr(flash_command, "build", lambda _, package: NEW)
    waveshare = load_board("waveshare_lcd_1_3")
    monkeypatch.setattr(
        flash_command,
        "load_board",
        lambda name: waveshare if name == waveshare.name else load_board(name),
    )
    monkeypatch.setattr(rewiring, "shipped_boards", lambda: [waveshare])
    return lambda *words: pocketdeck("flash", "--port", PORT, "--board", waveshare.name, *words)


def test_a_first_install_copies_the_whole_build_and_starts_it(board, pocketdeck):
    result = pocketdeck("flash", "--board", "picopad", "--port", PORT)
    assert board.files == build(load_board("picopad"))
    assert board.runs_main
    assert not board.is_open
    assert "100%" in result.out
    assert "Pajenicko Picopad is installed" in result.out


def test_only_what_changed_is_copied_and_a_new_pack_is_one_rename(board, flash):
    board.put(differing_in(PACK))
    assert "Copying 1 file," in flash().out
    assert [path for path in board.changed if path in NEW] == [PACK]
    assert board.files == NEW


def test_a_board_that_is_up_to_date_is_not_written_to(board, flash):
    board.put(NEW)
    assert "up to date" in flash().out
    assert board.changed == []
    assert board.runs_main


def test_release_1_goes_with_its_folders_and_its_marker_and_the_saves_stay(board, flash):
    board.put(RELEASE_1 | THEIRS | {"pocketdeck_installing": b""})
    assert flash().status == 0
    assert board.files == NEW | THEIRS
    assert board.folders == {"", "saves", "saves/set-records", "lib"}


def test_what_release_1_did_not_write_stays_in_its_tree(board, flash):
    board.put(RELEASE_1 | {"pocketdeck/shell/notes.txt": b"mine"})
    flash()
    assert board.files == NEW | {"pocketdeck/shell/notes.txt": b"mine"}


def test_each_main_py_that_is_not_ours_is_kept_under_a_name_of_its_own(board, flash):
    for main in (b"blink()", b"weather()"):
        board.put({"main.py": main})
        result = flash()
    assert board.files == NEW | {
        "main_before_pocketdeck.py": b"blink()",
        "main_before_pocketdeck_2.py": b"weather()",
    }
    assert "main_before_pocketdeck_2.py" in result.out


def starts_whole(board, before):
    """Which game the board starts, once it is shown to have all of that one's files."""
    printed = board.power_on()
    assert "Traceback" not in printed
    is_new = NEW.items() <= board.files.items()
    assert is_new or before.items() <= board.files.items()
    assert printed.startswith("new") or not is_new
    assert is_new or "main.py" in before or "main.py" not in board.files
    return "new" if is_new else "old"


@pytest.mark.parametrize(
    ("before", "kept"),
    [
        ({}, {}),
        ({"main.py": b"print('blink')"}, {"main_before_pocketdeck.py": b"print('blink')"}),
        (RELEASE_1 | THEIRS, THEIRS),
        (OLD | THEIRS, THEIRS),
        (differing_in(PACK), {}),
        (differing_in(PACK, "pocketdeck_board.py"), {}),
    ],
    ids=["empty", "another main.py", "release 1", "every file", "the pack", "another board"],
)
def test_after_a_pull_at_any_step_a_whole_game_starts_and_a_second_run_finishes(
    board, flash, before, kept
):
    started, previous = [], None
    for result in pull_at_every_step(board, before, flash):
        assert "run the same command again" in result.error
        state = dict(board.files), set(board.folders)
        if state == previous:
            continue
        previous = state
        for steps in range(len(NEW) + 2):  # The power may fail again as it starts.
            board.files = dict(state[0])
            board.power_on(steps)
            game = starts_whole(board, before)
        started.append(game)
        board.files = dict(state[0])  # A board on batteries is still at the REPL.
        board.plug_in()
        assert flash().status == 0
        assert board.files == NEW | kept
    assert started[0] == "old"
    assert started == sorted(started, reverse=True)
    assert board.files == NEW | kept


def test_a_cut_upgrade_does_not_leak_into_another_that_is_cut_too(board, flash, monkeypatch):
    other = differing_in(PACK, "pocketdeck_loader.mpy", tag="other")
    cuts = {tuple(board.files.items()) for _ in pull_at_every_step(board, OLD, flash)}
    monkeypatch.setattr(flash_command, "build", lambda _, package: other)
    for files in sorted(cuts)[::3]:
        for _ in pull_at_every_step(board, files, flash):
            board.power_on()
            assert {name: board.files[name] for name in NEW} in (OLD, NEW, other)
        assert board.files == other


def test_a_board_on_batteries_restarts_itself_when_the_laptop_falls_silent(board, flash):
    board.plug_in(steps=20)
    flash()
    assert not board.runs_main
    board.timer()
    assert board.runs_main


def test_a_file_that_reads_back_wrong_never_takes_its_place(board, flash):
    board.put(OLD)
    board.spoil = lambda data: data.replace(b"print('new')", b"print('n3w')")
    assert "main.py did not read back" in flash().error
    assert starts_whole(board, OLD) == "old"


@pytest.mark.parametrize(
    ("code", "words"), [(errno.ENOSPC, "no space left"), (errno.EIO, "failed with 'OSError: 5'")]
)
def test_an_error_from_the_flash_is_one_line(board, flash, code, words):
    def fail(_):
        raise OSError(code, "")

    board.spoil = fail
    assert words in flash().error


@pytest.mark.parametrize(
    ("traits", "words"),
    [
        ({"name": "circuitpython"}, "runs CircuitPython.*micropython.org"),
        ({"version": (1, 24, 1)}, r"1\.24\.1 is too old.*1\.25.*micropython.org"),
        ({"version": (2, 0, 0), "mpy": 7}, "cannot load.*upgrade pocketdeck"),
        ({"mpy": 6 | 2 << 8}, "cannot load"),
        ({"mpy": 6 | 3 << 8}, "without native code; first keep any saves"),
        ({"free_heap": 150_000}, "leaves 146 KB of memory, and the game needs 173"),
        ({"machine": "Generic ESP32 module with ESP32"}, "ESP32.*not an RP2040 or RP2350; use"),
        ({"machine": PICO_2 + "-RISCV"}, "RISC-V build.*needs the Arm one.*BOOTSEL"),
        ({"machine": PICO_2, "version": (1, 25, 0)}, r"1\.25\.0 is too old.*1\.26 on the RP2350"),
        ({"free_blocks": 5}, r"no space.*needs \d+ KB and can have 20 KB.*leave /saves"),
    ],
)
def test_an_unsuitable_board_is_refused_untouched_and_restarted(board, flash, traits, words):
    vars(board).update(traits)
    assert re.search(words, flash().error)
    assert board.changed == []
    assert board.runs_main


def test_the_space_that_is_asked_for_holds_the_game_on_real_littlefs(board, pocketdeck):
    board.free_blocks = 0
    needed = int(re.search(r"needs (\d+) KB", pocketdeck("flash", "--port", PORT).error)[1]) * 1024
    files = build(load_board("waveshare_lcd_1_3"))
    assert read_image(make_image(files, needed)) == files
    assert needed < 210 * 4096  # What an empty Pico W has free.


@pytest.mark.parametrize("model", ["Pico W with RP2040", "Pico 2 W with RP2350"])
def test_a_w_board_is_refused_only_for_wiring_that_uses_its_radio_pins(board, flash, model):
    board.machine = "Raspberry Pi " + model
    assert "button up on pin 23" in flash("--board", "picosystem").error
    assert board.changed == []
    assert flash().status == 0


def test_no_answer_names_sleep_and_boot_py_with_the_cures_that_work(board, flash, monkeypatch):
    monkeypatch.setattr(link, "_KNOCK_SECONDS", (0,))
    board.is_asleep = True
    result = flash()
    assert "no answer" in result.error
    assert "unplug it, press a key and plug it in again" in result.error
    assert re.search("boot.py that never returns.*flash --erase", result.error)
    assert result.out == ""


def test_a_boot_py_that_answers_ctrl_c_but_never_returns_is_named(board, flash, monkeypatch):
    monkeypatch.setattr(link, "_BOOT_SECONDS", 0.05)
    board.boot = lambda: False
    assert re.search("boot.py never returns.*mpremote resume", flash().error)
    assert board.changed == []


@pytest.mark.parametrize("machine", ["Raspberry Pi Pico with RP2040", PICO_2])
def test_the_watchdog_of_an_old_main_py_is_stopped_in_the_first_exchange(board, flash, machine):
    board.machine, board.watchdog = machine, 1
    assert flash().status == 0
    assert board.files == NEW


def test_an_old_program_whose_timer_goes_on_printing_is_no_obstacle(board, flash):
    board.chatter = b"tick\r\n"
    assert flash().status == 0
    assert board.files == NEW


def test_a_watchdog_that_is_too_quick_or_that_boot_py_starts_is_named(board, flash):
    board.watchdog = 0
    assert re.search("a watchdog in its main.py.*flash --erase", flash().error)
    board.plug_in()
    board.watchdog, board.boot = 1, lambda: vars(board).update(watchdog=1) or True
    assert "boot.py starts a watchdog" in flash().error


def test_a_faulty_board_file_is_refused_before_the_game_is_stopped(board, flash):
    assert "there is no board 'picopod'" in flash("--board", "picopod").error
    assert not board.was_opened


def test_a_terminal_gets_a_bar_on_one_line(flash, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    (bar,) = [line for line in flash().out.split("\n") if "%" in line]
    assert bar.count("\r") > 1
    assert bar.rpartition("\r")[2].startswith("100%|")
