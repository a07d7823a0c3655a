"""A walk past every screen of Klondike, and its part of the README's animation."""

from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.solitaire.workshop.playing import take_the_lesson
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.film import Film


def tour(driver: Driver, palette: str) -> None:
    do = driver.do
    do("start klondike draw=3", "press x", "wait 2500", "shot klondike-dealt", "press b")
    lines = [line_for(move) for move in driver.screen.winning_line()]
    do(*lines[:25], "press y", "shot klondike-paused", "choose Hint", "wait 1000")
    do("shot klondike-hint", *lines[25:-1], "wait 200", "shot klondike-finish", "press a")
    do("wait 3000", "shot klondike-won", "start klondike draw=1")
    while not driver.screen.spread.moves_from(driver.screen.cursor):
        do("press x")
    do("hold a 700", "shot klondike-where", "press b y", "choose Klondike menu")
    do("shot klondike-menu", "choose Statistics", "shot klondike-statistics")
    do("press right", "shot klondike-draw-three", "press b")
    do("choose Options", "shot klondike-options", "press b", "choose Play a deal")
    do("shot klondike-deal-number", "press b", "choose Instructions")
    driver.turn_pages("klondike-rules")
    moves = ("move Ah up", "move 6h 3", "move 7c 4", "press x", "move Kh 1")
    take_the_lesson(driver, "klondike", moves)


def film(film: Film) -> None:
    for move in list(film.screen.winning_line())[:14]:
        film.do(line_for(move))
        film.roll(440)
