"""rp2040py's chip, made to stop where the real one would fault, and to show its stack."""

from typing import Any

from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

STACK_BYTES = 8192
STACK_LIMIT = STACK_BYTES - 256  # Past this, MicroPython raises RuntimeError.

_RAM, _RAM_END = 0x20000000, 0x20042000  # The stack is at the very end.
_UNTOUCHED = b"\xa5"
_FAULTS = ("not 32 bit aligned", "invalid memory address", "undefined address")
_LONGEST_INTERRUPT = 100_000  # Instructions.

_Chip: Any = RP2040


class HardFaultError(Exception):
    pass


class _FaultLogger(ConsoleLogger):
    """rp2040py only logs an unaligned word read, and an access to an address with nothing there."""

    def warning(self, component_name: str, message: str) -> None:
        if component_name == "RP2040" and any(fault in message for fault in _FAULTS):
            raise HardFaultError(message)


class WatchedChip(_Chip):  # type: ignore[misc]
    """Has the checks that cost no time."""

    def __init__(self) -> None:
        super().__init__()
        self.logger = _FaultLogger(LogLevel.ERROR, throw_on_error=False)
        self._stack = self.sram[_RAM_END - _RAM - STACK_BYTES : _RAM_END - _RAM]
        self._stack[:] = _UNTOUCHED * STACK_BYTES

    def stack_peak(self) -> int:
        return len(bytes(self._stack).lstrip(_UNTOUCHED))

    def set_stack_peak(self, peak: int) -> None:
        """Forget whatever went deeper than this, and has returned since."""
        unused = STACK_BYTES - max(peak, _RAM_END - int(self.core.sp))
        self._stack[:unused] = _UNTOUCHED * unused

    def take_interrupt(self) -> int:
        """Step through an interrupt that was just raised, and return the stack that it took."""
        core = self.core
        before = lowest = int(core.sp)
        has_begun = False
        for _ in range(_LONGEST_INTERRUPT):
            core.execute_instruction()
            if core.ipsr:
                has_begun, lowest = True, min(lowest, core.sp)
            elif has_begun:
                return before - lowest
        raise TimeoutError("no interrupt began and ended")


class StrictChip(WatchedChip):
    """Also checks the accesses that rp2040py passes in silence, which about halves its speed.

    These run for every instruction, so each is handed its parent, which is quicker than `super()`.
    """

    def read_uint16(self, address: int, parent: Any = _Chip.read_uint16) -> Any:
        if address & 1:
            raise HardFaultError(f"read from address {address:x}, which is not 16 bit aligned")
        return parent(self, address)

    def write_uint16(self, address: int, value: int, parent: Any = _Chip.write_uint16) -> None:
        if address & 1:
            raise HardFaultError(f"write to address {address:x}, which is not 16 bit aligned")
        parent(self, address, value)

    def write_uint32(self, address: int, value: int, parent: Any = _Chip.write_uint32) -> None:
        if address & 3:
            raise HardFaultError(f"write to address {address:x}, which is not 32 bit aligned")
        parent(self, address, value)
