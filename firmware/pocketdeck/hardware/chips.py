"""All that the drivers must know about each chip."""


class Chip:
    def __init__(
        self,
        name: str,
        *,
        spi_pages: tuple[int, int],
        spi_requests: tuple[int, int],
        watchdog_page: int,
        heap_end: int,
        oldest_micropython: tuple[int, int],
    ) -> None:
        self.name = name  # As MicroPython's name for the machine ends.
        self.spi_pages = spi_pages  # Each SPI block's address, in pages of 4 KB.
        self.spi_requests = spi_requests  # Each block's DMA request for more bytes to send.
        self.watchdog_page = watchdog_page
        self.heap_end = heap_end
        self.oldest_micropython = oldest_micropython


CHIPS = (
    Chip(
        "RP2040",
        spi_pages=(0x4003C, 0x40040),
        spi_requests=(16, 18),
        watchdog_page=0x40058,
        heap_end=0x20040000,
        oldest_micropython=(1, 25),
    ),
    Chip(
        "RP2350",
        spi_pages=(0x40080, 0x40088),
        spi_requests=(24, 26),
        watchdog_page=0x400D8,
        heap_end=0x2007F000,
        oldest_micropython=(1, 26),  # Before that, `DMA.pack_ctrl` lays out an RP2040's bits.
    ),
)


def chip_of(machine: str) -> "Chip | None":
    """`machine` is like "Raspberry Pi Pico2 with RP2350". The RISC-V build is not a match."""
    for chip in CHIPS:
        if machine.endswith(chip.name):
            return chip
    return None


def has_radio(machine: str) -> bool:
    return " W " in machine
