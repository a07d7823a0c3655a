"""Drivers. Only `assemble` and `chip` import machine and rp2; the rest are handed pins."""
