"""The site's languages. Each is fetched by itself, so the first screen waits only for its own."""

import json

from pocketdeck.language import ENGLISH, path_of
from pocketdeck_host.languages.library import Library
from pocketdeck_host.languages.messages import messages_in
from pocketdeck_host.languages.template import page_files
from pocketdeck_host.sources.package import Files

_TO_FILL = b"const WATCH_WORDS = {};"


class SiteLanguages:
    def __init__(self, package: Files) -> None:
        self._library = Library(package)
        self.codes, self.first = self._library.codes, self._library.first

    def take_from(self, python: Files) -> Files:
        """Moves the handheld's files out of `python`, and adds the page's own words."""
        files = {
            f"words/{code}.json": _json(self._words(code, page_files())) for code in self.codes
        }
        for code in set(self.codes) - {ENGLISH}:
            files[f"words/{code}.bin"] = python.pop("pocketdeck/" + path_of(code))
        return files

    def filled(self, watch: bytes) -> bytes:
        """watch.js speaks when nothing else has loaded, so it carries its own words."""
        words = {code: self._words(code, {"watch.js": watch}) for code in self.codes}
        return watch.replace(_TO_FILL, _TO_FILL.replace(b"{}", json.dumps(words).encode()))

    def _words(self, code: str, files: Files) -> dict[str, str]:
        known = self._library.translation(code).words
        wanted = [each.forms[0] for path in files for each in messages_in(path, files[path])]
        return {english: known[english][0] for english in wanted if english in known}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()
