"""Turns a save back into a game of SET, and refuses one that the rules could not go on from."""

from pocketdeck.games.set.numbers import TABLE_SIZE
from pocketdeck.games.set.rules import GONE, LOG_BYTES, Rules, slots_of
from pocketdeck.saving.save_format import field, integers
from pocketdeck.shell.game.session import Fields


def load_game(rules: type[Rules], fields: Fields) -> Rules:
    skill, features, deal = [field(fields, name, 0) for name in ("skill", "features", "deal")]
    size = TABLE_SIZE[features]
    game = rules(skill, features, deal, field(fields, "endless", False))
    for name in game.counters:
        setattr(game, name, field(fields, name, 0))
        if getattr(game, name) < 0 and not name.startswith("score"):
            raise ValueError("a count is below zero")
    dealer = game.dealer
    dealer.table, dealer.deck = list(_bytes(fields, "table")), list(_bytes(fields, "deck"))
    first, second, third, counter = integers(fields["random"])
    dealer.random.state = [first & 0xFFFF, second & 0xFFFF, third & 0xFFFF, counter & 0xFFFF]
    dealer.owed = field(fields, "owed", 0)
    game.listed, game.last = integers(fields.get("listed", [])), list(_bytes(fields, "last"))
    older = field(fields, "older", 0)
    if not 0 <= older <= LOG_BYTES:
        raise ValueError("no log is so long")
    game.log = bytearray(older) + _bytes(fields, "log")
    _check_cards(game, size)
    if skill < 0 or not game.is_possible():
        raise ValueError("no such position")
    return game


def _bytes(fields: Fields, name: str) -> bytearray:
    return bytearray(bytes.fromhex(field(fields, name, "")))


def _check_cards(game: Rules, size: int) -> None:
    dealer, unseen = game.dealer, bytearray(81)
    for card in dealer.pack:
        unseen[card] = 1
    for card in dealer.table + dealer.deck:
        if card != GONE or dealer.deck or not game.leaves_gaps:
            if not unseen[card]:
                raise ValueError("a card is there twice, or is of another pack")
            unseen[card] = 0
    if len(dealer.table) != size or len(dealer.deck) % 3 or len(game.last) not in (0, 3):
        raise ValueError("no such position")
    if max(game.last + [0]) > 80 or [
        at for at in game.listed if at < 0 or max(slots_of(at)) >= size
    ]:
        raise ValueError("no such SET")
