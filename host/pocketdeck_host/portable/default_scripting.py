"""Script words and taps for a game that has no scripting of its own, made from its cartridge."""

from pocketdeck.shell.game.scripting import challenge_number, starter
from pocketdeck_host.portable.english import in_english
from pocketdeck_host.portable.game_modules import module, module_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.game.cartridge import Cartridge

_KIT = "pocketdeck.solitaire."  # It is unloaded at home, so it is never imported for good.
_FROM_THE_KIT = ("place_of", "place_at", "key_at", "state", "lay_out", "say_cursor")


class DefaultScripting:
    def __init__(self, game: str, cartridge: "Cartridge") -> None:
        self.TABLES = (game,)
        self.KINDS = tuple([mode.name for mode in cartridge.modes if mode.name])
        self.SETTINGS: dict[str, Any] = {
            key.lower(): (
                key,
                {in_english(label).lower().replace(" ", "-"): value for value, label in values},
            )
            for key, (_, values) in cartridge.options.items()
            if values
        }
        self.start = starter(game)
        if cartridge.challenges:
            self.SETTINGS["challenge"] = "challenge", challenge_number
        sessions: Any = cartridge.session
        if isinstance(sessions, str):
            where, name = sessions.split(":")
            sessions = getattr(module_of(game, where), name)
        if issubclass(sessions, module(_KIT + "session").SolitaireSession):
            notation, scripting = (
                module(_KIT + "laptop.notation"),
                module(_KIT + "laptop.scripting"),
            )
            self.parse_card, self.step = notation.parse_card, scripting.step
            rules = getattr(sessions, "rules", None)
            if hasattr(rules, "column_rule"):
                scripting = module("pocketdeck.piles.laptop.scripting")
                self.move = scripting.move
            if getattr(rules, "decks", 1) == 1:
                self.SETTINGS["deck"] = "cards", notation.parse_deck
            for name in _FROM_THE_KIT:
                setattr(self, name, getattr(scripting, name))

    def place_of(self, screen: "Any", word: str) -> int:
        raise ValueError(f"{self.TABLES[0]} has no laptop/scripting.py; play it with `press`")

    def state(self, screen: "Any") -> "dict[str, Any]":
        session = screen.session
        state = {
            "deal": session.deal if isinstance(session.deal, int) else None,
            "score": (session.rank() or [0])[0],
            "over": session.is_over(),
            "won": session.is_won(),
            "cursor": getattr(screen, "cursor", None),
        }
        state.update(getattr(screen, "state", dict)())
        return state
