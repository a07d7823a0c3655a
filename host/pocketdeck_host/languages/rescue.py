"""The rescue screen's translations. They lie outside the pack, since that may be what is wrong."""

import json
import zlib

from pocketdeck_host.assets.rescue_type import columns, lines_of
from pocketdeck_host.languages.library import Library
from pocketdeck_host.languages.messages import rescue_messages

_WINDOW_BITS = 12  # Unpacking needs this window in one piece, and the heap may be full.


def rescue_words(package: dict[str, bytes]) -> bytes:
    """docs/languages.md gives the format."""
    library, messages = Library(package), rescue_messages().items()
    words = {}
    for code in library.codes:
        known = library.translation(code).words
        words[code] = {key: lines_of(known[one][0]) for key, one in messages if one in known}
    used = {each for own in words.values() for lines in own.values() for each in "".join(lines)}
    letters = {each: "".join(map("{:06x}".format, columns(each))) for each in sorted(used)}
    text = json.dumps([library.first, words, letters], ensure_ascii=False, separators=(",", ":"))
    packer = zlib.compressobj(9, wbits=_WINDOW_BITS)
    return packer.compress(text.encode()) + packer.flush()
