"""Writes the site to a folder. It keeps a list there, and touches only the files on that list."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path, PurePosixPath

from pocketdeck_host.files.writing import write_whole
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files

LIST = "pocketdeck-site.json"

_LONGEST_LIST_BYTES = 1 << 20
_CURE = "move it, or name another folder for --out"

Hashes = dict[str, list[str]]  # For each path, the hashes of what a build may have left there.


def write_site(files: Files, out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file; name a folder for --out")
    before = _read_list(out)
    ours = {name for name, hashes in before.items() if _is_untouched(out, name, hashes)}
    for name in files.keys() - ours:
        _check_that_place_is_free(out, name)
    after = {name: [_hash(data)] for name, data in files.items()}
    # Old and new are both listed meanwhile, so that a build that is cut short can be run again.
    _write_list(out, {name: before.get(name, []) + after.get(name, []) for name in before | after})
    for name in sorted(files, key=lambda name: "/" not in name):  # Pages follow what they load.
        write_whole(out / name, files[name])
    for name in ours - files.keys():
        (out / name).unlink()
        with suppress(OSError):  # The first folder that is not empty ends it.
            for folder in PurePosixPath(name).parents[:-1]:
                (out / folder).rmdir()
    _write_list(out, after)


def _is_untouched(out: Path, name: str, hashes: list[str]) -> bool:
    path = out / name
    is_inside = path.resolve() == out.resolve() / name  # Neither by `..` nor through a link.
    is_plain = is_inside and not Path(name).anchor
    return is_plain and path.is_file() and _hash(path.read_bytes()) in hashes


def _check_that_place_is_free(out: Path, name: str) -> None:
    for folder in PurePosixPath(name).parents[:-1]:
        if (out / folder).is_symlink() or (out / folder).is_file():
            raise UserError(f"{out / folder} is where the site needs a folder; {_CURE}")
    if os.path.lexists(out / name):
        raise UserError(
            f"{out / name} is not from `pocketdeck web`, or has been edited since; {_CURE}"
        )


def _read_list(out: Path) -> Hashes:
    path = out / LIST
    if not os.path.lexists(path):
        return {}
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        match json.loads(file.read(_LONGEST_LIST_BYTES)):
            case {"files": dict(listed)} if all(type(each) is list for each in listed.values()):
                return {name: hashes for name, hashes in listed.items() if name.isprintable()}
    raise UserError(f"{path} is not a list that `pocketdeck web` wrote; {_CURE}")


def _write_list(out: Path, hashes: Hashes) -> None:
    write_whole(out / LIST, json.dumps({"files": hashes}, indent=1, sort_keys=True).encode())


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
