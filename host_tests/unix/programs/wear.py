"""Plays for some hours on real littlefs, with the game's files in the way, and counts erases."""

import json
import os
import sys

from board_like import BLOCK, Chip, do, formatted, mount, switch_on

from pocketdeck.games import GAMES
from pocketdeck.games.set.cards import name
from pocketdeck.saving.save_format import as_json, with_a_head

LONG = ("game", "kept")  # These can outgrow their folder, and then take a block for each copy.
start, hours, blocks, taken = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4])
chip = formatted(Chip(blocks))
flash = mount(chip)
with open("/flash/firmware", "wb") as file:
    for _ in range(taken):
        file.write(bytes(BLOCK))
# The other games have been played too, and the blocks of their saves take no share of the wear.
for game, _ in GAMES:
    for part in ("game", "kept", "options", "records", "challenges") * (game not in start):
        is_long = part in LONG and game != "golf"  # It has too few moves for that.
        for copy in "ab":
            body = as_json({"long": "x" * 600 * is_long})
            flash.write(f"{game}-{part}/{copy}", *with_a_head(1, [body]))
# littlefs counts each folder's two blocks twice. The one of the saves is a folder too, and the
# count can wrap round below zero.
free_blocks = (os.statvfs("/flash")[3] + 2 * (1 + len(os.listdir("/flash/saves")))) % 2**32
assert free_blocks < blocks
chip.erases = [0] * blocks
player = switch_on(flash)
# Drawing is left out for speed. Nothing is saved while a new screen waits to be drawn.
player.shell.draw = lambda: setattr(player.shell, "_is_new_screen", False)


def is_a_pile_game(screen):
    return screen.name in ("klondike", "freecell")


def next_move(screen):
    """A pile game is played along its winning line, with no Auto-up, and so at its full length."""
    game = screen.game
    if not is_a_pile_game(screen):
        return (game.matches() + [1023])[0]
    if not game.moves:
        line[:] = list(screen.winning_line())
    return line[len(game.moves)]


line = []
while player.device.clock.now() < hours * 3_600_000:
    screen = player.shell.screen
    is_playing = screen.session and not screen.shell.is_over
    if is_playing and screen.name == "set":  # A SET every five seconds.
        cards = [name(screen.game.dealer.table[slot]) for slot in screen.game.open_sets()[0]]
        if not screen.shows_cursor():
            do(player, "press left")
        do(player, "pick " + " ".join(cards), "wait 5000")
    elif is_playing:  # A move every two and a half.
        screen.make(next_move(screen))
        do(player, "wait 2500")
    elif player.shell.open_game not in ("", "set"):  # As X does, which keeps a game that is lost.
        screen.shell.start("", for_good=False)
        do(player, "wait 2500")
    else:
        player.shell.go_home()
        # No key is pressed in a solitaire, and a handheld that slept would save nothing.
        do(player, start if " set " in start else start + " sleep=never")
erases, worst = sum(chip.erases) / hours, max(chip.erases) / hours
print(json.dumps({"erases": erases, "worst": worst, "free blocks": free_blocks}))
