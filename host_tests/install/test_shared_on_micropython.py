"""The installer that the page shares runs on MicroPython, and does there what it does here."""

import json
import subprocess
import zipfile

import pytest

from install.releases import NEW, RELEASE_1
from pocketdeck_host.install.backup_format import pack
from pocketdeck_host.install.bundle import shared_files
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.toolchain.build import write_tree
from pocketdeck_host.toolchain.compiler import BYTECODE, compiled_package

SAVES = {"set-records/a": encode(3, [30]), "set-records/b": encode(2, [20])}
ON_BOARD = {"saves/" + path: data for path, data in SAVES.items()}
# Asks for each exchange with a line of JSON, and ends with a list that holds the outcome.
DRIVER = """
import json, sys
from pocketdeck_host.install.shared import backup, jobs
said = []
def drive(job):
    try:
        code = next(job)
        while True:
            print(json.dumps(code))
            code = job.send(json.loads(sys.stdin.readline()))
    except StopIteration as end:
        return end.value
try:
    outcome = repr({})
except Exception as error:
    outcome = type(error).__name__ + ": " + str(error)
print(json.dumps([outcome, said]))
"""


@pytest.fixture
def evaluate(unix_port, board, tmp_path):
    """The transport is the least that a page could supply: plain raw mode, in small writes."""
    write_tree(compiled_package(BYTECODE, is_keyed=False) | shared_files(), tmp_path)

    def exchange(code):
        data = code.encode() + b"\x04"
        for start in range(0, len(data), 256):
            board.write(data[start : start + 256])
        heard = board.read(board.inWaiting()).decode().removeprefix("OK")
        return heard.split("\x04")[:2] if code else ["", ""]

    def evaluate(expression):
        board.write(b"\r\x03\r\x01")
        board.read(board.inWaiting())
        words, pipe = [unix_port, "-c", DRIVER.format(expression)], subprocess.PIPE
        with subprocess.Popen(words, cwd=tmp_path, stdin=pipe, stdout=pipe, text=True) as process:
            while isinstance(asked := json.loads(process.stdout.readline()), str):
                print(json.dumps(exchange(asked)), file=process.stdin, flush=True)
        return asked

    return evaluate


def test_it_upgrades_release_1_and_keeps_the_saves_and_another_main_py(evaluate, board):
    board.put(RELEASE_1 | ON_BOARD | {"main.py": b"blink()"})
    outcome, said = evaluate(f"drive(jobs.flash({NEW}, None, said.append, max))")
    assert outcome == "None"
    assert board.files == NEW | ON_BOARD | {"main_before_pocketdeck.py": b"blink()"}
    assert said[-1] == "Verified every file, and removed 7 stale files."


@pytest.mark.parametrize(
    ("traits", "words"),
    [
        ({"version": (1, 24, 0)}, "MicroPython 1.24.0 is too old"),
        ({"free_blocks": 1}, "there is no space"),
        ({"machine": "Raspberry Pi Pico 2 W with RP2350"}, "no radio"),
    ],
)
def test_it_refuses_an_unsuitable_board(evaluate, board, traits, words):
    vars(board).update(traits)
    outcome, _ = evaluate(f"drive(jobs.flash({NEW}, 'no radio', said.append, max))")
    assert outcome.startswith("UserError: " + words)


def test_it_backs_up_checks_and_restores(evaluate, board, tmp_path):
    board.put(ON_BOARD | {"saves/settings/a": b"garbled"})
    saves = "backup.saves_in(backup.members_of(drive(jobs.read_saves())))"
    assert evaluate(f"sorted({saves}.items())")[0] == repr(sorted(SAVES.items()))

    (tmp_path / "saves.zip").write_bytes(pack({"set-records/b": encode(1, [5])}))
    with zipfile.ZipFile(tmp_path / "saves.zip") as archive:
        members = {"top\\" + name: archive.read(name) for name in archive.namelist()}
    keep = "lambda members: said.extend(sorted(members))"
    _, kept = evaluate(f"drive(jobs.restore(backup.saves_in({members}), {keep}))")
    assert "saves/set-records/a" in kept
    assert board.files == {"saves/set-records/b": encode(1, [5]), "saves/settings/a": b"garbled"}


@pytest.mark.parametrize("manifest", [b"[" * 5000, b"\xff{", b"[]", b'{"format": 1}'])
def test_it_refuses_a_damaged_list_of_saves(evaluate, manifest):
    outcome, _ = evaluate(f"backup.saves_in({ {'pocketdeck-backup.json': manifest} })")
    assert outcome.startswith("BackupError: has a damaged pocketdeck-backup.json")
