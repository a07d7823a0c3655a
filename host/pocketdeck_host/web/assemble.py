"""Puts the site together.

Only the pages and what must keep its address lie at the top. All the rest is in one folder, named
after a hash of the release, so that no cache can ever mix two releases.
"""

import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path

from pocketdeck import VERSION
from pocketdeck.graphics import shapes
from pocketdeck.shell.keys import NAMES
from pocketdeck_host.portable.file_names import BOARD_FILE
from pocketdeck_host.sources.package import Files, package_files
from pocketdeck_host.sources.places import FONT, HOST
from pocketdeck_host.web.boards import catalogue, ready_files
from pocketdeck_host.web.bundle import python_for, zipped
from pocketdeck_host.web.icon import icon
from pocketdeck_host.web.languages import SiteLanguages
from pocketdeck_host.web.manual import manual_files
from pocketdeck_host.web.packages import borrowed_files

_SOURCES = HOST / "web" / "site"
_CODE = "code/"
_WORKER = "offline.js"
_USB_VENDORS = (0x2E8A, 0xF055, 0x239A)  # Raspberry Pi, MicroPython, and CircuitPython's Adafruit.
_ICON_SIZES = (192, 512)
_SHAPE_WORDS = (
    "LAYERS",
    "RECORD",
    "NEXT",
    "LEFT",
    "TOP",
    "RIGHT",
    "BOTTOM",
    "COLOUR",
    "MASK",
    "EXTRA",
)


def site_files(micropythons: Sequence[Path] = (), package: Files | None = None) -> Files:
    """The drag-and-drop files are too large to keep offline, so they lie outside the release."""
    ready = ready_files(micropythons, package)
    return as_release(unreleased_files(ready, package)) | ready


def unreleased_files(ready: Files, package: Files | None = None) -> Files:
    files = {f"{_CODE}vendor/{name}": data for name, data in borrowed_files().items()}
    files |= {
        path.relative_to(_SOURCES).as_posix(): path.read_bytes()
        for path in _SOURCES.rglob("*.*")
        if path.suffix != ".ts" and not path.name.startswith(".")
    }
    terms = files.pop(_CODE + "vendor/licence.txt"), FONT.with_name("OFL.txt").read_bytes()
    files["licences.txt"] = b"\n\n\n".join([files["licences.txt"], *terms])
    files |= {f"icon-{size}.png": icon(size) for size in _ICON_SIZES}
    python = python_for("play", "backups", "install", package=package)
    languages = SiteLanguages(package or package_files())
    files |= {_CODE + name: data for name, data in languages.take_from(python).items()}
    files["watch.js"] = languages.filled(files["watch.js"])
    files[_CODE + "python.bin"] = zipped(python)
    files |= manual_files()
    boards, unwired, board_files = catalogue(ready, package)
    files |= {_CODE + name: data for name, data in board_files.items()}
    files[_CODE + "built.js"] = _module(
        VERSION=VERSION,
        LANGUAGES=languages.codes,
        FIRST_LANGUAGE=languages.first,
        BOARDS=boards,
        UNWIRED=unwired,
        BOARD_FILE=BOARD_FILE,
        USB_VENDORS=_USB_VENDORS,
        KEYS={name: 1 << bit for bit, name in enumerate(NAMES)},
        SHAPE={word: getattr(shapes, word) for word in _SHAPE_WORDS},
    )
    return files


def as_release(files: Files) -> Files:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    folder = f"release-{digest.hexdigest()[:10]}/"
    site = {
        name.replace(_CODE, folder, 1): (
            re.sub(f'(="|="../){_CODE}'.encode(), rf"\1{folder}".encode(), data)
            if name.endswith(".html")
            else data
        )
        for name, data in sorted(files.items())
    }
    kept_offline = [name for name in site if name != _WORKER]
    heading = f"const RELEASE = {json.dumps(folder)};\nconst FILES = {json.dumps(kept_offline)};\n"
    site[_WORKER] = heading.encode() + site[_WORKER]
    return site


def _module(**values: object) -> bytes:
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "".join(lines).encode()
