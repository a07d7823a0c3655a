"""The heap and the stack, through a long visit to every game by way of the buttons."""

from collections.abc import Iterator

from pocketdeck.saving.progress import CHALLENGES, UNHELPED
from pocketdeck.shell.keys import NAMES
from pocketdeck_host.bench import positions
from pocketdeck_host.bench.inside import compiled_program
from pocketdeck_host.bench.rig import Figures, Rig
from pocketdeck_host.emulation.handheld import EmulatedHandheld
from pocketdeck_host.emulation.strict_chip import STACK_LIMIT
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.portable.fakes import FakeDevice, MemoryStorage
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.replay import screenshot

_MAIN = b"from pocketdeck_loader import load_game\nrun = load_game()\nimport program\nrun()\n"
_USED, _FREE = 0x4005800C, 0x40058010  # As in on_chip/heap.py.
_SAMPLE_MS = 400

# The laptop plays this too, to turn it into keys. None of it may depend on a deal by chance.
VISIT = """
choose Continue; choose Resume; press x; wait 700; press a right a right a; press y; choose SET menu
choose Instructions; choose General; press b b; choose Learn; press b; choose High scores; press b
choose Challenges; press a; choose Start a new game; wait 300; press x; wait 700; press b
press b; press x x x x x; wait 2400; choose Next challenge; wait 300; press y; choose SET menu
choose Duel; wait 300; press left a y; choose SET menu; choose Practice; choose Start a new game
wait 300; press x x x y; choose Main menu
choose Pyramid; choose Continue; press y; choose Hint; wait 800; hold y 800; wait 300; press b
pick Kc; wait 2400; press b; choose Pyramid; choose Learn; press b; choose Challenges
press x x left a; wait 300
press x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x y
choose Hint; wait 5000; choose Cancel; press y; choose Watch it being won; wait 500; press b
choose Main menu; choose Settings; choose Hardware check; press a; hold b 800; press b
choose Golf; choose Instructions; press b; choose Continue; press x y; choose Main menu
"""


def memory(rig: Rig) -> Figures:
    handheld, samples = visit(rig)
    used = [each for _, each, _ in samples]
    spare = STACK_LIMIT - handheld.stack_peak() - handheld.key_stack()
    return {"heap": max(used) / 1024, "stack": spare}


def memory_on_a_pico_w(rig: Rig) -> Figures:
    return {"free": min(free for _, _, free in visit(rig)[1]) / 1024}


def visit(rig: Rig) -> tuple[EmulatedHandheld, list[tuple[str, int, int]]]:
    """Returns the handheld, and for each sample its line and the bytes in use and free."""
    saves = positions.as_files(heavy_saves())
    handheld = rig.switch_on(saves | {"main.py": _MAIN, "program.mpy": compiled_program("heap")})
    handheld.boot()
    laptop, samples = twin(rig.board.width, saves), []
    for line, key, ms in steps(laptop):
        if key:
            handheld.press(key, max(ms, 30), 30)
        for _ in range(1 if key else -(-ms // _SAMPLE_MS)):
            handheld.run(0 if key else _SAMPLE_MS)
            samples.append((line, *_sample(handheld)))
    if handheld.panel.picture() != screenshot(laptop.player):
        raise RuntimeError("the emulated chip did not end the visit where the laptop did")
    return handheld, samples


def heavy_saves() -> dict[str, object]:
    won = {"won": [0] + [UNHELPED] * (CHALLENGES - 1), "best": [-123_456] * CHALLENGES}
    sessions = [positions.set_game("arcade", 500), positions.longest_pyramid_game()]
    saves = {each.part: each.dump() for each in (*sessions, positions.golf_game())}
    return saves | {"set-challenges": won, "pyramid-challenges": won}


def twin(width: int, files: dict[str, bytes]) -> Driver:
    storage = MemoryStorage()
    storage.files = {name.removeprefix("saves/"): data for name, data in files.items()}
    return Driver(Player(FakeDevice(width, paint, storage)))


def steps(laptop: Driver) -> Iterator[tuple[str, str, int]]:
    """Each key of the visit with how long it is held, or no key and how long to wait."""
    buttons, keys = laptop.player.device.buttons, []
    push = buttons.push

    def note(key: int) -> None:
        keys.append(NAMES[key.bit_length() - 1])
        push(key)

    buttons.push = note  # type: ignore[method-assign]
    for line in VISIT.strip().replace("; ", "\n").split("\n"):
        laptop.do(line)
        ms = int(line.split()[-1]) if line.startswith(("wait", "hold")) else 0
        yield from [(line, key, ms) for key in keys] or [(line, "", ms)]
        keys.clear()


def _sample(handheld: EmulatedHandheld) -> tuple[int, int]:
    """It comes at the next rest, and so after whatever a key has set going."""
    chip = handheld.chip
    chip.write_uint32(_USED, 0)
    handheld.run_until(lambda: chip.read_uint32(_USED), 2000, 5)
    return chip.read_uint32(_USED), chip.read_uint32(_FREE)
