"""Tells a translator which of their words do not fit, and where."""

import re

from pocketdeck.language import ENGLISH, LANGUAGE
from pocketdeck_host.gallery.survey import COLLISION, LABEL, PARAGRAPH, WIDTHS, Sighting, survey
from pocketdeck_host.sources.package import Files


def misfits(package: Files, language: str) -> list[str]:
    """A sentence for each. What fails on the narrow screen is not told again for the wide one."""
    found: dict[tuple[int, str], tuple[int, list[Sighting]]] = {}
    for width in WIDTHS:
        for each in survey(width, package, language):
            if each.excess > 0:
                words = re.sub(r"\d+", "", str(each.neighbours or each.words))
                its_width, seen = found.setdefault((each.kind, words), (width, []))
                seen += [each] if its_width == width else []
    LANGUAGE.use(ENGLISH, None)
    return [_sentence(width, seen) for width, seen in found.values()]


def _sentence(width: int, seen: list[Sighting]) -> str:
    first, excess = seen[0], max(each.excess for each in seen)
    screens = ", ".join(dict.fromkeys(each.screen for each in seen))
    place = f"on these screens at {width}x240: {screens}"
    if first.kind == LABEL:
        labels = ", ".join(map(repr, first.neighbours))
        return f"the labels {labels} are together {excess} pixels too wide {place}"
    if first.kind == COLLISION:
        return f"{first.words!r} runs into {first.neighbours[1]!r} by {excess} pixels {place}"
    if first.kind == PARAGRAPH:
        return f"the text that begins {first.words!r} is {excess} pixels too tall {place}"
    return f"{first.words!r} is {excess} pixels too wide {place}"
