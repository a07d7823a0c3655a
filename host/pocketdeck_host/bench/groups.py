"""The benchmark's runs, in groups that can be asked for by name."""

from collections.abc import Callable

from pocketdeck_host.bench import inside, memory, outside
from pocketdeck_host.bench.rig import Figures, Rig

RUNS: dict[str, tuple[Callable[[Rig], Figures], ...]] = {
    "memory": (memory.memory,),
    "keys": (outside.playing_set, outside.playing_pyramid),
    "loading": (outside.starting, outside.continuing),
    "drawing": (inside.drawing,),
    "long-games": (inside.long_games,),
    "puzzles": (inside.puzzles,),
    "baseline": (inside.baseline,),
}
