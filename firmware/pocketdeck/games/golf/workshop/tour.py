"""A walk past every screen of Golf."""

from pocketdeck.solitaire.rules import DEAL
from pocketdeck.solitaire.workshop.playing import lose_solitaire, make_moves, take_the_lesson
from pocketdeck_host.gallery.driver import Driver


def tour(driver: Driver, palette: str) -> None:
    do = driver.do
    do("start golf", "wait 2500", "shot golf-dealt")
    game = driver.screen.game
    while game.depth() < 16 or game.run < 2:
        make_moves(driver, game.matches()[:1] or [DEAL])
    do("wait 200", "shot golf-run", "press y", "shot golf-paused", "press y")
    lose_solitaire(driver)
    do("wait 3000", "shot golf-lost", "press b", "choose Golf", "shot golf-menu")
    do("choose Statistics", "shot golf-statistics", "press b", "choose Options")
    do("shot golf-options", "press b", "choose Instructions")
    driver.turn_pages("golf-rules")
    take_the_lesson(driver, "golf", ("pick 6s", "pick 5c", "press x", "pick Ah", "pick 2d"))
