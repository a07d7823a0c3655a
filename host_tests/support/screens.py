"""The name of every screen that the firmware can show, from its source."""

import ast
from importlib import import_module

from pocketdeck_host.sources.places import PACKAGE
from support.games import OUR_GAMES as GAMES


def screen_names():
    names = set()
    makers = [each for each in PACKAGE.glob("games/*") if each.name not in dict(GAMES)]
    for path in PACKAGE.rglob("*.py"):
        if any(folder in path.parents for folder in makers):
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef) and node.bases:
                names |= {each.value.value for each in node.body if _sets_the_name(each)}
            elif isinstance(node, ast.Call) and len(node.args) == 4 and _makes_a_menu(node.func):
                names |= _names_given_by(node.args[1])
    return names | set(dict(GAMES))  # A table is named after its game.


def _sets_the_name(statement):
    return isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == "name"


def _makes_a_menu(function):
    return ast.unparse(function) in ("Menu", "super().__init__")


def _names_given_by(argument):
    """A menu's name is a plain string, or a game's name and an ending."""
    if isinstance(argument, ast.Constant):
        return {argument.value}
    if not isinstance(argument, ast.BinOp):
        assert ast.unparse(argument) in ("session", "session.title()"), ast.unparse(argument)
        return set()
    ending = argument.right.value
    return {game + ending for game, _ in GAMES if ending != "-deal" or len(_modes(game)) > 1}


def _modes(game):
    return import_module(f"pocketdeck.games.{game}.cartridge").CARTRIDGE.modes
