"""Runs on the board, in RAM, for as long as the laptop is connected. `Remote` calls it."""

import binascii
import hashlib
import json
import os

import machine

_FOLDER = 0x4000
_SILENCE_MS = 15_000
_timer = machine.Timer()  # The soft reset that starts the game cancels it.


def reply(value: object) -> None:
    print("=>" + json.dumps(value))
    # A board on batteries outlives a pulled cable, and would sit dark at the REPL.
    _timer.init(mode=machine.Timer.ONE_SHOT, period=_SILENCE_MS, callback=lambda _: machine.reset())


def space() -> "tuple[int, int]":
    """`statvfs` counts the two blocks of each folder twice, but for the root's."""
    figures = os.statvfs("/")  # type: ignore[attr-defined, unused-ignore]
    folders = [""]
    for folder in folders:
        folders += [folder + "/" + name for name, size in entries(folder or "/") if size is None]
    return figures[0], figures[3] + 2 * (len(folders) - 1)


def entries(folder: str) -> "list[tuple[str, int | None]]":
    listing = os.ilistdir(folder)  # type: ignore[attr-defined]
    return [(entry[0], None if entry[1] == _FOLDER else entry[3]) for entry in listing]


def digest(path: str) -> str:
    hasher = hashlib.sha256()
    with open(path, "rb") as file:
        while True:
            piece = file.read(1024)
            if not piece:
                return binascii.hexlify(hasher.digest()).decode()
            hasher.update(piece)


def read(path: str, start: int, count: int) -> str:
    with open(path, "rb") as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(count)).decode()


def write(path: str, mode: str, encoded: bytes) -> None:
    with open(path, mode) as file:
        file.write(binascii.a2b_base64(encoded))


def move_if_sound(source: str, target: str, expected: str) -> bool:
    if digest(source) != expected:
        return False
    os.rename(source, target)
    return True
