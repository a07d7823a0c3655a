"""The games that the benchmark starts from, played out on the laptop."""

from typing import TypeVar

from pocketdeck.games.freecell.session import BANK, FreeCellSession
from pocketdeck.games.golf.session import GolfSession
from pocketdeck.games.klondike.session import BANKS, KlondikeSession
from pocketdeck.games.pyramid.coach import advise
from pocketdeck.games.pyramid.rules import STOCK, WASTE, match
from pocketdeck.games.pyramid.session import PyramidSession
from pocketdeck.games.set import rules
from pocketdeck.games.set.session import SetSession
from pocketdeck.piles.hints import Adviser
from pocketdeck.piles.session import PileSession
from pocketdeck.saving import save_format
from pocketdeck.shell.game.session import Session
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.rules import DEAL, INVALID
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.portable.fakes import MemoryStorage

SET_DEAL = 12
PYRAMID_DEAL = 7

AnySession = TypeVar("AnySession", bound=Session)


def as_files(saves: dict[str, object]) -> dict[str, bytes]:
    return {
        f"saves/{part}/{copy}": encode(sequence, data)
        for part, data in saves.items()
        for sequence, copy in enumerate("ab")
    }


def storage_with(files: dict[str, bytes]) -> MemoryStorage:
    """For the laptop, the saves that `as_files` made for a board."""
    storage = MemoryStorage()
    storage.files = {name.removeprefix("saves/"): data for name, data in files.items()}
    return storage


def _of(game: str, session: AnySession) -> AnySession:
    session.part, session.serial = save_format.game_part(game), 1
    return session


def golf_game() -> GolfSession:
    session = _of("golf", GolfSession(PYRAMID_DEAL))
    for _ in range(20):
        session.game.play([*session.game.matches(), DEAL][0])
    return session


def klondike_game(moves: int = 60) -> PileSession:
    """The first Easy deal, played along its winning line."""
    return _along_its_line(
        "klondike", KlondikeSession(BANKS[1].deal_at(0, 0), [1, False], 0), moves
    )


def freecell_game(moves: int = 30) -> PileSession:
    return _along_its_line("freecell", FreeCellSession(BANK.deal_at(0, 0), [], 0), moves)


def _along_its_line(game: str, session: PileSession, moves: int) -> PileSession:
    for move in list(session.winning_line() or ())[:moves]:
        session.play(move)
    return _of(game, session)


def astray(game: str, moves: int) -> PileSession:
    """Of 20 Hard deals that leave their winning lines after so many moves, the slowest to hint."""
    sessions = []
    for index in range(20):
        session: PileSession = FreeCellSession(BANK.deal_at(2, index), [], 2)
        if game == "klondike":
            session = KlondikeSession(BANKS[1].deal_at(2, index), [1, False], 2)
        line = list(session.winning_line() or ())
        choices = _along_its_line(game, session, moves).game.choices()
        for move in [move for move in choices if move not in line[moves : moves + 1]][:1]:
            session.play(move)
            sessions.append(session)
    return max(sessions, key=lambda session: len(list(Adviser(session).assess())))


def hard_hints() -> dict[str, Session]:
    """Positions whose hints spend the whole of their budgets, by game and by a name."""
    found: dict[str, Session] = {"pyramid-astray": hard_to_advise()}
    for game, moves in (("klondike", 5), ("klondike", 70), ("freecell", 2), ("freecell", 30)):
        found[f"{game}-astray-{moves}"] = astray(game, moves)
    return found


def set_game(mode: str = "classic", sets: int = 0) -> SetSession:
    """Arcade is Endless."""
    game = rules.GAMES[mode](0, 4, SET_DEAL, endless=True)
    game.begin()
    for _ in range(sets):
        game.advance(900)
        game.play(rules.claim(game.open_sets()[0]))
    return _of("set", SetSession(game, autohint=False))


def pyramid_game(moves: int = 0) -> PyramidSession:
    session = _of("pyramid", PyramidSession(PYRAMID_DEAL, shuffled=True, grade=1))
    for _ in range(moves):
        session.game.play(DEAL)
    return session


def hard_to_advise() -> PyramidSession:
    """Of the first 30 deals, with no banked win to lean on, the one whose hint takes longest."""
    sessions = [_of("pyramid", PyramidSession(deck_for(deal), True, grade=1)) for deal in range(30)]
    return max(sessions, key=lambda session: len(list(advise(session.game, None))))


def longest_pyramid_game() -> PyramidSession:
    """The most moves that a save can hold: 49 deals, then all but the last of 28 matches, each
    followed by INVALID. The deck is stacked so that the waste pairs off with the pyramid."""
    lows = [suit * 13 + rank for rank in range(6) for suit in range(4)]
    partners = [card // 13 * 13 + 11 - card % 13 for card in lows]
    session = _of("pyramid", PyramidSession([12, 25, 38, 51, *lows, *partners], False, grade=1))
    session.begun = True
    game = session.game
    while game.play(DEAL):
        pass
    for place in range(STOCK - 1, 0, -1):
        game.play(match(place, WASTE if game.waste else place))
        game.play(INVALID)
    return session
