"""The same games on a simulated board and on the laptop, compared pixel for pixel."""

import json
from dataclasses import replace
from functools import partial

from pocketdeck.games import GAMES
from pocketdeck.saving import save_format
from pocketdeck.shell.keys import NAMES
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.bench.positions import storage_with
from pocketdeck_host.boards.board import DEFAULT
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld, sets_in


def saved(chip, part):
    return saved_in(chip.files(), part)


def saved_in(files, part):
    """What the newer copy of one part of the saves holds."""
    copies = [save_format.unpack(files[name]) for name in files if name[:-2] == f"saves/{part}"]
    return json.loads(max(copies)[2]) if copies else None


def laptop_like(chip, saves=None):
    width, height = chip.panel.picture().size
    board = replace(load_board(DEFAULT), width=width, height=height, buttons=chip.wiring.buttons)
    storage = storage_with(saves or {})
    laptop = Handheld(storage=storage, width=board, drawn=True, games=GAMES)
    if chip.wiring.usb is None and chip.wiring.battery is None:  # Its gauge shows "?".
        laptop.device.battery.usb = False
        laptop.do("wait 5000")
    return laptop


def on_both(chip, laptop, *lines):
    """Run script lines on the laptop, and tap the keys that they took on the chip."""
    player, keys = laptop.player, []
    push = player.push
    player.push = lambda pushed: (keys.extend(pushed), push(pushed))
    laptop.do(*lines)
    del player.push
    chip.tap(*[NAMES[key.bit_length() - 1] for key in keys])


def play_both_games(chip):
    """The chip deals by its own chance, and the laptop follows with the same deal."""
    laptop = laptop_like(chip)
    chip.boot()
    assert chip.panel.picture() == screenshot(laptop.player)

    chip.tap("a", "a")
    chip.run_until(lambda: saved(chip, "set-game"), 3000, 200)
    laptop.do(f"start set classic deal={saved(chip, 'set-game')['deal']}")
    on_both(chip, laptop, "pick " + " ".join(sets_in(laptop["cards"])[0]))
    chip.run(1000)  # The flash, and half of the clock's first second.
    assert laptop.do("wait 1100")["score"] == 5
    assert chip.panel.picture() == screenshot(laptop.player)

    on_both(chip, laptop, "press y", "choose Main menu", "choose Pyramid", "press a")
    chip.run_until(lambda: saved(chip, "pyramid-game"), 3000, 200)
    laptop.do(f"start pyramid deal={saved(chip, 'pyramid-game')['deal']}")
    while not laptop.screen.game.matches():
        chip.tap("x")
        laptop.make_moves([DEAL])
    on_both(chip, laptop, "pick " + " ".join(laptop.cards_of(laptop.screen.game.matches()[0])))
    chip.run(400)
    assert laptop.do("wait 400")["score"] == 10
    assert chip.panel.picture() == screenshot(laptop.player)
    return laptop


def play_every_game(chip):
    laptop = play_both_games(chip)
    for game, title in GAMES[2:]:
        on_both(chip, laptop, "press y", "choose Main menu", f"choose {title}", "press a")
        chip.run_until(partial(saved, chip, f"{game}-game"), 3000, 200)
        laptop.do(f"start {game} deal={saved(chip, f'{game}-game')['deal']}")
        on_both(
            chip, laptop, "press x right" if laptop.screen.game.has_a_stock() else "press a right"
        )
        chip.run(400)
        assert chip.panel.picture() == screenshot(laptop.do("wait 400").player)
