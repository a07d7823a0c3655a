"""Drivers. Those that are not handed their pins import machine: see docs/architecture.md."""
