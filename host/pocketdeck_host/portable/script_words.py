"""Cuts a line of a script into words, and reads the values in them."""

from pocketdeck_host.portable.typed import QUOTES, quoted, replace_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_LONGEST_NUMBER = 20
_DIGITS = "0123456789"


def split(text: str, separators: str = "") -> list[str]:
    """The words before any comment. A comma between digits stays, as it may mark thousands."""
    words, word, is_quoted = [], "", False
    for at, character in enumerate(text):
        before, after = text[at - 1 : at], text[at + 1 : at + 2]
        if character in QUOTES and not _is_apostrophe(before, character, after):
            is_quoted = not is_quoted
        elif is_quoted or (character == "," and before.isdigit() and after.isdigit()):
            word += character
        elif character == "#":
            break
        elif character.isspace() or character in separators:
            words.append(word)
            word = ""
        else:
            word += character
    if is_quoted:
        raise ValueError("a quote is not closed; add the other one")
    return [word for word in words + [word] if word]


def phrase(text: str) -> str:
    """All before any comment, as one value: quotes around it go, and those inside it stay."""
    text = text.strip()
    if text and text[0] in QUOTES:
        ends = [at for at in range(1, len(text)) if text[at] in QUOTES]
        ends = [at for at in ends if text[at + 1 :].lstrip()[:1] in ("", "#")]
        if not ends:
            raise ValueError("a quote is not closed; add the other one, at the end")
        text = text[1 : ends[0]]
    else:
        text = text.split("#")[0]
    return " ".join(replace_each(text, "\u2018\u2019", "'").split())


def joined(words: list[str], mark: str) -> list[str]:
    """Closes up the spaces around a mark, as in `up + down`."""
    result: list[str] = []
    for word in words:
        if result and (result[-1].endswith(mark) or word.startswith(mark)):
            result[-1] += word
        else:
            result.append(word)
    return result


def british(text: str) -> str:
    return text.replace("olor", "olour").replace("OLOR", "OLOUR")


def one_of(word: str, choices: "Iterable[str]", what: str) -> str:
    """The choice that the word spells, in any case, with or without its hyphens."""
    choices = list(choices)
    if word.lower() in choices:
        return word.lower()
    for choice in choices:
        if _letters(choice) == _letters(word):
            return choice
    raise ValueError(f"{quoted(word)} is not {what}; use {either(choices)}")


def either(words: list[str]) -> str:
    return words[0] if len(words) == 1 else ", ".join(words[:-1]) + " or " + words[-1]


def number(word: str, what: str, most: int) -> int:
    groups = word.replace("_", ",").split(",")
    digits = "".join(groups) if all(len(group) == 3 for group in groups[1:]) else word
    if not (groups[0] and _is_digits(digits)) or int(digits, 10) > most:
        raise ValueError(f"{quoted(word)} is not {what}; give a whole number from 0 to {most}")
    return int(digits, 10)


def milliseconds(words: list[str], most: int) -> "int | None":
    """A number, and perhaps its unit. None if the words are more or fewer than that."""
    if len(words) != 1 and not (len(words) == 2 and words[1].isalpha()):
        return None
    text = "".join(words).lower()
    amount = text.rstrip("abcdefghijklmnopqrstuvwxyz")
    unit = text[len(amount) :]
    if unit in ("s", "sec", "secs", "second", "seconds"):
        whole, thousandths = (amount + ".").split(".", 1)
        thousandths = thousandths[:-1]
        if _is_digits(whole + thousandths) and len(thousandths) <= 3:
            text = whole + (thousandths + "000")[:3]
    elif unit in ("ms", "msec", "milliseconds"):
        text = amount
    return number(text, "milliseconds", most)


def _is_apostrophe(before: str, mark: str, after: str) -> bool:
    return mark in "'\u2019" and before.isalpha() and after.isalpha()


def _is_digits(word: str) -> bool:
    return 0 < len(word) <= _LONGEST_NUMBER and not word.strip(_DIGITS)


def _letters(word: str) -> str:
    word = british(word.lower())
    return replace_each(word, "-_ ", "") if word[:1].isalpha() else word
