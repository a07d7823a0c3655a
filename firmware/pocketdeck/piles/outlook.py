"""Whether anything useful is left in a pile game, and whether its win is certain."""

from pocketdeck.piles.kinds import COLUMN, FOUNDATION, WASTE
from pocketdeck.piles.position import Position
from pocketdeck.solitaire.cards import KING, PACK, value
from pocketdeck.solitaire.rules import NO_CARD


def has_a_way_on(game: Position) -> bool:
    """Whether any moves could turn a card, send a new one up, or bring one into order.

    Moving cards between columns, or back from a foundation, can bare a card that is of use. This
    takes every card that could be bared as bare at once, so it may say yes wrongly, but never no.
    """
    if [] in game.cells or (game.can_deal() and WASTE not in game.kinds):
        return True
    waiting, bare = within_reach(game) + [cell[0] for cell in game.cells], game.tops()
    for card in bare + waiting:
        if card != NO_CARD and game.goes_up(card):
            return True
    movers, longest = [], game.longest_run(False)
    for source, pile in enumerate(game.piles):
        if game.kinds[source] in (COLUMN, FOUNDATION):
            movers += pile[max(game.first_free(source), len(pile) - longest) :]
    moved: list[int] = []
    while not _those_that_fit(game, waiting, bare):
        count, fitting = len(moved), _those_that_fit(game, movers, bare)
        for card in fitting:
            source = game.pile_of(card)
            at = game.piles[source].index(card)
            own_end = game.piles[source][-1] % PACK in game.homes_of(card)
            if card in moved or fitting.count(card) == own_end:  # That is no place to go.
                continue
            moved.append(card)
            if game.kinds[source] == COLUMN and _leaving_is_of_use(game, source, at):
                return True
            under = game.piles[source][at - 1 : at] if at else []
            if game.kinds[source] == FOUNDATION:
                bare.append(card % PACK)
            else:
                bare.append(under[0] % PACK if under else NO_CARD)
            movers += [] if under and under[0] in movers else under
        if len(moved) == count:
            return False
    return True


def can_finish(game: Position) -> bool:
    """Whether dealing, and sending up whatever goes, would win."""
    if any(game.hidden) or game.foundation_rule.whole_suits:
        return False
    for column in game.columns:
        for at in range(1, len(column)):
            if value(column[at]) > value(column[at - 1]):
                return False
    if not (game.stock_rule and (game.stock or game.waste)):
        return True
    if not game.stock_rule.has_a_waste:
        return False
    is_all_in_reach = game.stock_rule.draw == 1 and game.redeals_left() < 0
    return is_all_in_reach or _stock_runs_out(game, game.stock_rule.draw)


def within_reach(game: Position) -> list[int]:
    """The cards that dealing alone can bring to the top of the waste."""
    cards, dealt = game.waste + game.stock[::-1], len(game.waste)
    draw = game.stock_rule.draw if game.stock_rule else 1
    in_a_new_pass = cards[draw - 1 :: draw] if game.redeals_left() or not dealt else []
    return in_a_new_pass + (cards[dealt - 1 :: draw] if dealt else []) + cards[-1:]


def _those_that_fit(game: Position, cards: list[int], bare: list[int]) -> list[int]:
    """Each once for every place that it has."""
    fitting = []
    for card in cards:
        for home in game.column_rule.homes[card % PACK]:
            if home in bare:
                fitting += [card] * bare.count(home)
    return fitting


def _leaving_is_of_use(game: Position, source: int, at: int) -> bool:
    """For the card at this index of a column."""
    if game.foundation_rule.whole_suits:  # Any move might complete one.
        return True
    if not at:
        return False
    card, under = game.columns[source][at] % PACK, game.columns[source][at - 1] % PACK
    rule = game.column_rule
    is_in_order = under in rule.homes[card] and under in rule.moves_with[card]
    return at == game.hidden[source] or game.goes_up(under) or not is_in_order


def _stock_runs_out(game: Position, draw: int) -> bool:
    cards, dealt, redeals = game.waste + game.stock[::-1], len(game.waste), game.redeals_left()
    piles, idle_passes = [pile[:] for pile in game.columns + game.cells if pile], 0
    wanted = [
        at % 4 * KING + len(pile) for at, pile in enumerate(game.foundations) if len(pile) < KING
    ]

    def goes_up(card: int) -> bool:
        if card % PACK not in wanted:
            return False
        wanted.remove(card % PACK)
        if value(card) < KING:
            wanted.append(card % PACK + 1)
        return True

    while len(cards) > 1 and idle_passes < 2:
        left = len(cards) + sum(map(len, piles))
        for pile in piles:
            while pile and goes_up(pile[-1]):
                pile.pop()
        if dealt and goes_up(cards[dealt - 1]):
            dealt -= 1
            del cards[dealt]
        if len(cards) + sum(map(len, piles)) < left:
            idle_passes = 0
        elif dealt < len(cards):
            dealt = min(dealt + draw, len(cards))
        elif redeals:
            dealt, idle_passes, redeals = 0, idle_passes + 1, redeals - 1
        else:
            break
    return len(cards) <= 1
