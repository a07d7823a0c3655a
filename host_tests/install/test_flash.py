import errno
import re
import sys

import pytest

from install.fake_board import PORT, pull_at_every_step
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.build import BOARD_FILE, MAIN_MARK, START_UP_FILES, build
from pocketdeck_host.commands import flash as flash_command
from pocketdeck_host.install import link
from pocketdeck_host.install.filesystem import make_image, read_image

MARKER = "pocketdeck_installing"
START_UP = (BOARD_FILE, *START_UP_FILES)
MPY = b"M\x06\x13\x1f"  # Format 6.3, with code for ARMv6-M.
THEIRS = {"saves/set-records/a": b"high scores", "boot.py": b"# mine", "lib/sensor.py": b"# mine"}


def release(tag, package):
    start_up = {name: MAIN_MARK + f"{name} {tag}".encode() for name in START_UP}
    return start_up | {f"pocketdeck/{path}": MPY + data for path, data in package.items()}


OLD = release("old", {"same.mpy": b"same", "shell/loop.mpy": b"old", "gone/game.mpy": b"old"})
NEW = release("new", {"same.mpy": b"same", "shell/loop.mpy": b"new", "art/big.bin": bytes(7000)})


@pytest.fixture
def flash(board, pocketdeck, monkeypatch):
    """Installs a small release, which is quick enough to repeat at every step."""
    monkeypatch.setattr(flash_command, "build", lambda _: NEW)
    waveshare = load_board("waveshare_lcd_1_3")
    monkeypatch.setattr(
        flash_command,
        "load_board",
        lambda name: waveshare if name == waveshare.name else load_board(name),
    )
    return lambda *words: pocketdeck("flash", "--port", PORT, *words)


def test_a_first_install_copies_the_whole_build_and_starts_it(board, pocketdeck):
    result = pocketdeck("flash", "--board", "picopad", "--port", PORT)
    assert board.files == build(load_board("picopad"))
    assert board.runs_main
    assert not board.is_open
    assert "100%" in result.out
    assert "Pajenicko Picopad is installed" in result.out


def test_an_upgrade_keeps_the_saves_and_other_peoples_files(board, flash):
    board.put(OLD | THEIRS)
    assert flash().status == 0
    assert board.files == NEW | THEIRS


def test_only_what_changed_is_copied(board, flash):
    board.put(NEW | {"pocketdeck/shell/loop.mpy": MPY + b"NEW"})
    assert "Copying 1 file," in flash().out
    assert set(board.changed) & set(NEW) == {"pocketdeck/shell/loop.mpy"}


def test_a_board_that_is_up_to_date_is_not_written_to(board, flash):
    board.put(NEW)
    assert "up to date" in flash().out
    assert board.changed == []
    assert board.runs_main


def test_a_source_file_or_a_folder_that_would_hide_a_module_is_removed(board, flash):
    board.put(NEW | {"pocketdeck/same.py": b"stale", "pocketdeck/shell/loop/old.mpy": b"stale"})
    flash()
    assert board.files == NEW
    assert board.folders == {"", "pocketdeck", "pocketdeck/shell", "pocketdeck/art"}


def test_each_main_py_that_is_not_ours_is_kept_under_a_name_of_its_own(board, flash):
    for main in (b"blink()", b"weather()"):
        board.put({"main.py": main})
        result = flash()
    assert board.files == NEW | {
        "main_before_pocketdeck.py": b"blink()",
        "main_before_pocketdeck_2.py": b"weather()",
    }
    assert "main_before_pocketdeck_2.py" in result.out


@pytest.mark.parametrize(
    ("before", "kept"),
    [
        ({}, {}),
        ({"main.py": b"blink()"}, {"main_before_pocketdeck.py": b"blink()"}),
        (OLD | THEIRS | {"pocketdeck/same.py": b"stale"}, THEIRS),
    ],
    ids=["empty", "someone else's main.py", "upgrade"],
)
def test_after_a_pull_at_any_step_the_board_says_so_and_a_second_run_mends_it(
    board, flash, before, kept
):
    said_incomplete, previous = 0, None
    for result in pull_at_every_step(board, before, flash):
        assert "run the same command again" in result.error
        files, state = board.files, (dict(board.files), set(board.folders))
        if state == previous:
            continue
        previous = state
        if not files.get("main.py", b"").startswith(MAIN_MARK):
            assert before.items() <= files.items()  # It starts as it did before.
        elif MARKER in files:
            assert all(files[name] in (OLD[name], NEW[name]) for name in START_UP)
            said_incomplete += 1
        else:
            assert {path: files[path] for path in files if path != link.DRAFT} == before
        assert flash().status == 0
        assert board.files == NEW | kept
    assert said_incomplete > len(NEW)


def test_a_board_on_batteries_restarts_itself_when_the_laptop_falls_silent(board, flash):
    board.plug_in(steps=20)
    flash()
    assert not board.runs_main
    board.timer()
    assert board.runs_main


def test_a_file_that_reads_back_wrong_never_takes_its_place(board, flash):
    board.put(OLD)
    board.spoil = lambda data: data.replace(b"main.py new", b"main.py n3w")
    assert "/main.py did not read back" in flash().error
    assert board.files["main.py"] == OLD["main.py"]
    assert MARKER in board.files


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
        ({"machine": "Raspberry Pi Pico2 with RP2350"}, "RP2350.*not an RP2040; use a Pico"),
        ({"free_blocks": 5}, r"no space.*needs \d+ KB and 20 KB is free; remove"),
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


def test_a_pico_w_is_refused_only_for_a_board_that_uses_its_radio_pins(board, flash):
    board.machine = "Raspberry Pi Pico W with RP2040"
    assert "button up on pin 23" in flash("--board", "picosystem").error
    assert board.changed == []
    assert flash().status == 0


def test_a_sleeping_board_gets_the_advice_to_press_a_key(board, flash, monkeypatch):
    monkeypatch.setattr(link, "_KNOCK_SECONDS", (0,))
    board.is_asleep = True
    result = flash()
    assert "no answer" in result.error
    assert "press a key" in result.error
    assert result.out == ""


def test_a_faulty_board_file_is_refused_before_the_game_is_stopped(board, flash):
    assert "there is no board 'picopod'" in flash("--board", "picopod").error
    assert not board.was_opened


def test_a_terminal_gets_a_bar_on_one_line(flash, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    (bar,) = [line for line in flash().out.split("\n") if "%" in line]
    assert bar.count("\r") > 1
    assert bar.endswith("#] 100%")
