import pytest

from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.game_folders.packaging import package_with
from pocketdeck_host.replaying.replay import screenshot
from pocketdeck_host.web.assemble import site_files
from support.makers import TRIPEAKS, with_games


@pytest.mark.slow
@pytest.mark.browser
def test_a_link_opens_a_makers_game_which_plays_with_the_laptops_pixels(host, visit):
    host.publish(site_files(package=package_with(read_games([TRIPEAKS]))))
    visitor = visit(link="#tripeaks/2").wait(3000).press("x right").wait(100)
    laptop = with_games(TRIPEAKS, width=320, drawn=True)
    laptop.do("start tripeaks deal=2", "wait 3000", "press x right", "wait 100")
    assert visitor.picture() == screenshot(laptop.player)
