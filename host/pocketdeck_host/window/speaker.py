"""A piezo's square wave on the laptop's speakers. With no sound device it stays silent."""

from array import array

import pygame

_RATE = 44_100
_AMPLITUDE = 2500


class SquareWave:
    def __init__(self) -> None:
        self._hertz = 0
        try:
            pygame.mixer.init(_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except pygame.error:
            self._channel = None
        else:
            self._channel = pygame.mixer.Channel(0)

    def tone(self, hertz: int) -> None:
        if not self._channel or hertz == self._hertz:
            return
        self._hertz = hertz
        if hertz:
            self._channel.play(pygame.mixer.Sound(buffer=samples(hertz)), loops=-1)
        else:
            self._channel.stop()


def samples(hertz: int) -> "array[int]":
    """Twenty whole cycles, so that the loop has no click."""
    count = round(20 * _RATE / hertz)
    return array("h", (_AMPLITUDE if 40 * at // count % 2 else -_AMPLITUDE for at in range(count)))
