"""The deals that can be won under both redeals. docs/solver.md gives the format of their lines."""

from pocketdeck.compat import Iterator
from pocketdeck.data import beside
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.solitaire.bank import GRADES, Bank
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.rules import DEAL

BANK = Bank(beside(__file__, "bank.bin"), 2)


def deal_at(grade: str, index: int) -> int:
    return BANK.deal_at(GRADES.index(grade), index)


def winning_line(deal: int, shuffled: bool) -> Iterator[int] | None:
    """The moves that win a deal from its start, worked out one by one, or None if not banked."""
    line = BANK.line_of(deal, int(shuffled))
    return None if line is None else _moves(deal, shuffled, line)


def _moves(deal: int, shuffled: bool, line: bytes) -> Iterator[int]:
    game = Pyramid(deck_for(deal), shuffled)
    bit = 0
    while not game.is_won():
        moves = choices(game)
        index, weight = 0, 1
        while weight < len(moves):
            index += weight * (line[bit >> 3] >> (bit & 7) & 1)
            weight *= 2
            bit += 1
        if not game.play(moves[index]):  # A damaged file must not deal for ever.
            return
        game.forget()
        yield moves[index]


def choices(game: Pyramid) -> list[int]:
    """As the lines count them, with a deal among them even when there is none to make."""
    return game.matches() + [DEAL]
