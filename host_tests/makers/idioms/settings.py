from . import LOADED

LOADED.append("settings")
LEVEL = 1
_HIDDEN = 7
RULES = []


class Rule:
    """extras.py has a class of the same name."""


def level():
    return LEVEL


def rule(function):
    RULES.append(function.__name__)
    return function
