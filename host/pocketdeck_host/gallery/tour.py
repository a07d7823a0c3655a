"""A walk past every screen, which the contact sheets and the tests share."""

from pocketdeck.games.pyramid.bank import deal_at, winning_line
from pocketdeck.games.set.cards import third
from pocketdeck.saving import saves
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.gallery.driver import Driver

PALETTES = {
    "original": "",
    "colour-blind": " colours=colour-blind",
    "signs": " colours=colour-blind signs=on",
}


def tour(driver: Driver, palette: str = "original") -> None:
    """All that the buttons can reach."""
    driver.do("shot home", "start set classic deal=1" + PALETTES[palette])
    _go_home(driver)
    for part in _WALKS:
        part(driver)


def troubles(driver: Driver) -> None:
    """What only a fault or a battery brings up."""
    shell, battery = driver.player.shell, driver.player.device.battery
    battery.usb = False
    for name, millivolts in (("unknown", 0), ("half", 3800), ("low", 3100)):
        battery.level_mv = millivolts
        driver.do("wait 5000", f"shot battery-{name}")
    for name in ("DAMAGED", "LOST", "NEWER", "CANNOT_READ", "CANNOT_SAVE"):
        shell.messages.warn(getattr(saves, name))
        driver.do("wait 100", "shot save-" + name.lower().replace("_", "-"))
    driver.do("wait 7000")
    driver.screen.tick = lambda ms: ms // 0
    shell.step()
    driver.shoot("crashed")


def _go_home(driver: Driver) -> None:
    if driver.screen.name in ("set", "pyramid", "golf"):
        driver.do("press y")
    if driver.screen.name == "paused":
        driver.choose("Main menu")
    while driver.screen.name != "home":
        driver.do("wait 700", "press b")


def _set_games(driver: Driver) -> None:
    do = driver.do
    do("start set classic deal=12", "shot set-dealt", "wait 2500")
    cards = driver.a_set()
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
    driver.take_sets(6, 4000)
    do("wait 500", "shot set-record", "start set puzzle features=4 autohint=off")
    driver.take_sets(4, 7000)
    do("shot set-puzzle", "press b", "shot set-view", "press b")
    driver.take_sets(2, 12000)
    do("wait 400", "shot set-puzzle-solved", "start set puzzle features=3 deal=5")
    driver.take_sets(3, 2000)
    do("press b", "shot set-view-nine", "start set arcade features=4 skill=expert")
    driver.take_sets(2, 3000)
    do("shot set-arcade", "wait 150000", "shot set-time-up", "start set classic features=3")
    driver.take_sets(2, 1500)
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
    _go_home(driver)


def _set_menus(driver: Driver) -> None:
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
        _turn_pages(driver, "set-" + item.label.lower())
    do("press b")
    choose("Learn")
    do("shot set-lesson")
    for is_right in (False, True, True, True, True, True):
        lesson = driver.screen
        while (lesson.choices[lesson.cursor] == third(*lesson.pair)) != is_right:
            do("press right")
        do("press a", f"shot set-lesson-{'right' if is_right else 'wrong'}", "press a")
    do("wait 2000", "shot lesson-done")
    _go_home(driver)


def _pyramid_games(driver: Driver) -> None:
    do = driver.do
    do("start pyramid", "shot pyramid-dealt", "wait 2500")
    line = list(winning_line(driver.screen.session.deal, True) or ())
    driver.make_moves(line[:14])
    do(
        "wait 200",
        "press a right",
        "shot pyramid-picked",
        "press b",
        "press y",
        "shot pyramid-paused",
    )
    do("press y")
    driver.make_moves(line[14:])
    do("wait 700", "shot pyramid-won", f"start pyramid deal={deal_at('hard', 0)}", "press y")
    driver.choose("Hint")
    do("wait 1000", "shot pyramid-hint", "press" + " x" * 24, "shot pyramid-redeal")
    driver.lose_solitaire()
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
    _go_home(driver)
    do("shot home-continue")


def _pyramid_menus(driver: Driver) -> None:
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
    _turn_pages(driver, "pyramid-rules")
    choose("Learn")
    moves = ("pick Kh", "pick 6s 7d", "pick 4h 9c", "press x", "pick As Qd", "pick 8c 5h")
    for step, move in enumerate(moves, 1):
        do(f"shot pyramid-lesson-{step}", move, "wait 200")
    do("wait 2000")
    _go_home(driver)


def _duel_and_practice(driver: Driver) -> None:
    do = driver.do
    do("start set duel features=4 handicap=2 deal=12", "press left", "shot duel-head-start")
    do("press a", "wait 5000", "pick " + driver.a_set()[0], "shot duel-player-2", "wait 14000")
    do("shot duel-open", "press left", "wait 2000", "shot duel-player-1")
    do("wait 6100", "shot duel-wait")
    do("start set duel features=3 handicap=none")
    for key in ("left", "a", "left", "left", "a", "left"):
        do("press " + key)
        driver.take_sets(1)
    do("wait 2000", "shot duel-result", "start set practice features=4 deal=12", "press x")
    do("shot practice-one", "press x x", "shot practice-reason")
    driver.take_sets(24)
    do("shot practice-gaps")
    driver.take_sets(4)
    do("wait 2000", "shot practice-result")
    _go_home(driver)


def _challenges(driver: Driver) -> None:
    do = driver.do
    do("start set puzzle challenge=1")
    driver.take_sets(6, 5000)
    do(
        "wait 2000",
        "shot challenge-won",
        "choose Next challenge",
        "wait 300",
        "press x",
        "wait 600",
    )
    driver.take_sets(5, 5000)
    _go_home(driver)
    do("choose SET", "choose Challenges", "shot challenges", "press left", "shot challenges-helped")
    do("press x x x", "shot challenges-last", "start pyramid challenge=100")
    driver.lose_solitaire()
    do("wait 2000", "shot challenge-lost")
    _go_home(driver)


def _golf(driver: Driver) -> None:
    do = driver.do
    do("start golf", "wait 2500", "shot golf-dealt")
    game = driver.screen.game
    while game.depth() < 16 or game.run < 2:
        driver.make_moves(game.matches()[:1] or [DEAL])
    do("wait 200", "shot golf-run", "press y", "shot golf-paused", "press y")
    driver.lose_solitaire()
    do("wait 3000", "shot golf-lost", "press b", "choose Golf", "shot golf-menu")
    do("choose Statistics", "shot golf-statistics", "press b", "choose Options")
    do("shot golf-options", "press b", "choose Instructions")
    _turn_pages(driver, "golf-rules")
    _go_home(driver)


def _settings(driver: Driver) -> None:
    do, choose = driver.do, driver.choose
    choose("Settings")
    do("shot settings")
    choose("Factory reset")
    do("shot confirm-factory-reset", "press b")
    choose("Hardware check")
    do("shot test-card", "press a", "shot hardware-check", "hold b 700", "press b")


def _turn_pages(driver: Driver, name: str) -> None:
    for page in range(len(driver.screen.pages)):
        driver.do(f"shot {name}-{page + 1}", "press down")
    driver.do("press a")


_WALKS = (
    _set_games,
    _set_menus,
    _pyramid_games,
    _pyramid_menus,
    _duel_and_practice,
    _challenges,
    _golf,
    _settings,
)
