"""What a translated rescue screen must look like, drawn apart from the board's own code."""

from PIL import Image

from pocketdeck.graphics.atlas import LARGE
from pocketdeck_host.assets.letters import letter
from pocketdeck_host.assets.rescue_type import lines_of
from pocketdeck_host.languages.library import Library
from pocketdeck_host.languages.messages import rescue_messages
from pocketdeck_host.sources.package import package_files

_LIBRARY = Library(package_files())
_LINE = 24


def shows_rescue(picture, key, code):
    (text,) = _LIBRARY.translation(code).words[rescue_messages()[key]]
    lines = lines_of(text)
    assert " ".join(lines) == text
    wanted = Image.new("RGB", picture.size)
    for number, line in enumerate(lines):
        sprites = [letter(each, LARGE) for each in line]
        widths = [max(each.advance, each.left + each.mask.width) for each in sprites]
        x, y = (picture.width - sum(widths)) // 2, (picture.height - _LINE * len(lines)) // 2
        assert x > 0
        assert y > 0
        for sprite, width in zip(sprites, widths, strict=True):
            ink = sprite.mask.point(lambda grey: 255 * (grey >= 128))
            wanted.paste("white", (x + sprite.left, y + number * _LINE + sprite.top), ink)
            x += width
    return picture.tobytes() == wanted.tobytes()
