"""Chooses when garbage is collected, and when only a restart can win memory back."""

from pocketdeck.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.device import System

_SAVES_BETWEEN_COLLECTIONS = const(6)  # Saving makes most of the garbage, about 4 KB each time.
_SAVES_IN_A_SLIDE = const(3)  # A move with its slide makes nearly as much.
_SAVES_EARLY = const(1)  # How much sooner a collection may come, to catch a key's release.
_SMALL_HEAP = const(100_000)  # Free once it has started: more than a Pico W, and less than a Pico.
_ROOM_FOR_A_SLIDE = const(4000)  # Its frames leave about 2,700 bytes of garbage.
_ROOM_FOR_A_GAME = const(85_000)  # With less free at home, the next game has only scraps.
# Nothing ever moves, so what is made while garbage fills the heap cuts the free space into scraps.
# So garbage is limited: always in a small heap, and in a large one while code may be loading.
_LEAST_LIMIT = const(5000)
_KEPT_CLEAR = const(30_000)  # The end of a large heap, which loading should not reach.
_NO_LIMIT = const(-1)
_SCRAP, _SCRAP_IN_A_SEARCH = 512, 96  # A smaller free piece only lengthens the search for one.


class Heap:
    def __init__(self, system: "System") -> None:
        self.is_small = True  # A laptop's counts as small, so that its tests meet unloading.
        self.is_cramped = False  # It is truly so.
        self.has_held_a_game = self.is_thinking = self.is_moving = False
        self._system = system
        self._saves_until_collection = 0
        self._free = 0  # After the last collection.
        self._has_scraps = False

    def measure(self) -> None:
        """Once, at the first home screen."""
        self.collect()
        self.is_small = self._free < _SMALL_HEAP
        self.is_cramped = self.is_small and self._free > 0

    def note_a_new_screen(self) -> None:
        self._saves_until_collection = 0

    def note_a_save(self) -> None:
        self._saves_until_collection -= 1
        self._has_scraps = not self.is_small  # Its garbage has used up the piece beyond them.

    def note_thinking(self, is_thinking: bool) -> None:
        """A search keeps nothing, so its garbage may fill the heap, and is seldom collected."""
        self.is_thinking = is_thinking
        self.collect()

    def before_a_slide(self) -> None:
        """A collection would show as a jerk, so any that is needed comes before the card moves."""
        self.is_moving = True
        self._system.limit_garbage(_NO_LIMIT)
        # In a small heap, the limit on garbage has kept the room.
        if not (self.is_small or self._system.has_room(_ROOM_FOR_A_SLIDE)):
            self.collect()

    def after_a_slide(self) -> None:
        self.is_moving = False
        if self.is_small:
            self._saves_until_collection = 0
        else:
            self._saves_until_collection -= _SAVES_IN_A_SLIDE

    def before_loading(self) -> None:
        if not self.is_small:
            self._system.limit_garbage(max(self._free - _KEPT_CLEAR, self._free // 2))

    def is_collection_due(self, key_let_go: bool) -> bool:
        """It comes early if a key has just been let go, as the next press is then furthest off."""
        return self._saves_until_collection <= (_SAVES_EARLY if key_let_go else 0)

    def needs_a_restart(self) -> bool:
        """Ask at home. Only a fresh interpreter forgets the names in a game's code."""
        if not self.has_held_a_game:
            return False
        return self.is_small or self._system.free_memory() < _ROOM_FOR_A_GAME

    def collect(self) -> None:
        self._saves_until_collection = _SAVES_BETWEEN_COLLECTIONS
        self._free = self._system.free_memory()
        self._has_scraps = not self.is_small
        is_limited = self.is_small and not self.is_thinking
        self._system.limit_garbage(max(_LEAST_LIMIT, self._free // 4) if is_limited else _NO_LIMIT)

    def between_steps(self) -> None:
        """Within a step, its own frames lie in some of the scraps, and would free them again."""
        if self._has_scraps or self.is_thinking:
            self._has_scraps = False
            self._system.limit_garbage(_NO_LIMIT)  # A collection would undo the filling.
            scrap = _SCRAP_IN_A_SEARCH if self.is_thinking else _SCRAP
            self._system.skip_the_scraps(scrap, self._free // 2)  # A slide needs the rest.
