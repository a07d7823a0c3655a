"""`rp2.DMA`, and the SPI status register that a driver polls beside it."""

import errno
from types import SimpleNamespace

from support.stand_ins.circuit import require

_CHANNELS = 12
_FIFO_BYTES = 8
_DATA_REGISTER, _STATUS_WORD, _BUSY = 8, 3, 0x10
# Each field's default, and its width in bits.
_FIELDS = {"size": (2, 2), "inc_read": (1, 1), "inc_write": (1, 1), "treq_sel": (0x3F, 6)}


class DMA:
    __slots__ = ("_circuit", "_control", "_target", "count", "read")

    def __init__(self, circuit):
        circuit.dma_channels += 1
        if circuit.dma_channels > _CHANNELS:
            raise OSError(errno.EBUSY)
        self._circuit = circuit

    def pack_ctrl(self, **fields):
        for name, value in fields.items():
            if name not in _FIELDS:
                raise TypeError
            if value >> _FIELDS[name][1]:
                raise ValueError("bad field value")
        return {name: fields.get(name, default) for name, (default, _) in _FIELDS.items()}

    def config(self, *, write, ctrl):
        self._target, self._control = write, ctrl

    def active(self, start=None):
        """A transfer is seen to be under way once, and has then reached the FIFO."""
        circuit = self._circuit
        transfer = circuit.transfer
        if start:
            model, block = circuit.model, circuit.wiring.spi
            wanted = {
                "size": 0,
                "inc_read": 1,
                "inc_write": 0,
                "treq_sel": model.spi_requests[block],
            }
            require(not transfer, "DMA was started while it was busy")
            require(self._control == wanted, f"DMA was set to {self._control}, not {wanted}")
            is_aimed = self._target == model.spi_bases[block] + _DATA_REGISTER
            require(is_aimed, f"DMA wrote to {self._target:x}, which is not the panel's SPI")
            require(self.count <= len(self.read), "DMA read past the end of its buffer")
            circuit.transfer = memoryview(self.read)[: self.count]
        elif transfer:
            circuit.transfer = None
            circuit.send(transfer, leave=_FIFO_BYTES)
        return bool(transfer)


class Registers:
    """What viper's `ptr32` makes of an address."""

    def __init__(self, circuit, address):
        self._circuit, self._address = circuit, address

    def __getitem__(self, word):
        circuit = self._circuit
        status = circuit.model.spi_bases[circuit.wiring.spi], _STATUS_WORD
        require((self._address, word) == status, f"{self._address:x} is not the panel's SPI")
        if not circuit.fifo:
            return 0
        circuit.send(b"")
        return _BUSY


def rp2_module(circuit):
    return SimpleNamespace(DMA=lambda: DMA(circuit))
