"""The script language: see docs/scripts.md. Every fault is a ValueError that gives the cure."""

from pocketdeck.games import GAMES
from pocketdeck.rng import LAST_DEAL
from pocketdeck.shell.keys import NAMES
from pocketdeck_host.portable.player import scripting
from pocketdeck_host.portable.script_words import (
    british,
    either,
    joined,
    milliseconds,
    number,
    one_of,
    phrase,
    split,
)
from pocketdeck_host.portable.typed import card_words, is_card, plain, quoted, replace_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck_host.portable.player import Player

    Games = tuple[tuple[str, str], ...]
    Command = tuple[str, tuple[Any, ...]]

LONGEST_LINE = 100_000
_FORMS = {
    "start": "start set classic skill=expert",
    "press": "press x",
    "hold": "hold b 700",
    "wait": "wait 30000",
    "pick": "pick 0121",
    "move": "move Kh 3",
    "choose": "choose New game",
    "shot": "shot paused",
    "state": "state",
}
_PLACES = tuple([str(column) for column in range(1, 11)]) + ("cell", "up")
_LONGEST_MS = 86_400_000
_LONGEST_NAME = 100
_LONGEST_PHRASE = 1000
_LIST_MARKS = "0123456789.)-*\u2022"


def parse(line: str, games: "Games" = GAMES) -> "list[Command]":
    if len(line) > LONGEST_LINE:
        raise ValueError(f"the line is over the limit of {LONGEST_LINE} characters; split it")
    line = plain(line).strip()
    verb, rest = _verb(line)
    if not verb:
        return []
    if verb == "choose":
        label = _label(rest)
        commands: list[Command] = [(verb, (label,))] if label else []
    else:
        commands = _commands(verb, split(rest, "" if verb == "shot" else ",;"), games)
    if not commands:
        raise ValueError(f"{verb} has the wrong number of words; write it like `{_FORMS[verb]}`")
    return commands


def perform(
    command: "Command",
    player: "Player",
    report: "Callable[[dict[str, Any]], object]",
    shoot: "Callable[[str], object]",
) -> None:
    verb, arguments = command
    if verb == "state":
        report(player.state())
    elif verb == "shot":
        shoot(arguments[0])
    else:
        getattr(player, verb)(*arguments)


def _verb(line: str) -> tuple[str, str]:
    """The command, without any bullet or number before it, and the rest of the line."""
    if line[:2] == "//" or not line.split("#")[0].strip(",; \t"):
        return "", ""
    line = line.lstrip(_LIST_MARKS).lstrip() or line
    first = line.split("#")[0].split(None, 1)[:1] or [line]
    verb = "".join(split(first[0], ",;:")).lower()
    if verb not in _FORMS:
        raise ValueError(
            f"{quoted(verb)} is not a command; use {either(sorted(_FORMS))}, or # before a note"
        )
    return verb, line[len(first[0]) :]


def _commands(verb: str, words: list[str], games: "Games") -> "list[Command]":
    """Empty if the words are too many or too few."""
    if verb == "state":
        return [] if words else [(verb, ())]
    if not words:
        return []
    if verb == "start":
        return [(verb, _start(words, games))]
    if verb == "pick":
        return [(verb, (card,)) for word in words for card in _cards(word)]
    if verb == "move":
        words = [word for word in words if word.lower() != "to"]
        if len(words) != 2 or len(_cards(words[0])) != 1:
            return []
        return [(verb, (_cards(words[0])[0], one_of(words[1], _PLACES, "a place")))]
    if verb == "shot":
        return [(verb, (_shot_name(words[0]),))] if len(words) == 1 else []
    words = joined(words, "+")
    if verb == "press":
        return [("hold", (_keys(word), 0)) for word in words]
    keys = (_keys(words.pop(0)),) if verb == "hold" else ()
    ms = milliseconds(words, _LONGEST_MS)
    return [] if ms is None else [(verb, keys + (ms,))]


def _start(words: list[str], games: "Games") -> "tuple[str, str, dict[str, Any], int]":
    game = one_of(words[0], [name for name, _ in games], "a game")
    module = scripting(game)
    words = joined([_colon_as_equals(word) for word in words[1:]], "=")
    kind = module.KINDS[0] if module.KINDS else ""
    if kind and words and "=" not in words[0]:
        kind = one_of(words.pop(0), module.KINDS, "a kind of " + game)
    settings, seen, deal = {}, [], -1
    while words:
        word = words.pop(0)
        if "=" not in word:
            raise ValueError(f"{quoted(word)} has no value; write name=value")
        name, text = word.split("=", 1)
        name = one_of(name, sorted(module.SETTINGS) + ["deal"], "a setting of " + game)
        if name in seen:
            raise ValueError(f"{name} is given twice; leave one out")
        seen.append(name)
        if name == "deal":
            deal = number(text, "a deal number", LAST_DEAL)
            continue
        key, values = module.SETTINGS[name]
        if not callable(values):
            settings[key] = values[one_of(text, sorted(values), "a value of " + name)]
        elif name == "deck":
            while words and "=" not in words[0]:  # It needs no quotes.
                text += " " + words.pop(0)
            settings[key] = values(_deck(text))
        else:
            settings[key] = values(text)
    return game, kind, settings, deal


def _colon_as_equals(word: str) -> str:
    is_setting = "=" not in word and word.lower() != "stock:"
    return word.replace(":", "=", 1) if is_setting and " " not in word else word


def _deck(text: str) -> str:
    if len(text) > _LONGEST_PHRASE:
        raise ValueError(f"the deck is over the limit of {_LONGEST_PHRASE} characters; shorten it")
    words = card_words(text)
    if words[:1] and words[0].lower() == "pyramid:":
        words.pop(0)
    if not any(is_card(word) for word in words):
        return text  # A maker's game may have cards of its own.
    return " ".join(word for at, word in enumerate(words) if not at or word.lower() != "stock:")


def _cards(word: str) -> list[str]:
    """Cards may be in brackets, run together, or joined by + as `solve` prints them."""
    pieces = card_words(word)
    digits = "".join(pieces)
    if len(digits) == 12 and not digits.strip("012") and len(pieces) == 1:
        return [digits[:4], digits[4:8], digits[8:]]
    if all(is_card(piece) or (len(piece) == 4 and piece.isdigit()) for piece in pieces):
        return pieces
    return replace_each(word, ",", " ").split()


def _label(text: str) -> str:
    label = british(phrase(text[:_LONGEST_PHRASE]))
    if len(label) > _LONGEST_NAME:
        raise ValueError(f"{quoted(label)} is too long for a menu row; give the row's words")
    return label


def _keys(word: str) -> list[int]:
    names = [one_of(name, NAMES, "a key") for name in word.split("+")]
    if len(set(names)) < len(names):
        raise ValueError(f"{quoted(word)} names a key twice; a chord is like up+down")
    return [1 << NAMES.index(name) for name in names]


def _shot_name(word: str) -> str:
    is_unfit = any(mark in '/\\:*?<>|"' or mark < " " for mark in word)
    if word[0] == "." or len(word) > _LONGEST_NAME or is_unfit:
        raise ValueError(f"{quoted(word)} cannot name a picture; use letters, digits and dashes")
    return word[:-4] if word.lower().endswith(".png") else word
