"""The heap and the stack on the emulated chip, in a heap as small as a Pico W's."""

from collections.abc import Iterable
from typing import NamedTuple

from pocketdeck_host.bench import visit
from pocketdeck_host.bench.inside import compiled_program
from pocketdeck_host.bench.rig import SCRATCH, Figures, Rig
from pocketdeck_host.emulation.handheld import EmulatedHandheld
from pocketdeck_host.emulation.strict_chip import STACK_LIMIT
from pocketdeck_host.replaying.replay import screenshot
from pocketdeck_host.sources.package import Files

COPIES = 6

_PROBE = b"import pocketdeck_loader\npocketdeck_loader.mount()\nimport program\n"
_FREE, _IN_ONE_PIECE = SCRATCH, SCRATCH + 4  # As in on_chip/heap.py.
_LONGEST_THOUGHT_MS = 8000  # It rests again only when it has worked out a win to watch.


class Sample(NamedTuple):
    line: str
    free: int
    in_one_piece: int


def memory(rig: Rig, script: str = visit.VISIT) -> Figures:
    laptop = visit.twin(rig.board, language=rig.language)
    if not rig.board.can_see_usb(rig.micropython.is_pico_w):
        laptop.player.device.battery.usb = False
        laptop.do("wait 5000")  # Until the gauge has looked again.
    handheld, samples = sampled(rig, visit.steps(laptop, script))
    if handheld.panel.picture() != screenshot(laptop.player):
        raise RuntimeError("the emulated chip did not end the visit where the laptop did")
    return {
        "free": min(each.free for each in samples) / 1024,
        "one piece": min(each.in_one_piece for each in samples) / 1024,
        "stack": STACK_LIMIT - handheld.stack_peak() - handheld.key_stack(),
    }


def memory_with_more_games(rig: Rig) -> Figures:
    package, steps = visit.with_copies_of_golf(COPIES, rig.board.scene_width)
    handheld, samples = sampled(rig, steps, package)
    saved = {name.split("/")[1] for name in handheld.files(rig.micropython) if "/" in name}
    played = {f"golf{number}-game" for number in range(2, COPIES + 2)} | {"pyramid-records"}
    if "crash" in saved or not played <= saved:
        raise RuntimeError("the emulated chip did not play every game of the visit")
    return {"free with more games": min(each.free for each in samples) / 1024}


def sampled(
    rig: Rig, steps: Iterable[visit.Step], package: Files | None = None
) -> tuple[EmulatedHandheld, list[Sample]]:
    files = {"boot.py": rig.ballast() + _PROBE, "program.mpy": compiled_program("heap")}
    handheld, samples = rig.switch_on(visit.heavy_saves() | files, package), []
    handheld.boot()
    for line, key, ms in steps:
        if key:
            handheld.press(key, max(ms, 30), 30)
        for _ in range(1 if key else -(-ms // visit.SAMPLE_MS)):
            handheld.run(0 if key else visit.SAMPLE_MS)
            samples.append(Sample(line, *_sample(handheld)))
    return handheld, samples


def _sample(handheld: EmulatedHandheld) -> tuple[int, int]:
    """It comes at the next rest, and so after whatever a key has set going."""
    chip = handheld.chip
    chip.write_uint32(_FREE, 0)
    handheld.run_until(lambda: chip.read_uint32(_FREE), _LONGEST_THOUGHT_MS, 5)
    return chip.read_uint32(_FREE), chip.read_uint32(_IN_ONE_PIECE)
