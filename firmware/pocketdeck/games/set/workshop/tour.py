"""A walk past every screen of SET, and its part of the README's animation."""

from pocketdeck.games.set.cards import third
from pocketdeck.games.set.words import NEEDED, why_a_set, wording
from pocketdeck.games.set.workshop.playing import a_set, take_sets
from pocketdeck.shell.layout import Layout
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.film import Film

PALETTES = {
    "original": "",
    "colour-blind": " colours=colour-blind",
    "signs": " colours=colour-blind signs=on",
}


def tour(driver: Driver, palette: str) -> None:
    driver.do("start set classic deal=1" + PALETTES[palette])
    driver.go_home()
    for walk in (_games, _menus, _duel_and_practice, _challenges):
        walk(driver)


def boxes(width: int) -> list[tuple[str, int, list[str]]]:
    """The screen, the room and all the words of the places in which a feature is explained."""
    features = [(card, which, p) for card in range(81) for which in range(4) for p in (0, 1)]
    needed = [wording(card, which, palette, NEEDED) for card, which, palette in features]
    sets = [
        [card, other, third(card, other)] for card in range(81) for other in (card - 1, 80 - card)
    ]
    reasons = [each for cards in sets[2:] for p in (0, 1) for each in why_a_set(cards, p)]
    lesson = width - Layout(width).indent - 92
    return [("set-lesson", lesson, needed), ("paused", width // 2 - 4, reasons)]


def film(film: Film) -> None:
    for _ in range(2):
        film.pick(a_set(film))
        film.roll(900)


def _games(driver: Driver) -> None:
    do = driver.do
    do("start set classic deal=12", "shot set-dealt", "wait 2500")
    cards = a_set(driver)
    do("pick " + " ".join(cards[:2]), "press right", "shot set-picked")
    wrong = next(card for card in driver.player.state()["cards"] if card not in cards)
    do("pick " + wrong, "shot set-wrong", "pick " + " ".join(cards), "shot set-flash")
    do("wait 30600", "shot set-computer", "wait 1500", "press x", "shot set-hint")
    do(
        "press y",
        "shot set-paused",
        "press y",
        "wait 9000",
        "start set timed features=3 autohint=on",
    )
    do("wait 20000", "shot set-timed-auto-hint")
    take_sets(driver, 6, 4000)
    do("wait 500", "shot set-record", "start set puzzle features=4 autohint=off")
    take_sets(driver, 4, 7000)
    do("shot set-puzzle", "press b", "shot set-view", "press b")
    take_sets(driver, 2, 12000)
    do("wait 400", "shot set-puzzle-solved", "start set puzzle features=3 deal=5")
    take_sets(driver, 3, 2000)
    do("press b", "shot set-view-nine", "start set arcade features=4 skill=expert")
    take_sets(driver, 2, 3000)
    do("shot set-arcade", "wait 150000", "shot set-time-up", "start set classic features=3")
    take_sets(driver, 2, 1500)
    do("wait 60000", "shot set-lost", "start set classic features=4 skill=expert deal=3")
    for _ in range(21):
        cards = driver.player.state()["cards"]
        do("pick " + " ".join(cards[:3]))
    do(
        "shot set-far-behind",
        "wait 2300",
        "shot set-no-match-offered",
        "start set classic features=4 skill=beginner",
        "press x",
    )
    driver.go_home()


def _menus(driver: Driver) -> None:
    do, choose = driver.do, driver.choose
    choose("SET")
    do("shot set-menu", "choose Classic", "shot confirm-new-game", "press b")
    choose("Options")
    do("shot set-options", "press up", "shot set-options-end")
    choose("High scores")
    do("shot set-high-scores", "hold right 3000", "shot confirm-clear", "press b b b")
    choose("Statistics")
    do("shot set-statistics", "press b")
    do("choose Play a deal", "shot set-deal", "choose Timed")
    do("press left up up", "shot deal-number", "press b b")
    choose("Instructions")
    do("shot set-instructions")
    for item in driver.screen.items:
        choose(item.label)
        driver.turn_pages("set-" + item.label.lower())
    do("press b")
    choose("Learn")
    do("shot set-lesson")
    for is_right in (False, True, True, True, True, True):
        lesson = driver.screen
        while (lesson.choices[lesson.cursor] == third(*lesson.pair)) != is_right:
            do("press right")
        do("press a", f"shot set-lesson-{'right' if is_right else 'wrong'}", "press a")
    do("wait 2000", "shot lesson-done")
    driver.go_home()


def _duel_and_practice(driver: Driver) -> None:
    do = driver.do
    do("start set duel features=4 handicap=2 deal=12", "press left", "shot duel-head-start")
    do("press a", "wait 5000", "pick " + a_set(driver)[0], "shot duel-player-2", "wait 14000")
    do("shot duel-open", "press left", "wait 2000", "shot duel-player-1")
    do("wait 6100", "shot duel-wait")
    do("start set duel features=3 handicap=none")
    for key in ("left", "a", "left", "left", "a", "left"):
        do("press " + key)
        take_sets(driver, 1)
    do("wait 2000", "shot duel-result", "start set practice features=4 deal=12", "press x")
    do("shot practice-one", "press x x", "shot practice-reason")
    take_sets(driver, 24)
    do("shot practice-gaps")
    take_sets(driver, 4)
    do("wait 2000", "shot practice-result")
    driver.go_home()


def _challenges(driver: Driver) -> None:
    do = driver.do
    do("start set puzzle challenge=1")
    take_sets(driver, 6, 5000)
    do(
        "wait 2000",
        "shot challenge-won",
        "choose Next challenge",
        "wait 300",
        "press x",
        "wait 600",
    )
    take_sets(driver, 5, 5000)
    driver.go_home()
    do("choose SET", "choose Challenges", "shot challenges", "press left", "shot challenges-helped")
    do("press x x x", "shot challenges-last")
    driver.go_home()
