"""What `--language` asks for: one of ours by its code, or a translator's own file."""

from pathlib import Path

from pocketdeck.language import ENGLISH
from pocketdeck_host.files.textfiles import read_text
from pocketdeck_host.languages.library import FOLDER, Library
from pocketdeck_host.languages.translation import (
    LARGEST_BYTES,
    code_from,
    names_of,
    read_translation,
)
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
        if is_named or code == code_from(word.partition(".UTF")[0]).partition("_")[0]:
            return code, {}
    if not (Path(word).suffix or Path(word).is_file()):
        raise UserError(f"{quoted(word)} is not a language; use {either([*codes, 'a .po file'])}")
    text = read_text(word, LARGEST_BYTES)
    code = read_translation(text, word).code
    return code, {f"{FOLDER}{code}.po": text.encode()}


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
