"""The supply voltage, read through a divider of three."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.hardware.parts import Input

_FULL_SCALE_MV = 3 * 3300
_DROPPED_SAMPLES = 2
_SAMPLES = 4
# USB, less the Pico's diode, gives more than this. So can new AAA cells, but no LiPo.
_USB_MV = 4550


class Battery:
    def __init__(
        self,
        chemistry: str,
        sample: "Callable[[], int] | None",
        drop_mv: int,
        usb: "Input | None",
    ) -> None:
        """`sample` reads 0 to 65,535. Without a `usb` pin, the voltage has to tell."""
        self.chemistry = chemistry
        self._sample = sample
        self._drop_mv = drop_mv
        self._usb = usb

    def on_usb(self) -> bool:
        return bool(self._usb.value()) if self._usb else self._at_pin() > _USB_MV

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
