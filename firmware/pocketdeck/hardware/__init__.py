"""Drivers. Only `wires`, `chip` and `assemble` import machine and rp2; the rest are handed pins."""
