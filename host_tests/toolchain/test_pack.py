"""The pack and its loader, on MicroPython's Unix port."""

import json
import subprocess

import pytest

from pocketdeck_host.boards.files import load_board
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.places import START_UP
from pocketdeck_host.toolchain.build import build, write_tree
from pocketdeck_host.toolchain.compiler import BYTECODE, compile_module, compiled_package
from pocketdeck_host.toolchain.pack import CHECKER, make_pack, mounted_path
from support.unix import has_viper

PACK = "pocketdeck.pack"
MOUNT = "import gc, json, sys, pocketdeck_loader\npocketdeck_loader.mount()\n"
ART = bytes(range(256)) * 17
# A stand-in for the rescue screen, and then main.py as the board would run it.
POWER_ON = """
import json, sys
class rescue:
    explain = lambda board, problem: print(json.dumps(str(problem)))
sys.modules.update({"pocketdeck_rescue": rescue})
exec(open("main.py").read())
"""


@pytest.fixture
def native(unix_port):
    """Where viper cannot run, as on 64-bit Arm, the loader passes over another chip's check."""
    return "x64" if has_viper(unix_port) else "xtensa"


@pytest.fixture
def checked(native):
    if native != "x64":
        pytest.skip("the pack's check is in viper, which this MicroPython cannot run")


@pytest.fixture
def run(unix_port, native, tmp_path):
    write_tree(build(load_board("picopad"), native), tmp_path)

    def run(program):
        words = [unix_port, "-c", program]
        result = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert (result.returncode, result.stderr) == (0, ""), result.stdout
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


@pytest.fixture
def install(native, tmp_path):
    """Replaces the pack with a small one, whose `start.run` has this body."""

    def install(body, architecture=native):
        sources = {
            "pocketdeck/__init__": "VERSION = 2",
            "pocketdeck/start": f"def run():\n    {body}",
            "pocketdeck/games/mine/rules": "def divide():\n\n    return 1 // 0",
            "pocketdeck_board": "REPL_PIN = 6",
        }
        checker = compile_module(
            (START_UP / "pocketdeck_check.py").read_bytes(), "check.py", architecture
        )
        files = {"pocketdeck/games/mine/art.bin": ART, CHECKER: checker}
        for name, text in sources.items():
            files[name + ".mpy"] = compile_module(text.encode(), name + ".py", BYTECODE)
        (tmp_path / PACK).write_bytes(make_pack(files))
        return files

    return install


def test_the_game_is_at_most_eight_files_and_none_in_a_folder():
    files = build(load_board("picopad"))
    assert len(files) <= 8
    assert not any("/" in name for name in files)


@pytest.mark.parametrize("first", ["", "pocketdeck_loader.spare_memory()\n"])
def test_every_file_of_the_game_reads_back_whole(run, native, first):
    files = compiled_package(native)
    paths = ["/pd" + mounted_path(name) for name in files]
    program = f"for path in {paths}: print(json.dumps(open(path, 'rb').read().hex()))"
    assert run(MOUNT + first + program) == [data.hex() for data in files.values()]


def test_an_index_that_is_left_on_flash_frees_its_room(run):
    program = """
gc.collect()
before = gc.mem_alloc()
pocketdeck_loader.spare_memory()
gc.collect()
print(before - gc.mem_alloc())
"""
    assert run(MOUNT + program)[0] > 2000


@pytest.mark.parametrize("first", ["", "pocketdeck_loader.spare_memory()\n"])
def test_no_file_is_found_that_is_not_there_whatever_its_key(run, first):
    program = """
for number in range(3000):
    try:
        print(json.dumps(open("/pd/%d.bin" % number, "rb").read(1).hex()))
    except OSError:
        pass
print(number)
"""
    assert run(MOUNT + first + program) == [2999]


def test_a_module_can_be_unloaded_and_imported_again_and_a_missing_one_cannot(run, install):
    install("pass")
    program = """
for _ in range(3):
    import pocketdeck.games.mine.rules as rules
    print(json.dumps(hasattr(rules, "used")))
    rules.used = True
    del sys.modules[rules.__name__]
try:
    import pocketdeck.games.yours
except ImportError as error:
    print(json.dumps(str(error)))
"""
    assert run(MOUNT + program) == [False] * 3 + ["no module named 'pocketdeck.games.yours'"]


@pytest.mark.parametrize("first", ["", "pocketdeck_loader.spare_memory()\n"])
@pytest.mark.parametrize("error", ["KeyboardInterrupt", "MemoryError"])
def test_an_error_during_an_import_is_never_taken_for_a_missing_module(run, install, first, error):
    install("pass")
    program = f"""
from binascii import crc32
def failing(path):
    global searches_left
    searches_left -= 1
    if searches_left == -1:
        raise {error}
    return crc32(path)
pocketdeck_loader.crc32 = failing
for searches_left in range(3):
    try:
        import pocketdeck.start
        print(json.dumps("imported"))
    except BaseException as error:
        print(json.dumps(type(error).__name__))
import pocketdeck.start
"""
    assert run(MOUNT + first + program) == [error] * 3


def test_a_traceback_names_the_real_file_and_line(run, install):
    install("pass")
    program = """
import io
from pocketdeck.games.mine.rules import divide
try:
    divide()
except Exception as error:
    text = io.StringIO()
    sys.print_exception(error, text)
    print(json.dumps(text.getvalue()))
"""
    assert 'File "pocketdeck/games/mine/rules.py", line 3, in divide' in run(MOUNT + program)[0]


def test_data_files_seek_and_end_as_real_ones_do_even_two_at_once(run, install, tmp_path):
    install("pass")
    (tmp_path / "art.bin").write_bytes(ART)
    program = """
from pocketdeck.games.mine import rules
for path in (rules.__file__.replace("rules.mpy", "art.bin"), "art.bin"):
    buffer = bytearray(8)
    with open(path, "rb") as one, open(path, "rb") as other:
        seen = [one.read(3), other.seek(700), other.read(2), one.read(2), one.seek(2, 1)]
        seen += [one.readinto(buffer), bytes(buffer), one.tell(), other.seek(-3, 2)]
        seen += [other.readinto(buffer), bytes(buffer), other.read(1), len(one.read())]
        seen += [one.seek(9999), one.read()]
    print(json.dumps(repr(seen)))
"""
    packed, real = run(MOUNT + program)
    assert packed == real


def test_the_bank_of_deals_is_never_copied_into_the_heap(run):
    program = """
from pocketdeck.solitaire.bank import Bank
bank = Bank("/pd/games/pyramid/bank.bin", 2)
gc.collect()
gc.disable()
before = gc.mem_alloc()
deal = bank.deal_at(2, 5)
print(json.dumps([gc.mem_alloc() - before, open(bank.path, "rb").seek(0, 2)]))
"""
    ((allocated, size),) = run(MOUNT + program)
    assert allocated < size / 4


def test_an_import_leaves_no_copy_of_the_module_to_break_up_the_heap(run, install, tmp_path):
    files = install("; ".join(["run()"] * 4000))
    program = """
gc.collect()
gc.disable()
import pocketdeck.start
with_garbage = gc.mem_alloc()
gc.collect()
print(with_garbage - gc.mem_alloc())
"""
    assert run(MOUNT + program)[0] < len(files["pocketdeck/start.mpy"]) / 4


def test_any_flipped_byte_or_cut_is_caught_at_power_on(run, install, checked):
    install("pass")
    program = """
import io, json, sys, vfs, pocketdeck_loader
def outcome(data):
    pocketdeck_loader.open = lambda *_: io.BytesIO(data)
    sys.modules.clear()
    try:
        pocketdeck_loader.mount()
        return "sound"
    except SystemExit as reason:
        return str(reason)
    finally:
        if any(point == "/pd" for _, point in vfs.mount()):
            vfs.umount("/pd")
sound = open("pocketdeck.pack", "rb").read()
def flipped(at):
    return sound[:at] + bytes([sound[at] ^ 1 << at % 7 + at % 2]) + sound[at + 1 :]
flips = {outcome(flipped(at)) for at in range(len(sound))}
cuts = {outcome(sound[:at]) for at in range(len(sound))}
print(json.dumps([outcome(sound), list(flips), list(cuts), outcome(sound + bytes(16))]))
"""
    assert run(program) == [["sound", ["damaged"], ["damaged"], "damaged"]]


def test_a_chip_that_cannot_run_the_check_gets_as_far_as_the_games_own_refusal(run, install):
    install("raise RuntimeError('riscv')", architecture="xtensa")
    assert run(POWER_ON) == ["riscv"]


def test_main_can_be_run_again_without_a_reset(run, install):
    install("raise ValueError('played')")
    assert run(POWER_ON * 2) == ["played"] * 2


def test_a_damaged_or_missing_pack_gets_the_rescue_screen(run, tmp_path, checked):
    pack = bytearray((tmp_path / PACK).read_bytes())
    pack[len(pack) // 2] ^= 0x10
    (tmp_path / PACK).write_bytes(pack)
    assert run(POWER_ON) == ["damaged"]
    (tmp_path / PACK).unlink()
    assert run(POWER_ON) == ["incomplete"]


def test_two_names_with_one_key_are_refused():
    with pytest.raises(UserError, match="cannot tell /buckeroo from another file"):
        make_pack({"plumless": b"1", "buckeroo": b"2"})
