"""The README's animation: a few moves of each game that has a `film` in its tour."""

from pathlib import Path

from pocketdeck.games import GAMES
from pocketdeck.shell.keys import A
from pocketdeck_host.gallery.film import FRAME_MS, Film
from pocketdeck_host.gallery.marked import save_marked
from pocketdeck_host.portable.player import Player, keys_to_row
from pocketdeck_host.sources.workshops import workshops


def record_animation(path: Path, player: Player) -> None:
    film = Film(player)
    film.roll(1400)
    for game, walk in workshops("tour"):
        if hasattr(walk, "film"):
            film.go_home()
            labels = [item.label for item in film.screen.items]
            film.tap(keys_to_row(film.screen, labels.index(dict(GAMES)[game])), 320)
            film.tap([A, A], 900)
            walk.film(film)
    first, *rest = film.frames
    save_marked(first, path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
