import sys

SOUND = "pong"


def answer():
    from . import ping

    return SOUND + " " + ping.SOUND + " " + sys.modules[__name__].SOUND
