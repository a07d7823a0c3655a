"""What the Install page knows about each board, and the files that go with it."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.diagram import diagram
from pocketdeck_host.boards.files import shipped_boards
from pocketdeck_host.boards.firmware import firmware_module
from pocketdeck_host.boards.wiring import advice, cautions, is_a_pico, wiring
from pocketdeck_host.install.chips import CHIPS
from pocketdeck_host.install.download import image_url
from pocketdeck_host.install.filesystem import make_image
from pocketdeck_host.install.uf2 import join, read_micropython
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files
from pocketdeck_host.toolchain.build import build, build_around, radio_objection
from pocketdeck_host.web.portrait import portrait


def ready_files(sources: Sequence[Path], package: Files | None = None) -> Files:
    """Each of these MicroPythons joined with the game, for each board that it suits."""
    files: Files = {}
    seen: dict[str, Path] = {}
    for source in sources:
        micropython = read_micropython(source)
        image = micropython.image_name
        if not seen.setdefault(image, source).samefile(source):
            raise UserError(f"{seen[image]} and {source} are both for {image}; leave one out")
        for board in shipped_boards():
            if image in _images_for(board):
                filesystem = make_image(build(board, package=package), micropython.filesystem_size)
                files[_ready_name(board, image)] = join(micropython, filesystem)
    return files


def catalogue(
    ready: Files, package: Files | None = None
) -> tuple[list[dict[str, object]], dict[str, str], Files]:
    """A record for each board, as `Board` in built.d.ts describes; the files of an install that
    takes the board's own wiring; and all the files that these name."""
    files: Files = {}

    def add(data: bytes, suffix: str) -> str:
        name = f"boards/{hashlib.sha256(data).hexdigest()[:12]}{suffix}"  # Boards share some.
        files[name] = data
        return name

    records: list[dict[str, object]] = [
        {
            "name": board.name,
            "title": board.title,
            "advice": " ".join([advice(board), *cautions(board)]),
            "screen": f"{board.width} \N{MULTIPLICATION SIGN} {board.height} pixels",
            "picture": add(portrait(board).encode(), ".svg"),
            "diagram": add(diagram(board).encode(), ".svg"),
            "wiring": wiring(board),
            "files": {
                path: add(data, ".bin") for path, data in build(board, package=package).items()
            },
            "module": firmware_module(board),
            "radioObjection": radio_objection(board),
            "images": [_image_record(board, image, ready) for image in _images_for(board)],
        }
        for board in shipped_boards()
    ]
    unwired = {
        path: add(data, ".bin") for path, data in build_around(None, package=package).items()
    }
    return records, unwired, files


def _images_for(board: Board) -> list[str]:
    chips = CHIPS if is_a_pico(board) else CHIPS[:1]  # A soldered chip is an RP2040.
    kinds = 1 if radio_objection(board) or not is_a_pico(board) else 2
    return [image for chip in chips for image in chip.images[:kinds]]


def _image_record(board: Board, image: str, ready: Files) -> dict[str, str | None]:
    name = _ready_name(board, image)
    return {
        "pico": image.removeprefix("RPI_").replace("2", " 2").replace("_", " ").title(),
        "micropython": image_url(image),
        "ready": name if name in ready else None,
    }


def _ready_name(board: Board, image: str) -> str:
    return f"uf2/pocketdeck-{board.name}-{image}.uf2"
