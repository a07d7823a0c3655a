"""This and pong.py import each other."""

from . import pong

SOUND = "ping"


def rally():
    return SOUND + " " + pong.answer()
