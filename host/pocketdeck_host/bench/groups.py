"""The benchmark's runs, in groups that can be asked for by name."""

from collections.abc import Callable

from pocketdeck_host.bench import inside, memory, outside
from pocketdeck_host.bench.rig import Figures, Rig

RUNS: dict[str, tuple[Callable[[Rig], Figures], ...]] = {
    "memory": (memory.memory, memory.memory_with_more_games),
    "keys": (outside.playing_set, outside.playing_pyramid),
    "loading": (
        outside.starting,
        outside.continuing,
        outside.going_home,
        outside.going_home_in_a_small_heap,
        outside.continuing_in_a_small_heap,
    ),
    "drawing": (
        inside.drawing,
        inside.sliding,
        outside.sliding_in_play,
        outside.sliding_in_a_small_heap,
    ),
    "long-games": (inside.long_games, outside.hinting_in_a_small_heap),
    "puzzles": (inside.puzzles,),
    "baseline": (inside.baseline,),
}
# These are made on a Pico W's image, if there is one. Any other is cut down to its heap.
IN_A_SMALL_HEAP = (
    memory.memory,  # Not with more games: a Pico W has no flash for six more and all their saves.
    outside.going_home_in_a_small_heap,
    outside.continuing_in_a_small_heap,
    outside.hinting_in_a_small_heap,
    outside.sliding_in_a_small_heap,
)
