"""Runs on the board for `pocketdeck doctor`, after `shared/on_board.py`. It writes nothing."""

# mypy: disable-error-code="attr-defined, import-not-found, import-untyped"
import gc
import sys
import time

import machine

_DRAWS = 5


class _NoSaves:
    def read(self, *_: object) -> None:
        return None

    write = remove = read

    def names(self) -> "list[str]":
        return []


def installed_release() -> "str | None":
    """None if the loader finds the pack damaged, or is damaged itself."""
    try:
        import pocketdeck_loader

        pocketdeck_loader.mount()
    except (Exception, SystemExit):
        return None
    from pocketdeck import VERSION

    return VERSION


def b_is_down() -> bool:
    import pocketdeck_board as board

    pin, is_high = machine.Pin, board.BUTTONS_ACTIVE_HIGH
    button = pin(board.REPL_PIN, pin.IN, pin.PULL_DOWN if is_high else pin.PULL_UP)
    time.sleep_ms(1)
    return bool(button.value() == is_high)


def measure() -> "dict[str, object]":
    sys.path[:] = [".frozen"]
    import pocketdeck_board as board

    from pocketdeck.games import GAMES
    from pocketdeck.hardware.assemble import assemble

    handheld = assemble(board)  # Before the shell takes its room, as at start-up.
    try:
        from pocketdeck.shell.loop import Shell

        handheld.storage = _NoSaves()  # type: ignore[assignment]
        shell = Shell(handheld, GAMES)  # type: ignore[arg-type, unused-ignore]
        times = []
        for _ in range(_DRAWS):
            handheld.system.collect()  # As the shell does before each new screen.
            shell.redraw()
            began = time.ticks_us()
            shell.draw()
            handheld.display.finish()
            times.append(time.ticks_diff(time.ticks_us(), began))
    finally:
        handheld.release()
    gc.collect()
    return {
        "draws_us": times,
        "size": (board.WIDTH, board.HEIGHT),
        "spi_hz": board.SPI_HZ,
        "clock_hz": machine.freq(),
        "free_heap": gc.mem_free(),
    }
