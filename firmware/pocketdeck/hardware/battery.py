"""The supply voltage, read through a divider of three."""

from pocketdeck.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.hardware.parts import Input

_FULL_SCALE_MV = const(9900)
_DROPPED_SAMPLES = const(2)
_SAMPLES = const(4)
# Sound USB, less the Pico's diode, gives more than this. So can new alkaline cells.
_USB_MV = const(4550)
# The weakest USB that the standard allows is 4.4 V, which is more than this after the diode.
_WEAKEST_USB_MV = const(4000)
_FULLEST_RECHARGEABLE_MV = const(4400)
_LEAST_SUPPLY_MV = const(1800)  # The board would not run on less, so such a reading is false.


class Battery:
    def __init__(
        self,
        chemistry: str,
        sample: "Callable[[], int] | None",
        drop_mv: int,
        usb: "Input | None",
        sees_usb: bool = True,
    ) -> None:
        """`sample` reads 0 to 65,535. Without a `usb` pin the voltage has to tell, if it can.

        `sees_usb` says that the divider is on the supply that USB feeds, and not on the cells.
        """
        self.chemistry = chemistry
        self._sample = sample
        self._drop_mv = drop_mv
        self._usb = usb
        self._sees_usb = sees_usb

    def on_usb(self) -> bool:
        if self._usb:
            return bool(self._usb.value())
        at_pin = self._at_pin()
        return at_pin > _USB_MV or (
            self.chemistry != "aaa" and at_pin + self._drop_mv > _FULLEST_RECHARGEABLE_MV
        )

    def is_only_supply(self) -> bool:
        """Whether there is certainly no USB power. `on_usb` is only the best guess."""
        if self._usb:
            return not self._usb.value()
        return self._sees_usb and _LEAST_SUPPLY_MV < self._at_pin() < _WEAKEST_USB_MV

    def millivolts(self) -> int:
        return self._at_pin() + self._drop_mv if self._sample else 0

    def _at_pin(self) -> int:
        if not self._sample:
            return 0
        for _ in range(_DROPPED_SAMPLES):
            self._sample()
        total = 0
        for _ in range(_SAMPLES):
            total += self._sample() >> 4
        return total * _FULL_SCALE_MV // (_SAMPLES * 4095)
