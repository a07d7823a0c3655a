"""A walk past every screen of FreeCell, and its part of the README's animation."""

from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.solitaire.workshop.playing import take_the_lesson
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.film import Film


def tour(driver: Driver, palette: str) -> None:
    do = driver.do
    do("start freecell auto-up=off", "wait 2500", "shot freecell-dealt")
    lines = [line_for(move) for move in driver.screen.winning_line()]
    do(*lines[:25], "press y", "choose Hint", "wait 1000", "shot freecell-hint")
    do(*lines[25:], "wait 3000", "shot freecell-won", "start freecell auto-up=on deal=1")
    do("move 6s cell", "move 6d cell", "move 3d cell", "move 9c cell", "move 2h 1")
    do("wait 3000", "shot freecell-lost", "choose Undo")
    do("press y", "choose FreeCell menu", "shot freecell-menu", "choose Options")
    do("shot freecell-options", "press b", "choose Instructions")
    driver.turn_pages("freecell-rules")
    moves = ("move 6h 3", "move Qs cell", "move Ah up", "move 7c 4", "move Qs 1")
    take_the_lesson(driver, "freecell", moves)


def film(film: Film) -> None:
    for _ in range(10):
        film.do(line_for(film.screen.game.choices()[0]))
        film.roll(440)
