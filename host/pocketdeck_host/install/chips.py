"""What it takes to put MicroPython on each chip. A board has no use for these facts."""

from dataclasses import dataclass

from pocketdeck.hardware.chips import chip_of


@dataclass(frozen=True)
class Chip:
    name: str
    uf2_family: int
    boot_drive: str
    images: tuple[str, str]  # MicroPython's builds for the plain board, and for the radio one.

    @property
    def oldest_micropython(self) -> tuple[int, int]:
        as_driven = chip_of(self.name)
        assert as_driven
        return as_driven.oldest_micropython


CHIPS = (
    Chip("RP2040", 0xE48BFF56, "RPI-RP2", ("RPI_PICO", "RPI_PICO_W")),
    Chip("RP2350", 0xE48BFF59, "RP2350", ("RPI_PICO2", "RPI_PICO2_W")),
)
