"""A game of Pyramid as it is dealt, saved, resumed and recorded. The save is its deal and moves."""

from pocketdeck.games.pyramid.cards import deck_for
from pocketdeck.games.pyramid.options import ANY, DEALS
from pocketdeck.games.pyramid.rules import DEAL, Pyramid
from pocketdeck.rng import LAST_DEAL
from pocketdeck.saving.save_format import checked, integers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saving.records import Records

PART = "pyramid-game"


class Session:
    part = PART

    def __init__(self, deal: "int | list[int]", shuffled: bool, grade: int, serial: int) -> None:
        """`deal` is a number or a whole deck. `serial` is 0 if the player chose it."""
        self.deal = deal
        self.game = Pyramid(deck_for(deal) if isinstance(deal, int) else deal, shuffled)
        self.grade = grade
        self.serial = serial
        self.aided = False

    def title(self) -> str:
        if not isinstance(self.deal, int):
            return "Your own deck"
        if self.serial and self.grade != ANY:
            return f"{DEALS[self.grade]}, deal {self.deal}"
        return f"Deal {self.deal}"

    def dump(self) -> object:
        return None if self.game.is_won() else self.story()

    def story(self) -> object:
        return {
            "deal": self.deal,
            "shuffled": self.game.shuffled,
            "grade": self.grade,
            "serial": self.serial,
            "aided": self.aided,
            "moves": self.game.moves[:],
        }

    def record(self, records: "Records") -> bool:
        """Enter a game that is won, lost or given up. Returns whether it is a new best."""
        game = self.game
        if not (self.serial and game.moves):
            return False
        records.count("all", self.serial, game.is_won(), not self.aided)
        if self.aided or game.score <= best_score(records, self.grade):
            return False
        records.put(f"best {self.grade}", [game.score])
        return True


def best_score(records: "Records", grade: int) -> int:
    return records.get(f"best {grade}", 1)[0]


def next_deal(records: "Records", grade: int, entropy: int) -> int:
    """Strides through a grade from a random start, so that none repeats until all have come."""
    if grade == ANY:
        return entropy % LAST_DEAL + 1
    from pocketdeck.games.pyramid import bank

    size = bank.size(bank.GRADES[grade])
    index, stride, left = records.get(f"bank {grade}", 3)[:3]
    if left <= 0:
        index, stride, left = entropy % size, entropy // size % size, size
        while _common_factor(stride, size) != 1:
            stride += 1
    index = (index + stride) % size
    records.put(f"bank {grade}", [index, stride, left - 1])
    return bank.deal_at(bank.GRADES[grade], index)


def parse(data: "Any") -> "Session | None":
    if data is None:
        return None
    deal = data["deal"]
    grade, serial = integers([data["grade"], data["serial"]])
    if isinstance(deal, list):
        is_a_deal = sorted(integers(deal)) == list(range(52))
    else:
        is_a_deal = 0 <= checked(deal, int) <= LAST_DEAL
    if not (is_a_deal and 0 <= grade <= ANY):
        raise ValueError("no such deal")
    session = Session(deal, checked(data["shuffled"], bool), grade, serial)
    session.aided = checked(data["aided"], bool)
    for move in integers(data["moves"]):
        if not (0 <= move <= DEAL and session.game.play(move)):
            raise ValueError("a move is not legal")
    return session


def _common_factor(first: int, second: int) -> int:
    while second:
        first, second = second, first % second
    return first
