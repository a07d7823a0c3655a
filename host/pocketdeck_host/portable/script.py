"""The script language: see docs/scripts.md. Every fault is a ValueError that gives the cure."""

from pocketdeck.games import GAMES
from pocketdeck.rng import LAST_DEAL
from pocketdeck.shell.keys import NAMES
from pocketdeck_host.portable.player import scripting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from pocketdeck_host.portable.player import Player

    Command = tuple[str, tuple[Any, ...]]

_FORMS = {
    "start": "start set classic skill=expert",
    "press": "press x",
    "hold": "hold b 700",
    "wait": "wait 30000",
    "pick": "pick 0121",
    "shot": "shot paused",
    "state": "state",
}
_LENGTHS = {"hold": 2, "wait": 1, "shot": 1, "state": 0}  # The others take one word or more.
_LONGEST_MS = 86_400_000
_QUOTES = "\"'\u201c\u201d"
_SPACES = " \t\r\n\u00a0\u200b"


def parse(line: str) -> "list[Command]":
    words = _split(line)
    if not words:
        return []
    verb, words = words[0].lower(), words[1:]
    if verb not in _FORMS:
        raise ValueError(f"{_quoted(verb)} is not a command; use {_either(sorted(_FORMS))}")
    if len(words) != _LENGTHS.get(verb, len(words) or 1):
        raise ValueError(f"{verb} has the wrong number of words; write it like `{_FORMS[verb]}`")
    if verb == "start":
        return [(verb, _start(words))]
    if verb == "press":
        return [("hold", (_keys(word), 0)) for word in words]
    if verb == "hold":
        return [(verb, (_keys(words[0]), _number(words[1], "milliseconds", _LONGEST_MS)))]
    if verb == "wait":
        return [(verb, (_number(words[0], "milliseconds", _LONGEST_MS),))]
    if verb == "shot":
        return [(verb, (_shot_name(words[0]),))]
    return [(verb, (word,)) for word in words] if verb == "pick" else [(verb, ())]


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


def _split(line: str) -> list[str]:
    words, word, quoted = [], "", False
    for character in line:
        if character in _QUOTES:
            quoted = not quoted
        elif character == "#" and not quoted:
            break
        elif character in _SPACES and not quoted:
            words.append(word)
            word = ""
        else:
            word += character
    if quoted:
        raise ValueError("a quote is not closed; add the other one")
    return [word for word in words + [word] if word]


def _start(words: list[str]) -> "tuple[str, str, dict[str, Any], int]":
    game = _one_of(words.pop(0), [name for name, _ in GAMES], "a game")
    module = scripting(game)
    kind = module.KINDS[0] if module.KINDS else ""
    if kind and words and "=" not in words[0]:
        kind = _one_of(words.pop(0), module.KINDS, "a kind of " + game)
    settings, seen, deal = {}, [], -1
    for word in words:
        if "=" not in word:
            raise ValueError(f"{_quoted(word)} has no value; write name=value, with no spaces")
        name, text = word.split("=", 1)
        name = _one_of(name, sorted(module.SETTINGS) + ["deal"], "a setting of " + game)
        if name in seen:
            raise ValueError(f"{name} is given twice; leave one out")
        seen.append(name)
        if name == "deal":
            deal = _number(text, "a deal number", LAST_DEAL)
            continue
        key, values = module.SETTINGS[name]
        if callable(values):
            settings[key] = values(text)
        else:
            settings[key] = values[_one_of(text, sorted(values), "a value of " + name)]
    return game, kind, settings, deal


def _keys(word: str) -> list[int]:
    names = [_one_of(name, NAMES, "a key") for name in word.split("+")]
    if len(set(names)) < len(names):
        raise ValueError(f"{_quoted(word)} names a key twice; a chord is like up+down")
    return [1 << NAMES.index(name) for name in names]


def _number(word: str, what: str, most: int) -> int:
    if not word or word.strip("0123456789") or len(word) > 20 or int(word, 10) > most:
        raise ValueError(f"{_quoted(word)} is not {what}; give a whole number from 0 to {most}")
    return int(word, 10)


def _shot_name(word: str) -> str:
    if word[0] == "." or len(word) > 100 or any(mark in word for mark in "/\\:*?<>|"):
        raise ValueError(f"{_quoted(word)} cannot name a picture; use letters, digits and dashes")
    return word[:-4] if word.endswith(".png") else word


def _one_of(word: str, choices: "Iterable[str]", what: str) -> str:
    if word.lower() not in choices:
        raise ValueError(f"{_quoted(word)} is not {what}; use {_either(list(choices))}")
    return word.lower()


def _either(words: list[str]) -> str:
    return ", ".join(words[:-1]) + " or " + words[-1]


def _quoted(word: str) -> str:
    return repr(word if len(word) <= 30 else word[:30] + "...")
