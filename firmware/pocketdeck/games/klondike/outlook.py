"""Whether anything useful is left in a game of Klondike, and whether its win is certain."""

from pocketdeck.compat import Any
from pocketdeck.solitaire.piles import KIND, KINGS, wanted_on


def within_reach(game: Any) -> list[int]:
    """The cards that dealing alone can bring to the top of the waste, in this pass or any other."""
    cards, draw = game.waste + game.stock[::-1], game.draw
    if draw == 1:
        return list(cards)
    dealt = len(game.waste)
    places = list(range(dealt - 1 if dealt else 2, len(cards), 3)) + list(range(2, len(cards), 3))
    return list([cards[at] for at in places] + cards[-1:])


def has_a_way_on(game: Any) -> bool:
    """Whether any moves could turn a card, play one from the waste, or send a new one up.

    Moving cards between columns, or back from a foundation, can bare a card that is of use. This
    takes every card that could be bared as bare at once, so it may say yes wrongly, but never no.
    """
    wanted, movers = 0, []
    for number, column in enumerate(game.columns):
        if column and game.goes_up(column[-1]):
            return True
        wanted |= wanted_on(column[-1]) if column else KINGS
        movers += column[game.hidden[number] :]
    waiting = 0
    for card in within_reach(game):
        if game.goes_up(card):
            return True
        waiting |= 1 << KIND[card]
    movers += [foundation[-1] for foundation in game.foundations if foundation]
    while not waiting & wanted:
        moving = [card for card in movers if wanted >> KIND[card] & 1]
        if not moving:
            return False
        for card in moving:
            movers.remove(card)
            source = game.pile_of(card)
            pile = game.piles[source]
            under = pile.index(card)
            if source >= len(game.columns):
                wanted |= wanted_on(card)
                movers += pile[under - 1 : under]
            elif under and (under == game.hidden[source] or game.goes_up(pile[under - 1])):
                return True
            else:
                wanted |= wanted_on(pile[under - 1]) if under else KINGS
    return True


def can_finish(game: Any) -> bool:
    """With no card face down: whether dealing, and sending up whatever goes, would win."""
    cards, dealt = game.waste + game.stock[::-1], len(game.waste)
    if game.draw == 1:
        return True
    needed = [13 * suit + len(pile) for suit, pile in enumerate(game.foundations)]
    columns, turns = [column[:] for column in game.columns if column], 0
    while len(cards) > 1 and turns < 2:
        left = len(cards) + sum(map(len, columns))
        for column in columns:
            while column and column[-1] == needed[column[-1] // 13]:
                needed[column.pop() // 13] += 1
        if dealt and cards[dealt - 1] == needed[cards[dealt - 1] // 13]:
            dealt -= 1
            needed[cards.pop(dealt) // 13] += 1
        if len(cards) + sum(map(len, columns)) < left:
            turns = 0
        elif dealt == len(cards):
            dealt, turns = 0, turns + 1
        else:
            dealt = min(dealt + 3, len(cards))
    return len(cards) <= 1
