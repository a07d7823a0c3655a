"""The two things that PWM drives: the backlight and the piezo."""

from pocketdeck.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.parts import Pulses

_BACKLIGHT_HERTZ = const(2000)


class Backlight:
    def __init__(self, pulses: "Pulses") -> None:
        self._pulses = pulses

    def set(self, percent: int) -> None:
        if percent:
            # Squared, since the eye sees equal steps of duty as ever smaller steps of light.
            self._pulses.start(_BACKLIGHT_HERTZ, percent * percent * 0xFFFF // 10_000)
        else:
            self._pulses.stop()


class Piezo:
    def __init__(self, pulses: "Pulses | None") -> None:
        self._pulses = pulses

    def tone(self, hertz: int) -> None:
        if not self._pulses:
            return
        if hertz:
            self._pulses.start(hertz, 0x8000)
        else:
            self._pulses.stop()
