"""Finds a game that does not come back the same after a power cut.

A cursor or a pick need not come back. So it compares the game itself, a table that is opened afresh
on it, and those figures on the screen and in `state` that change only when the game does.
"""

import ast
import json
import random
import re
import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Any
from unittest.mock import patch

from pocketdeck.shell.keys import NAMES, Y
from pocketdeck.shell.layout import MESSAGE_LAYER
from pocketdeck_host.game_folders.folder import Game
from pocketdeck_host.makers.layers import Looks, looks_of, steadily_other
from pocketdeck_host.makers.rehearsal import Stage, stop_at_a_crash
from pocketdeck_host.makers.trial import random_key
from pocketdeck_host.portable import script
from pocketdeck_host.portable.player import Player, scripting

Facts = dict[str, object]

_CUTS = (0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233)  # After so many lines of a script.
_LONGEST_TO_SHORTEN = 35
_OFF_FOR_SECONDS = 100_003
_SOURCES_OF_CHANGE = ("random", "time", "os", "machine")
_CURE = (
    "Take all chance from `Random(deal)`, keep all of the game in its session, and change that "
    "only by `shell.play` and `shell.let_pass`."
)


def power_cut_faults(stage: Stage) -> list[str]:
    """The first that it finds, in any mode."""
    stage.switch_on()
    for kind in scripting(stage.game.name).KINDS or ("",):
        trial = _Trial(stage, f"start {stage.game.name} {kind} deal=1".replace("  ", " "))
        for lines in [trial.lines[:count] for count in _CUTS if count <= len(trial.lines)]:
            if trial.fault_after(lines):
                typed = _typed([trial.start, *trial.shortened(lines)])
                return [
                    f"It does not come back the same after a power cut: {trial.fault}. {_CURE}",
                    *_suspects(stage.game),
                    f"To see it, cut the power after this script:{typed}",
                ]
    return []


class _Trial:
    def __init__(self, stage: Stage, start: str) -> None:
        """It plays a while, to choose its `lines` and to learn which facts are not the game's."""
        self._stage, self.start = stage, start
        self.lines: list[str] = []
        self.fault = ""  # The last that was found.
        self._passing: set[str] = set()
        player, chance = self._played([]), random.Random(0)
        while len(self.lines) < _CUTS[-1] and _is_under_way(player):
            key, ms = random_key(chance)
            if key != Y:
                self.lines.append(f"press {NAMES[key.bit_length() - 1]}" if key else f"wait {ms}")
                facts, saved = _facts(player), _saved(player)
                _do(player, self.lines[-1])
                if _is_under_way(player) and _saved(player) == saved:
                    now = _facts(player)
                    self._passing |= {name for name in facts if now.get(name) != facts[name]}

    def shortened(self, lines: list[str]) -> list[str]:
        for at in reversed(range(len(lines) * (len(lines) <= _LONGEST_TO_SHORTEN))):
            if self.fault_after(lines[:at] + lines[at + 1 :]):
                lines = lines[:at] + lines[at + 1 :]
        return lines

    def fault_after(self, lines: list[str]) -> bool:
        fault = self._compare(self._played(lines))
        self.fault = fault or self.fault
        return bool(fault)

    def _compare(self, player: Player) -> str:
        player.settle()
        if not _is_under_way(player):
            return ""
        player.shell.saves.write_all()
        storage: Any = player.device.storage
        saves, facts = dict(storage.files), _saved(player) | _facts(player)
        looks = _afresh(player)
        random.seed(1)
        with patch("time.time", lambda now=time.time: now() + _OFF_FOR_SECONDS):
            later = self._stage.switch_on(saves=saves)
            _do(later, "press a")
        if not later.game()[1]:
            return "its own rules refused a saved move"
        now = _saved(later) | _facts(later)
        for name in sorted(facts.keys() & now.keys() - self._passing):
            if facts[name] != now[name]:
                return f"{name} was {facts[name]!r}, and came back as {now[name]!r}"
        return "its table looks different" if steadily_other(looks, lambda: _afresh(later)) else ""

    def _played(self, lines: list[str]) -> Player:
        random.seed(0)
        player = self._stage.switch_on()
        for line in [self.start, *lines]:
            _do(player, line)
        return player


def _do(player: Player, line: str) -> None:
    for command in script.parse(line, player.shell.games):
        script.perform(command, player, print, print)
    stop_at_a_crash(player)


def _typed(lines: list[str]) -> str:
    """Presses that follow one another share a line."""
    text = ""
    for before, line in pairwise(["", *lines]):
        text += line[len("press") :] if before[:5] == line[:5] == "press" else "\n    " + line
    return text


def _is_under_way(player: Player) -> bool:
    table = player.game()[1]
    return bool(table) and not (table.session.is_over() or player.shell.asleep)


def _saved(player: Player) -> Facts:
    """As JSON gives it back. A solitaire's clock, `ms`, may lose a few seconds."""
    fields = json.loads(json.dumps(player.game()[1].session.fields()))
    return {f"the field `{name}`": value for name, value in fields.items() if name != "ms"}


def _facts(player: Player) -> Facts:
    table, scene = player.game()[1], vars(player.shell.scene)
    state = scripting(table.shell.name).state(table) | {"rank()": table.session.rank()}
    facts: Facts = {f"`{key}`": json.loads(json.dumps(state[key], default=repr)) for key in state}
    for layer, texts in scene["texts"].items() if table is player.shell.screen else ():
        for words, _, top in texts if layer != MESSAGE_LAYER else ():
            facts.setdefault(f"the text {re.sub('[0-9]+', 'N', words)!r} at y = {top}", words)
    return facts


def _afresh(player: Player) -> Looks:
    player.shell.do_next(player.game()[1].shell.resume)
    player.shell.step()
    stop_at_a_crash(player)
    return looks_of(player.shell.scene)


def _suspects(game: Game) -> Iterator[str]:
    for path in [path for path in game.files if path.endswith(".py") and "laptop/" not in path]:
        for node in ast.walk(ast.parse(game.files[path])):
            match node:
                case ast.Import([ast.alias(name), *_]) | ast.ImportFrom(str(name), level=0):
                    if name in _SOURCES_OF_CHANGE:
                        yield f"{game.folder / path}:{node.lineno}: it imports `{name}`"
                case ast.Global([name, *_]):
                    yield f"{game.folder / path}:{node.lineno}: the global `{name}` is not saved"
