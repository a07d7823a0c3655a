"""The template that a translator starts from, and the merging of it into each .po file."""

import io
from datetime import datetime, timezone

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck_host.languages.messages import messages_in, rescue_messages
from pocketdeck_host.portable.file_names import RESCUE
from pocketdeck_host.sources.package import Files, package_files
from pocketdeck_host.sources.places import HOST, spoken_on_a_laptop

TEMPLATE = "pocketdeck.pot"
_SITE = HOST / "web" / "site"
_HEADLINE_NOTE = "In large type, with room for about 20 letters."
_DATE = datetime(2026, 1, 1, tzinfo=timezone.utc)  # A true one would change every file each time.


def page_files() -> Files:
    paths = [_SITE / "index.html", *sorted(_SITE.rglob("*.js"))]
    return {"page/" + path.relative_to(_SITE).as_posix(): path.read_bytes() for path in paths}


def our_template() -> Catalog:
    titles = [title for _, title in GAMES[:BUILT_IN]]
    catalogue = template(
        "Pocketdeck", titles, package_files() | spoken_on_a_laptop() | page_files()
    )
    for message in rescue_messages().values():
        catalogue.add(message, locations=[(RESCUE, 0)])
    return catalogue


def template(project: str, titles: list[str], files: Files) -> Catalog:
    catalogue = Catalog(
        project=project, version="", creation_date=_DATE, header_comment=f"# {project}'s messages."
    )
    for title in titles:
        catalogue.add(title, auto_comments=["The name of a game."])
    for path, source in files.items():
        for forms, notes, is_headline in messages_in(path, source):
            catalogue.add(
                forms if forms[1:] else forms[0],
                locations=[(path.removeprefix("pocketdeck/"), 0)],
                auto_comments=[*notes, *[_HEADLINE_NOTE] * is_headline],
            )
    return catalogue


def merged(text: str, source: Catalog) -> Catalog:
    catalogue = read_po(io.StringIO(text))
    catalogue.update(source, no_fuzzy_matching=True)
    return catalogue


def written(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False)
    return file.getvalue()
