"""What `--language` asks for: one of ours by its code, or a translator's own file."""

import re
from pathlib import Path

from pocketdeck.language import ENGLISH
from pocketdeck_host.languages.codes import code_from, language_of, names_of
from pocketdeck_host.languages.library import FOLDER, Library
from pocketdeck_host.languages.translation import po_text, read_translation
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.script_words import either
from pocketdeck_host.portable.typed import quoted
from pocketdeck_host.sources.package import Files, package_files


def chosen(word: str | None) -> tuple[str, Files]:
    """The code, or "" if there is no word, and the files that it adds to the package."""
    if word is None:
        return "", {}
    codes = Library(package_files()).codes
    for code in codes:
        is_named = word.strip().casefold() in map(str.casefold, names_of(code))
        if is_named or (code == language_of(code_from(word)) and not _names_a_file(word)):
            return code, {}
    if not (Path(word).suffix or Path(word).is_file()):
        raise UserError(f"{quoted(word)} is not a language; use {either([*codes, 'a .po file'])}")
    text = po_text(word)
    code = read_translation(text, word).code
    return code, {f"{FOLDER}{code}.po": text.encode()}


def _names_a_file(word: str) -> bool:
    """A locale can have a full stop too, as in de_DE.UTF-8."""
    return "." in word and not re.fullmatch(r"[^.]+\.(utf|iso)[-\d]+(@\w+)?", word.strip().lower())


def with_language(package: Files | None, word: str | None) -> Files | None:
    """None stands for our own sources alone."""
    code, files = chosen(word)
    if code in ("", ENGLISH) and not files:
        return package
    package = (package or package_files()) | files
    package["pocketdeck/__init__.py"] += f"FIRST_LANGUAGE = {code!r}\n".encode()
    return package


def from_their_own_files(package: Files) -> list[str]:
    """The English names of the languages that a translator's file has added or replaced."""
    ours = package_files()
    paths = [
        path for path in package if path.startswith(FOLDER) and package[path] != ours.get(path)
    ]
    return [names_of(Path(path).stem)[0] for path in paths]
