"""The harness itself, on programs of a few instructions, so these need no MicroPython."""

import struct

import pytest

from pocketdeck_host.emulation.handheld import EmulatedHandheld
from pocketdeck_host.emulation.strict_chip import HardFaultError
from support.wirings import WIRINGS

RAM, RAM_END = 0x20000000, 0x20042000
# Each moves r1 from or to the address in r0.
LDR, LDRH, LDRB, STR, STRH, STRB = 0x6801, 0x8801, 0x7801, 0x6001, 0x8001, 0x7001
LOAD_R0, SPIN = 0x4801, 0xE7FE


def run(instruction, address):
    program = struct.pack("<4HI", LOAD_R0, instruction, SPIN, SPIN, address)
    chip = EmulatedHandheld(WIRINGS["waveshare_lcd_1_3"], program)
    chip.run(0.01)
    return chip


@pytest.mark.parametrize(("instruction", "offset"), [(LDR, 2), (LDRH, 1), (STR, 2), (STRH, 1)])
def test_an_unaligned_access_fails(instruction, offset):
    run(instruction, RAM + 2 * offset)
    with pytest.raises(HardFaultError, match="aligned"):
        run(instruction, RAM + offset)


@pytest.mark.parametrize("instruction", [STR, STRH, STRB, LDR, LDRB])
def test_an_access_beyond_ram_fails(instruction):
    run(instruction, RAM_END - 4)
    with pytest.raises(HardFaultError, match="20042000"):
        run(instruction, RAM_END)


def test_the_stack_peak_is_the_deepest_byte_that_was_written():
    assert run(LDR, RAM).stack_peak() == 0
    assert run(STR, RAM_END - 3000).stack_peak() == 3000
