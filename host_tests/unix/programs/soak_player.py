"""The soak's better moments: a good move at a table, and a row of a menu that has had few turns."""

from pocketdeck.shell.keys import LEFT, A, B, X, Y
from pocketdeck_host.portable.player import keys_to_row, route_to, table_scripting

DEAL, FINISH = 1023, 1021
_PILE_GAMES = ("klondike", "freecell")
_GOLF_POSITIONS = 3000
_lines = {}  # That of the latest deal of FreeCell.
_turns = [0] * 1009  # By a hash of the row. It must not grow, as the soak looks for leaks.


def play_well(player, note):
    """Returns False if this is no place for a good move."""
    screen = player.shell.screen
    if player.shell.asleep or screen.name not in ("set", "pyramid", "golf") + _PILE_GAMES:
        return False
    player.settle()
    if player.shell.screen is not screen:
        return True
    if screen.name == "set":
        _take_a_set(player, screen)
        if screen.session.mode == "puzzle" and player.shell.screen is screen:
            player.hold([B])  # Chance alone seldom views what has been found.
            note(player.shell.screen.name)
            player.hold([B])
    elif _should_watch(screen):
        player.hold([Y])
        player.choose("Watch it being won")
    elif screen.name in _PILE_GAMES:
        _move_a_card(player, screen)
    else:
        _make_a_match(player, screen)
    if screen.session.is_won():
        note("won " + screen.name)
    player.wait(800)
    return True


def wander(player, random):
    screen = player.shell.screen
    if screen.name == "hardware-check":  # Chance alone would stay there for hundreds of keys.
        player.hold([B], 700)
        return True
    if player.shell.asleep or not hasattr(screen, "items"):
        return False
    player.settle()
    first, count = random.below(len(screen.items)), len(screen.items)
    rows = [(first + step) % count for step in range(count)]
    places = [(hash(screen.name) + hash(screen.items[row].label)) % len(_turns) for row in rows]
    place, row = min(zip(places, rows), key=lambda each: _turns[each[0]])
    _turns[place] += 1
    _tap(player, keys_to_row(screen, row) + [A])
    return True


def _should_watch(screen):
    """Chance alone seldom finds that row."""
    is_its_turn = screen.session.serial % 3 == 0 and not screen.session.aided
    return is_its_turn and screen.name == "pyramid" and screen.winning_line()


def _take_a_set(player, screen):
    sets = screen.game.open_sets()
    if not screen.shows_cursor():
        player.hold([LEFT])
    elif sets:
        _pick(player, screen, screen.picks[:] + list(sets[0]))
    else:
        player.hold([B], 700)


def _move_a_card(player, screen):
    """Its choices are shown as a hint's are, but for free."""
    game = screen.game
    moves = [FINISH] if game.is_decided() else game.choices()
    if screen.name == "freecell" and not game.is_decided():  # First choices go in a circle.
        moves = _next_on_the_line(screen) or ([] if game.depth() else moves)
    if screen.spread.offered or not moves:
        player.hold([B])
    else:
        _pick(player, screen, [screen.spread.point_at(moves[0], 0)])


def _next_on_the_line(screen):
    """As a list, which is empty if the game has left its banked line."""
    game = screen.game
    if not screen.session.is_banked():
        return []
    if _lines.get("deal") != screen.session.deal:
        _lines["deal"], _lines["moves"] = screen.session.deal, list(screen.winning_line())
    twin = screen.session.just_dealt()
    for move in _lines["moves"]:
        if twin.is_at(game):
            return [move]
        if move != FINISH:
            twin.make(move)
    return []


def _make_a_match(player, screen):
    game = screen.game
    move = _next_banked(screen) if screen.name == "pyramid" else _golf_move(game)
    if move is None or screen.picked >= 0:
        player.hold([B])
    elif move == DEAL:
        player.hold([X])
    else:
        _pick(player, screen, game.places(move))


def _next_banked(screen):
    """None if the game has left the banked line, and must be undone."""
    game, line = screen.game, screen.winning_line()
    if line is None:
        return (game.matches() + [DEAL])[0]
    line, made = list(line), [move for move in game.moves if move != DEAL - 1]
    return line[len(made)] if made == line[: len(made)] else None


def _golf_move(game):
    """The start of the longest run that a short search finds."""
    best, longest = DEAL, 0
    twin, path = type(game)(game.deck), []
    for move in game.moves:
        twin.play(move)
    choices = [twin.matches()]
    for _ in range(_GOLF_POSITIONS):
        if choices[-1] and not twin.is_won():
            path.append(choices[-1].pop())
            twin.play(path[-1])
            choices.append(twin.matches())
            if len(path) > longest:
                best, longest = path[0], len(path)
        elif path:
            twin.step_back()
            path.pop()
            choices.pop()
        else:
            break
    return best


def _pick(player, screen, places):
    for place in places:
        if player.shell.screen is screen:
            _tap(player, route_to(table_scripting(player.shell), screen, place) + [A])


def _tap(player, keys):
    for key in keys:
        player.hold([key])
