"""Turns the buttons into moves, and draws what comes of them."""

from pocketdeck.graphics.colours import CORAL, CREAM, CURSOR
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.shell import sound
from pocketdeck.shell.game.pause import PauseMenu
from pocketdeck.shell.game.table import GameShell, Table
from pocketdeck.shell.keys import LEFT, RIGHT, A, X, Y
from pocketdeck.shell.widgets.result import Report
from pocketdeck.solitaire.cards import name
from pocketdeck.solitaire.screens.faces import CARDS, FACE_DOWN, FELT, FREE, HEIGHT, Faces

from .rules import HAND, TURN
from .session import GameSession

PITCH = 40  # From one card to the next.
PILES_TOP, SCORE_TOP, HAND_TOP = 48, 116, 156


class GameTable(Table):
    background = FELT
    sheet = CARDS  # The sprites that it draws with.

    def __init__(self, shell: GameShell, session: GameSession) -> None:
        super().__init__(shell, session)
        self.game = session.game
        self.faces = Faces(PITCH - 4, four_colours=shell.settings["four-colours"])
        self.cursor = 0
        self.cards_layer, self.cursor_layer = self.reserve(), self.reserve()
        self.actions = (
            (LEFT | RIGHT, "", self.steer),
            (A, "Play", lambda: self.move(self.cursor, "Follow the suit or the rank")),
            (X, "Turn", lambda: self.move(TURN, "The stock is empty")),
            (Y, "Menu", lambda: shell.open(PauseMenu(shell, session, []))),
        )

    def steer(self, key: int) -> None:
        self.cursor = (self.cursor + (1 if key == RIGHT else -1)) % len(self.game.hand)

    def move(self, move: int, objection: str) -> None:
        if move in self.game.moves():
            self.shell.play(move)  # This saves the game, and shows the result at its end.
            self.shell.sound.play(sound.PICK)
            self.cursor = max(0, min(self.cursor, len(self.game.hand) - 1))
        else:
            self.shell.messages.say(objection, CORAL)
            self.shell.sound.play(sound.WRONG)

    def left_of(self, place: int) -> int:
        return (
            self.shell.layout.width - HAND * PITCH + PITCH - self.faces.width
        ) // 2 + place * PITCH

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        game, designs = self.game, self.faces.designs
        # A layer is drawn again only when its key, the second argument, changes.
        if scene.layer(self.cards_layer, game.pile):
            if game.stock:
                scene.card(designs[FACE_DOWN], 0, self.left_of(1), PILES_TOP)
            scene.card(designs[FREE], game.pile, self.left_of(3), PILES_TOP)
            words = f"Score {game.score}, with {len(game.stock)} to turn"
            scene.text(words, 0, SCORE_TOP, scene.width, CREAM, CENTRE)
            for place, card in enumerate(game.hand):
                scene.card(designs[FREE], card, self.left_of(place), HAND_TOP)
        if scene.layer(self.cursor_layer, self.cursor):
            x = self.left_of(self.cursor)
            scene.frame(x - 3, HAND_TOP - 3, self.faces.width + 6, HEIGHT + 6, CURSOR)

    def targets(self) -> list[tuple[int, tuple[int, int, int, int]]]:
        """A tap in one of these rectangles moves the cursor to its place, and presses A."""
        places = range(len(self.game.hand))
        return [(at, (self.left_of(at), HAND_TOP, self.faces.width, HEIGHT)) for at in places]

    def state(self) -> dict[str, object]:
        """What scripts and tests see, besides the score."""
        return {"hand": [name(card) for card in self.game.hand], "pile": name(self.game.pile)}

    def report(self) -> Report:
        won = not self.game.hand
        return Report("You win!" if won else "No more moves", f"Score {self.game.score}", [], won)
