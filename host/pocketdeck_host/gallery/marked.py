"""Pictures that say who made them, so that `pocketdeck screens` replaces only its own."""

import io
import os
from pathlib import Path

from PIL import Image, PngImagePlugin

from pocketdeck_host.files.writing import start_of, write_whole
from pocketdeck_host.portable.errors import UserError

_MARK = "Made by pocketdeck screens"
_HEADING_BYTES = 1024  # A GIF's comment follows its palette.


def check_that_it_may_be_replaced(path: Path) -> None:
    if os.path.lexists(path) and _MARK.encode() not in (start_of(path, _HEADING_BYTES) or b""):
        raise UserError(
            f"{path} is not from `pocketdeck screens`; move it, or name another folder for --out"
        )


def save_marked(picture: Image.Image, path: Path, **options: object) -> None:
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_text("Comment", _MARK)
    picture.save(file, path.suffix[1:], pnginfo=notes, comment=_MARK, **options)
    write_whole(path, file.getvalue())
