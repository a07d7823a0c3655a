"""A board file's text as people type and paste it, read into settings. Nothing in it is run."""

import ast
import re
import textwrap
import unicodedata
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

NESTING_LIMIT = 100  # The words, signs and open brackets that lead up to any one value.
WORD_LIMIT = 100

# A long string, a comment, a short string, a word, or any one character.
_TOKEN = re.compile(r"""(?s:\"{3}.*?\"{3}|'{3}.*?'{3})|#.*|"[^"\n]*"|'[^'\n]*'|\w+|\n[^\S\n]*|.""")
_LONG_STRING_OR_OTHER = re.compile(r"""(?s:(\"{3}.*?\"{3}|'{3}.*?'{3}))|[^\x00-\x7f]""")
_STRAIGHT = dict.fromkeys("\u201c\u201d\u201e\u201f\u2033\xab\xbb", '"')
_STRAIGHT |= dict.fromkeys("\u2018\u2019\u201a\u2032", "'")
_STRAIGHT |= dict.fromkeys("\u200b\u200c\u200d\u2060\xad", "")
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\ud800-\udfff]")

_WORDS = {"true": True, "false": False, "none": None, "null": None}
_NUMBERED = re.compile(r"(?:gp|gpio|spi)?[ _]?([0-9]{1,9})")
# Calls whose first argument is the value that is meant.
_WRAPPERS = ("const", "pin", "adc", "pwm", "digitalinout", "analogin")


class NotDataError(ValueError):
    pass


def parse(text: str) -> tuple[str, list[ast.stmt]]:
    """The file's docstring, and its statements other than imports and strings."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # A backslash in the docstring is no fault.
            body = ast.parse("".join(_tidy(text))).body
    except SyntaxError as error:
        raise ValueError(f"line {error.lineno}: {error.msg[:80]}; write KEY = value") from None
    except (RecursionError, MemoryError):
        raise ValueError("it is nested too deeply; write KEY = value") from None
    body = [line for line in body if not isinstance(line, ast.Import | ast.ImportFrom)]
    notes = ast.get_docstring(ast.Module(body, [])) or ""
    notes = "\n".join(_TERMINAL_CODES.sub("", line).rstrip() for line in notes.splitlines())
    return notes, [line for line in body if not _is_a_string(line)]


def assignment(statement: ast.stmt) -> tuple[list[str], ast.expr]:
    """The names that a statement sets, and what it sets them to."""
    match statement:
        case ast.Assign(targets=targets, value=node):
            names = [target.id for target in targets if isinstance(target, ast.Name)]
            if len(names) == len(targets):
                return names, node
        case ast.AnnAssign(target=ast.Name(id=name), annotation=after_the_colon, value=value):
            return [name], value or after_the_colon
    raise ValueError("a board file holds only data; write KEY = value")


def value_of(node: ast.expr, earlier: Mapping[str, Any]) -> Any:
    """Words come out in lower case and sequences as lists. `earlier` holds the keys set so far."""
    match node:
        case ast.Constant(value=str(word)):
            return _meaning(word)
        case ast.Constant(value=float(number)) if number.is_integer():
            return int(number)
        case ast.Constant(value=bytes(data)):
            return list(data)
        case ast.Constant(value=value):
            return value
        case ast.Name(id=word) if word.lower() in earlier:
            return earlier[word.lower()]
        case ast.Name(id=word) | ast.Attribute(attr=word):
            return _meaning(word)
        case ast.Tuple(elts=items) | ast.List(elts=items):
            return [value_of(item, earlier) for item in items]
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
            return -number
        case ast.Dict(keys=keys, values=values):
            return _table([(key and value_of(key, {})) for key in keys], values, earlier)
        case ast.Call(func=ast.Name(id="dict"), args=[], keywords=named):
            names = [each.arg and each.arg.lower() for each in named]
            return _table(names, [each.value for each in named], earlier)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            meant = node.args + [each.value for each in node.keywords if each.arg == "id"]
            if name.lower() in _WRAPPERS and meant:
                return value_of(meant[0], earlier)
    raise NotDataError


def _meaning(word: str) -> Any:
    word = word.strip().lower()
    numbered = _NUMBERED.fullmatch(word)
    return int(numbered[1]) if numbered else _WORDS.get(word, word)


def _table(names: list[Any], nodes: list[ast.expr], earlier: Mapping[str, Any]) -> dict[Any, Any]:
    table = {}
    for name, node in zip(names, nodes, strict=True):
        if not isinstance(name, int | str):
            raise NotDataError
        if name in table:
            raise KeyError(name)
        table[name] = value_of(node, earlier)
    return table


def _is_a_string(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Constant(value=str())):
            return True
    return False


def _tidy(text: str) -> Iterator[str]:
    """The text's tokens, rid of what web pages and word processors add. Lines keep their numbers.

    Python's parser recurses, so nesting is measured here, before it sees the text.
    """
    text = re.sub(r"(?m)^[^\S\n]*```\w*[^\S\n]*$", "", text.replace("\xa0", " "))
    text = _LONG_STRING_OR_OTHER.sub(_plain, textwrap.dedent(text)).lstrip(" \t")
    line, leading_up = 1, [0]  # A count for the statement, and for each open bracket.
    for token in _TOKEN.findall(text):
        if token[0] == "\n":
            token = "\n"
        if token == "," or (token == "\n" and len(leading_up) == 1):
            leading_up[-1] = 0
        elif token in ")]}" and len(leading_up) > 1:
            leading_up.pop()
        elif not (token.isspace() or token[0] == "#"):
            leading_up[-1] += 1
            leading_up += [0] * (token in "([{")
        if sum(leading_up) > NESTING_LIMIT:
            raise ValueError(
                f"line {line}: a value is nested over {NESTING_LIMIT} deep; write KEY = value"
            )
        if len(token) > WORD_LIMIT and token[0] not in "#'\"":
            raise ValueError(f"line {line}: a word is over {WORD_LIMIT} letters; write KEY = value")
        line += token.count("\n")
        yield str(int(token)) if token.isdecimal() else token  # Python refuses a pin typed as 08.


def _plain(found: re.Match[str]) -> str:
    return found[1] or _STRAIGHT.get(found[0], unicodedata.normalize("NFKC", found[0]))
