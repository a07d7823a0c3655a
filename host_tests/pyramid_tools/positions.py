"""Positions to test with, and a search too plain to be wrong."""

import json
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from pocketdeck.games.pyramid import bank
from pocketdeck.games.pyramid.rules import Pyramid, match
from pocketdeck.solitaire.cards import name
from pocketdeck.solitaire.rules import DEAL

PUBLIC_DECKS = Path(__file__).resolve().parents[3] / "shared/pyramid-decks/decks.jsonl"


def public_decks():
    if not PUBLIC_DECKS.exists():
        pytest.skip("the public decks are not in ../shared/pyramid-decks")
    return [json.loads(line) for line in PUBLIC_DECKS.read_text().splitlines()]


def banked(grade):
    return [bank.deal_at(grade, index) for index in range(bank.BANK.size())]


def small_position(seed, shuffled):
    """Ten pyramid cards and a few in the piles, of so few ranks that the choices matter."""
    random = Random(seed)
    cards = random.sample([12, 25, 38, 51], random.randrange(3))
    for low in random.sample(range(6), 3):
        pairs = random.choice([2, 3, 3, 4])
        for rank in (low, 11 - low):
            cards += [13 * suit + rank for suit in random.sample(range(4), pairs)]
    random.shuffle(cards)
    gone = [card for card in range(52) if card not in cards]
    game = Pyramid(cards[:10] + gone[:18] + cards[10:] + gone[18:], shuffled)
    game.standing = (1 << 10) - 1
    game.stock = [card for card in game.stock if card in cards]
    for _ in range(random.randrange(2 * len(game.stock))):
        game.play(DEAL)
    return game


def layout(game):
    return game.standing, tuple(game.stock), tuple(game.waste), game.pass_number


def brute_force_wins(game):
    """Tries every legal move of the real rules, and skips only exact repeats."""
    game = deepcopy(game)
    seen = set()

    def wins():
        if game.is_won():
            return True
        if layout(game) in seen:
            return False
        seen.add(layout(game))
        for move in [*game.matches(), DEAL]:
            if game.play(move):
                if wins():
                    return True
                game.step_back()
        return False

    return wins()


def is_win(game, moves):
    game = deepcopy(game)
    return all(game.play(move) for move in moves) and game.is_won()


def is_written_win(game, words):
    """Plays moves in the published notation."""
    for word in words:
        if word in ("draw", "recycle"):
            assert bool(game.stock) == (word == "draw")
            assert game.play(DEAL)
        else:
            places = {name(game.card_at(place)): place for place in game.playable()}
            cards = word.split("+")
            assert game.play(match(places[cards[0]], places[cards[-1]]))
    return game.is_won()
