"""The codes by which gettext names languages, such as `de`, `pt_BR`, `es_419` and `sr@latin`."""

import re
from functools import cache

from babel import Locale, UnknownLocaleError

from pocketdeck_host.assets.letters import can_draw

_CODE = re.compile(
    r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:\.[\w-]+)?(?:@([a-z]{2,12}))?",
    re.IGNORECASE | re.ASCII,
)
_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl"}  # Variants that Babel knows as scripts.
_LONGEST_NAME = 24


def code_from(text: str) -> str:
    """As gettext spells it, and without any charset. Empty if it is no such thing."""
    found = _CODE.fullmatch(text.strip())
    if not found:
        return ""
    language, script, region, variant = found.groups("")
    code = "_".join(filter(None, (language.lower(), script.title(), region.upper())))
    return f"{code}@{variant.lower()}" if variant else code


def language_of(code: str) -> str:
    """Without its region or its variant."""
    return re.split("[_@]", code)[0]


@cache
def names_of(code: str) -> tuple[str, str]:
    """In English, and in the language itself."""
    plain, _, variant = code.partition("@")
    script = _SCRIPTS.get(variant)
    try:
        locale = Locale.parse(f"{language_of(code)}_{script}" if script else plain)
    except (UnknownLocaleError, ValueError):
        return code, code
    english, own = locale.english_name or code, locale.display_name or code
    if variant and not script:
        english, own = f"{english} ({variant})", f"{own} ({variant})"
    own = own if all(map(can_draw, own)) else english
    return english, own[0].upper() + own[1:_LONGEST_NAME]
