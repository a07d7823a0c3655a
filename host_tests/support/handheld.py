"""The handheld of the `handheld` fixture, with what the tests of our own games add to it."""

from itertools import combinations, pairwise

from pocketdeck.games.set.workshop.playing import a_set, take_sets
from pocketdeck.solitaire.workshop.playing import cards_of, lose_solitaire, make_moves
from pocketdeck_host.makers import handheld
from support.games import OUR_GAMES

FLASH_MS = 600
COMPUTER_FLASH_MS = 1320


def is_set(cards):
    """Straight from the rule, and not from the game's own arithmetic."""
    return all(len(set(values)) != 2 for values in zip(*cards, strict=True))


def sets_in(cards):
    return [list(three) for three in combinations(cards, 3) if is_set(three)]


def not_a_set(cards):
    return next(list(three) for three in combinations(cards, 3) if not is_set(three))


class Handheld(handheld.Handheld):
    a_set, take_sets = a_set, take_sets
    cards_of, make_moves, lose_solitaire = cards_of, make_moves, lose_solitaire

    def __init__(self, *lines, games=OUR_GAMES, **more):
        super().__init__(*lines, games=games, **more)

    def pick(self, cards):
        return self.do("pick " + " ".join(cards))

    def take_a_set(self):
        """And wait for its flash to end."""
        self.take_sets(1)
        return self

    def words(self):
        """All the text on the screen."""
        scene, drawn = self.shell.scene, []

        def text(words, *rest):
            drawn.append(words if isinstance(words, str) else words[: rest[-1]].decode())
            return type(scene).text(scene, words, *rest)

        scene.text = text
        self.shell.redraw()
        self.shell.draw()
        del scene.text
        return drawn

    def figures(self, *labels):
        """The named figures on the page that these menus lead to, as they are after a power cut."""
        fresh = self.do("wait 3000").after_a_power_cut()
        fresh.choose(*labels)
        return dict(pairwise(fresh.words()))

    def tune_of(self, *lines):
        self.do("wait 1500")
        self.tones.clear()
        self.do(*lines)
        for _ in range(150):
            if self.shell.sound.playing:
                self.do("wait 10")
        return tuple(hertz for hertz in self.tones if hertz)
