"""Where the firmware and the board files are: in a checkout, or bundled in an installed wheel."""

from pathlib import Path

import pocketdeck

PACKAGE = Path(pocketdeck.__file__).resolve().parent
HOST = Path(__file__).resolve().parents[1]
FONT = HOST / "assets" / "font" / "Inter-SemiBold.otf"

_IS_CHECKOUT = (PACKAGE.parent / "pocketdeck_rescue.py").is_file()
START_UP = PACKAGE.parent if _IS_CHECKOUT else HOST / "bundled" / "firmware"
DOCS = PACKAGE.parents[1] / "docs" if _IS_CHECKOUT else HOST / "bundled" / "docs"
BOARDS = PACKAGE.parents[1] / "boards" if _IS_CHECKOUT else HOST / "bundled" / "boards"


def host_modules_for_micropython() -> dict[str, bytes]:
    """The host's own modules that run beside the compiled firmware, in a page or in a test."""
    folders = ("portable", "install/shared", "web/in_browser")
    paths = [path for folder in folders for path in (HOST / folder).glob("*.py")]
    return {path.relative_to(HOST).as_posix(): path.read_bytes() for path in paths}


def spoken_on_a_laptop() -> dict[str, bytes]:
    """The host's own modules that have messages for a player."""
    return {"portable/links.py": (HOST / "portable" / "links.py").read_bytes()}
