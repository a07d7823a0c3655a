"""What a restore does besides copying: it keeps every Continue row, and notes that it has begun."""

from binascii import crc32

from pocketdeck.saving import save_format
from pocketdeck_host.install.shared.saves import encode, newest, parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck_host.install.shared.remote import Files

_SETTINGS, _GAME = "settings", "-game"


def with_every_game_listed(saves: "Files", on_board: "Files") -> "Files":
    """`saves`, with settings whose `playing` lists the games that will then be under way."""
    after = {path: data for path, data in on_board.items() if path[:-2] not in parts(saves)}
    after.update(saves)
    version, sequence, settings = _contents(_SETTINGS, after)
    playing = settings.get("playing") if isinstance(settings, dict) else None
    if version != save_format.VERSION or not isinstance(playing, str) or playing[:1] == "?":
        return saves  # The handheld then looks for itself.
    listed = playing.split()
    games = [part[: -len(_GAME)] for part in parts(after) if part.endswith(_GAME)]
    ended = [game for game in games if _contents(game + _GAME, after)[2] is None]
    # The handheld checks the first for itself.
    wanted = listed[:1] + [game for game in listed[1:] if game not in ended]
    wanted += [game for game in games if game not in listed + ended]
    if wanted == listed:
        return saves
    settings["playing"] = " ".join(wanted)
    changed = {
        path: data for path, data in after.items() if path[:-2] in parts(saves) + [_SETTINGS]
    }
    changed[newest(_SETTINGS, after)] = encode(sequence, settings)
    return changed


def newest_format(saves: "Files") -> int:
    return max([_contents(part, saves)[0] for part in parts(saves)] + [0])


def fingerprints(files: "Files") -> "list[str]":
    return [f"{crc32(data, crc32(path.encode())):08x}" for path, data in files.items()]


def _contents(part: str, files: "Files") -> "tuple[int, int, Any]":
    try:
        version, sequence, body = save_format.unpack(files.get(newest(part, files), b""))
        return version, sequence, save_format.decode(body)
    except ValueError:
        return 0, 0, None
