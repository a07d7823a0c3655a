"""A result loads its code deep in the stack, and when a game has left least of the heap."""

from random import Random

import pytest

from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.bench import positions
from pocketdeck_host.bench.report import LEAST_SPARE_STACK
from pocketdeck_host.bench.rig import Rig
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.emulation.strict_chip import STACK_LIMIT
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld
from support.playing import laptop_like, on_both, saved_in

pytestmark = pytest.mark.emulator

PILE_GAMES = ("klondike", "freecell")


def a_losing_line(session, has_piles):
    random = Random(0)
    while True:
        game, line = session.just_dealt(), []
        while len(line) < 100 and not (game.is_lost() or game.is_won()):
            moves = game.choices() if has_piles else game.matches()
            line.append(random.choice(moves or [DEAL]))
            game.play(line[-1])
        if game.is_lost():
            return line


@pytest.mark.parametrize("is_won", [True, False], ids=["won", "lost"])
@pytest.mark.parametrize("game", ["pyramid", "golf", *PILE_GAMES])
def test_a_pico_w_saves_shows_and_goes_on_from_each_result(pico_w_uf2_path, game, is_won):
    session, has_piles = Handheld(f"start {game}").screen.session.restarted(), game in PILE_GAMES
    session.is_timed = False  # The chip's keys take time, and the laptop's none.
    *earlier, last = session.winning_line() if is_won else a_losing_line(session, has_piles)
    for move in earlier:
        session.play(move)
    saves = positions.as_files({f"{game}-game": session.dump(), "settings": {"playing": game}})
    rig = Rig(load_board("waveshare_lcd_1_14"), read_micropython(pico_w_uf2_path))
    chip = rig.switch_on(saves | {"boot.py": rig.ballast()})
    laptop = laptop_like(chip, saves)
    chip.boot()
    on_both(chip, laptop, "choose Continue")
    if has_piles or last == DEAL:
        on_both(chip, laptop, line_for(last))
    else:
        on_both(chip, laptop, "pick " + " ".join(laptop.cards_of(last)))
    chip.run(7000)
    assert laptop.do("wait 7000").state("screen", "won") == ("result", is_won)
    assert chip.panel.picture() == screenshot(laptop.player)
    records = saved_in(chip.files(rig.micropython), f"{game}-records")
    assert records[f"tally {session.tally_name()}"][:2] == [1, is_won]
    chip.tap("a")
    chip.run(4000)
    files = chip.files(rig.micropython)
    assert "saves/crash/log" not in files
    assert saved_in(files, f"{game}-game").keys() & {"deal", "moves"} == {"deal"}
    assert chip.stack_peak() + chip.key_stack() <= STACK_LIMIT - LEAST_SPARE_STACK
