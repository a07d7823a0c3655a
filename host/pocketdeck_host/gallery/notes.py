"""The template's notes, which tell a translator where a short message shows and in what room."""

import re
from itertools import chain

import polib

from pocketdeck_host.gallery.survey import LABEL, LINE, REMARK, WIDTHS, Sighting, survey
from pocketdeck_host.languages.meanings import meanings_of
from pocketdeck_host.languages.template import add_note

LONGEST_SHORT_MESSAGE = 32
_LETTER = 8  # Pixels, for an average one.
_BADGE = 22  # That of a button, with the gaps on either side.
_MOST_SCREENS = 4


def with_notes(template: polib.POFile) -> polib.POFile:
    surveys = {width: survey(width) for width in WIDTHS}
    known = {form for entry in template for form in (entry.msgid, entry.msgid_plural)}
    twins = {entry.msgid for entry in template if entry.msgctxt == "menu row"}
    for entry in template:
        for note in meanings_of(entry):
            add_note(entry, note)
        if len(entry.msgid) > LONGEST_SHORT_MESSAGE or not _is_drawn(entry):
            continue
        for width, sightings in surveys.items():
            seen = [each for each in sightings if _shows(entry, each.words, known)]
            if entry.msgid in twins:
                seen = [each for each in seen if (each.kind == LABEL) != bool(entry.msgctxt)]
            for note in _notes(seen, width):
                add_note(entry, note)
            if seen:  # The narrowest screen that it shows on has the least room.
                break
    return template


def _is_drawn(entry: polib.POEntry) -> bool:
    places = [path for path, _ in entry.occurrences]
    return not places or any(not re.search("^page/|^portable/|laptop/", path) for path in places)


def _shows(entry: polib.POEntry, words: str, known: set[str]) -> bool:
    forms = [form for form in (entry.msgid, entry.msgid_plural) if form]
    if words in known:
        return words in forms
    lines = chain.from_iterable(form.split("\n") for form in forms)
    return any(re.fullmatch(re.sub(r"\\{\w+\\}", ".+", re.escape(line)), words) for line in lines)


def _notes(seen: list[Sighting], width: int) -> list[str]:
    labels, lines = ([each for each in seen if each.kind == kind] for kind in (LABEL, LINE))
    notes = []
    if labels:
        count = max(len(each.neighbours) for each in labels)
        shared = f"{count} labels share" if count > 1 else "it has"
        letters = (width - count * _BADGE) // _LETTER
        notes.append(
            f"A button's label on {_screens(labels)}, where {shared} about {letters} letters."
        )
    if lines:
        letters = min(each.room for each in lines) // _LETTER
        notes.append(f"On {_screens(lines)}, in a line of about {letters} letters.")
    if any(each.kind == REMARK for each in seen):
        notes.append(f"A remark at the foot. Past {width // _LETTER} letters it takes two lines.")
    return notes


def _screens(seen: list[Sighting]) -> str:
    names = list(dict.fromkeys(each.screen for each in seen))
    more = " and others" if names[_MOST_SCREENS:] else ""
    return f"the screen{'s' * (len(names) > 1)} {', '.join(names[:_MOST_SCREENS])}{more}"
