"""The template that a translator starts from, and the merging of it into each .po file."""

import polib

from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck_host.languages.messages import Message, messages_in, rescue_messages
from pocketdeck_host.languages.translation import parsed, read_translation
from pocketdeck_host.portable.file_names import RESCUE
from pocketdeck_host.sources.package import Files, package_files
from pocketdeck_host.sources.places import HOST, spoken_on_a_laptop

TEMPLATE = "pocketdeck.pot"
_SITE = HOST / "web" / "site"
_HEADLINE_NOTE = "In large type, with room for about 20 letters."
_WIDTH = 100


def page_files() -> Files:
    paths = [_SITE / "index.html", *sorted(_SITE.rglob("*.js"))]
    return {"page/" + path.relative_to(_SITE).as_posix(): path.read_bytes() for path in paths}


def our_template() -> polib.POFile:
    titles = [title for _, title in GAMES[:BUILT_IN]]
    files = package_files() | spoken_on_a_laptop() | page_files()
    rescue = [(RESCUE, Message((words,))) for words in rescue_messages().values()]
    return _catalogue("Pocketdeck", _found(titles, files) + rescue)


def template(title: str, files: Files) -> polib.POFile:
    """For a maker's game."""
    return _catalogue(title, _found([title], files))


def add_note(entry: polib.POEntry, note: str) -> None:
    if note not in entry.comment:
        entry.comment = f"{entry.comment}\n{note}".strip()


def merged(text: str, path: str, source: polib.POFile) -> bytes:
    """In the template's order, with a blank form for each plural that is new."""
    catalogue, forms = parsed(text.split("\n"), path), read_translation(text, path).forms
    catalogue.merge(source)
    order = {entry.msgid_with_context: at for at, entry in enumerate(source)}
    catalogue.sort(key=lambda entry: order.get(entry.msgid_with_context, len(order)))
    for entry in catalogue:
        if entry.msgid_plural:
            blanks = dict.fromkeys(range(max(forms) + 1), "")
            own = entry.msgstr_plural.items()
            entry.msgstr_plural = blanks | {number: form for number, form in own if form}
    return written(catalogue)


def written(catalogue: polib.POFile) -> bytes:
    catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    catalogue.wrapwidth = _WIDTH
    return str(catalogue).encode()


def _found(titles: list[str], files: Files) -> list[tuple[str, Message]]:
    found = [("", Message((title,), ("The name of a game.",))) for title in titles]
    for path, source in files.items():
        found += [(path.removeprefix("pocketdeck/"), each) for each in messages_in(path, source)]
    return found


def _catalogue(project: str, found: list[tuple[str, Message]]) -> polib.POFile:
    entries: dict[str, polib.POEntry] = {}
    for path, message in found:
        entry = entries.setdefault(
            message.name, polib.POEntry(msgid=message.forms[0], msgctxt=message.context or None)
        )
        if message.forms[1:]:
            entry.msgid_plural, entry.msgstr_plural = message.forms[1], {0: "", 1: ""}
        if path and (path, "") not in entry.occurrences:
            entry.occurrences.append((path, ""))
        if "{" in message.forms[-1]:
            entry.flags = ["python-brace-format"]
        for note in [*message.notes, *[_HEADLINE_NOTE] * message.is_headline]:
            add_note(entry, note)
    catalogue = polib.POFile()
    catalogue.header = f"{project}'s messages."
    catalogue.metadata = {
        "Project-Id-Version": project,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
    }
    catalogue.extend(entries.values())
    return catalogue
