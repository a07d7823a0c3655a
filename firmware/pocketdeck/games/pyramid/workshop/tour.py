"""A walk past every screen of Pyramid, and its part of the README's animation."""

from pocketdeck.games.pyramid.bank import deal_at, winning_line
from pocketdeck.shell.keys import X
from pocketdeck.solitaire.rules import DEAL
from pocketdeck.solitaire.workshop.playing import (
    cards_of,
    lose_solitaire,
    make_moves,
    take_the_lesson,
)
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.film import Film


def tour(driver: Driver, palette: str) -> None:
    _games(driver)
    _menus(driver)
    driver.do("start pyramid challenge=100")
    lose_solitaire(driver)
    driver.do("wait 2000", "shot challenge-lost")


def film(film: Film) -> None:
    for move in list(winning_line(film.screen.session.deal, True) or ())[:11]:
        if move == DEAL:
            film.tap([X], 360)
        else:
            film.pick(cards_of(film, move))
    film.roll(1000)


def _games(driver: Driver) -> None:
    do = driver.do
    do("start pyramid", "shot pyramid-dealt", "wait 2500")
    line = list(winning_line(driver.screen.session.deal, True) or ())
    make_moves(driver, line[:14])
    do(
        "wait 200",
        "press a right",
        "shot pyramid-picked",
        "press b",
        "press y",
        "shot pyramid-paused",
    )
    do("press y")
    make_moves(driver, line[14:])
    do(
        "wait 800",
        "shot pyramid-cascade",
        "wait 1400",
        "shot pyramid-won",
        f"start pyramid deal={deal_at('hard', 0)}",
        "press y",
    )
    driver.choose("Hint")
    do("wait 1000", "shot pyramid-hint", "press" + " x" * 24, "shot pyramid-redeal")
    lose_solitaire(driver)
    do("wait 200", "shot pyramid-stuck", "wait 2000", "shot pyramid-lost")
    driver.choose("Watch it being won")
    do("wait 5000", "shot pyramid-watch", "wait 59000", "shot pyramid-watched", "press b")
    do(f"start pyramid deal={deal_at('hard', 0)}", "press" + " x" * 30, "press y", "choose Hint")
    do(
        "wait 3000",
        "shot pyramid-hopeless",
        "press b",
        "press right a right a",
        "shot pyramid-invalid",
    )
    do("hold y 700", "wait 300", "shot pyramid-way-back")
    driver.go_home()


def _menus(driver: Driver) -> None:
    do, choose = driver.do, driver.choose
    choose("Pyramid")
    do("shot pyramid-menu")
    choose("Options")
    do("shot pyramid-options")
    choose("Reset")
    do("shot confirm-reset", "press b b")
    choose("Statistics")
    do("shot pyramid-statistics", "press b")
    choose("Instructions")
    driver.turn_pages("pyramid-rules")
    moves = ("pick Kh", "pick 6s 7d", "pick 4h 9c", "press x", "pick As Qd", "pick 8c 5h")
    take_the_lesson(driver, "pyramid", moves)
    driver.go_home()
