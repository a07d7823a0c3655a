"""The shared installer, as files for a MicroPython that runs it somewhere else, as in a page."""

from pocketdeck_host.install.shared.remote import ON_BOARD
from pocketdeck_host.sources.package import Files
from pocketdeck_host.sources.places import HOST
from pocketdeck_host.toolchain.compiler import BYTECODE, compile_module


def shared_files() -> Files:
    """They import the firmware's package too, which `compiled_package` gives."""
    files = {}
    for source in (
        *(HOST / "portable" / name for name in ("errors.py", "file_names.py", "seal.py")),
        *sorted((HOST / "install" / "shared").glob("[!_]*.py")),
    ):
        name = source.relative_to(HOST.parent).as_posix()
        if source.name == ON_BOARD:  # The board is sent its text.
            files[name] = source.read_bytes()
        else:
            files[name.removesuffix(".py") + ".mpy"] = compile_module(
                source.read_bytes(), name, BYTECODE
            )
    return files
