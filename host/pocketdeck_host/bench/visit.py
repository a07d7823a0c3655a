"""One long visit to every game, which both measures of memory make by way of the buttons."""

from collections.abc import Iterator

from pocketdeck.games import GAMES
from pocketdeck.saving.progress import UNHELPED
from pocketdeck.saving.save_format import CHALLENGES
from pocketdeck.shell.keys import NAMES
from pocketdeck_host.bench import positions
from pocketdeck_host.boards.board import Board
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.languages.choosing import chosen
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.devices import device_like
from pocketdeck_host.replaying.system import LaptopSystem
from pocketdeck_host.sources.package import Files, package_files

Step = tuple[str, str, int]  # A line, and a key with how long it is held, or "" with a wait.

PICO_W_HEAP = 193_152  # Under MicroPython 1.29.
SAMPLE_MS = 400
_A_SHORT_GAME = ["a", "a", "", "x", "y", "up", "a"]  # New game, a wait, a deal, and Main menu.

# The laptop plays this too, to turn it into keys. None of it may depend on a deal by chance.
VISIT = """
choose SET; choose Continue; choose Resume; press x; wait 700; press a right a right a; press y
choose SET menu
choose Instructions; choose General; press b b; choose Learn; press b; choose High scores; press b
choose Challenges; press a; choose Start a new game; wait 300; press x; wait 700; press b
press b; press x x x x x; wait 2400; choose Next challenge; wait 300; press y; choose SET menu
choose Duel; wait 300; press left a y; choose SET menu; choose Practice; choose Start a new game
wait 300; press x x x y; choose Main menu
choose Pyramid; choose Continue; press y; choose Hint; wait 800; hold y 800; wait 300; press b
pick Kc; wait 2400; press b; choose Pyramid; choose Learn; press b; choose Challenges
press x x left a; wait 300
press x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x y
choose Hint; wait 5000; choose Cancel; press y; choose Watch it being won; wait 500; press b
choose Main menu; choose Settings; choose Hardware check; press a; hold b 800; press b
choose Golf; choose Instructions; press b; choose Continue; press x y; choose Main menu
choose Klondike; choose Continue; press x y; choose Hint; wait 2400; press a y
choose Watch it being won; wait 500; press b; choose Klondike menu; choose Learn; press b b
choose FreeCell; choose Continue; press a y; choose Hint; wait 2400; press a y
choose Watch it being won; wait 500; press b; choose Main menu
"""


def heavy_saves() -> Files:
    won = {"won": [0] + [UNHELPED] * (CHALLENGES - 1), "best": [-123_456] * CHALLENGES}
    sessions = [positions.set_game("arcade", 500), positions.longest_pyramid_game()]
    sessions += [positions.golf_game(), positions.klondike_game(), positions.freecell_game()]
    saves = {each.part: each.dump() for each in sessions}
    return positions.as_files(saves | {"set-challenges": won, "pyramid-challenges": won})


def twin(
    board: Board | int, games: tuple[tuple[str, str], ...] = GAMES, language: str | None = None
) -> Driver:
    code, files = chosen(language)
    system = LaptopSystem(0, package_files() | files if files else None)
    storage = positions.storage_with(heavy_saves())
    return Driver(Player(device_like(board, paint, storage, system), games, code))


def steps(laptop: Driver, script: str = VISIT) -> Iterator[Step]:
    player = laptop.player
    keys: list[str] = []
    push = player.push

    def note(pushed: list[int]) -> None:
        keys.extend(NAMES[key.bit_length() - 1] for key in pushed)
        push(pushed)

    player.push = note  # type: ignore[method-assign, assignment]
    try:
        for line in script.strip().replace("; ", "\n").split("\n"):
            laptop.do(line)
            ms = int(line.split()[-1]) if line.startswith(("wait", "hold")) else 0
            yield from [(line, key, ms) for key in keys] or [(line, "", ms)]
            keys.clear()
    finally:
        del player.push


def with_copies_of_golf(count: int, width: int) -> tuple[Files, list[Step]]:
    """The package with more games in it, and a visit that begins by playing each of them."""
    files, copies = package_files(), [(f"golf{n}", f"Golf {n}") for n in range(2, count + 2)]
    golf = {path: data for path, data in files.items() if "/games/golf/" in path}
    for name, _ in copies:
        for path, data in golf.items():
            renamed = data.replace(b"games.golf", b"games." + name.encode())
            files[path.replace("/golf/", f"/{name}/")] = renamed
    files["pocketdeck/games/__init__.py"] += f"GAMES = {(*GAMES, *copies)}".encode()
    # The laptop has no such folders, but each copy takes the same keys as Golf itself.
    laptop = twin(width, (*GAMES, *copies))
    titles = [item.label for item in laptop.screen.items]
    keys = [key for _, title in copies for key in ["down"] * titles.index(title) + _A_SHORT_GAME]
    played = [("a copy of Golf", key, 0 if key else SAMPLE_MS) for key in keys]
    return files, played + list(steps(laptop))
