"""The table. The computer moves from `tick`, after a pause in which the last move can be seen."""

from pocketdeck.graphics.colours import CORAL, CREAM, CURSOR, GOLD
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.shell import sound
from pocketdeck.shell.game.pause import PauseMenu
from pocketdeck.shell.game.table import GameShell, Table
from pocketdeck.shell.keys import LEFT, RIGHT, A, B, X, Y
from pocketdeck.shell.widgets.result import Report
from pocketdeck.solitaire.cards import KING, name, suit, value
from pocketdeck.solitaire.screens.faces import CARDS, FACE_DOWN, FELT, FREE, HEIGHT, Faces

from .rules import COMPUTER, DRAW, EIGHT, PLAYER, move_of
from .session import EightsSession

PITCH = 34
RIVAL_TOP, PILES_TOP, NEWS_TOP, HAND_TOP = 26, 56, 112, 166
SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")


class EightsTable(Table):
    background = FELT
    sheet = CARDS

    def __init__(self, shell: GameShell, session: EightsSession) -> None:
        super().__init__(shell, session)
        self.game = session.game
        self.faces = Faces(PITCH, four_colours=shell.settings["four-colours"])
        self.cursor = 0
        self.eight = -1  # The one that has been picked, while its suit is being chosen.
        self.waited_ms = 0  # Since the last move.
        self.news = ""
        self.piles_layer, self.row_layer = self.reserve(), self.reserve()
        self.actions = (
            (LEFT | RIGHT, "", self.steer),
            (A, "Play", self.pick),
            (B, "", self.put_the_eight_back),
            (X, "Draw", lambda: self.try_to_make(DRAW)),
            (Y, "Menu", lambda: shell.open(PauseMenu(shell, session, []))),
        )

    def row(self) -> list[int]:
        """The cards at the foot: the hand, or else an eight of each suit."""
        eights = [KING * each + EIGHT - 1 for each in range(4)]
        return eights if self.eight >= 0 else self.game.hands[PLAYER]

    def steer(self, key: int) -> None:
        self.cursor = (self.cursor + (1 if key == RIGHT else -1)) % max(1, len(self.row()))

    def pick(self) -> None:
        if self.is_busy():
            return
        card = self.row()[self.cursor]
        if self.eight < 0 and value(card) == EIGHT:
            self.eight, self.cursor = card, suit(card)
        else:
            self.try_to_make(move_of(card if self.eight < 0 else self.eight, suit(card)))

    def put_the_eight_back(self) -> None:
        if self.eight >= 0:
            self.eight, self.cursor = -1, self.game.hands[PLAYER].index(self.eight)

    def try_to_make(self, move: int) -> None:
        if self.is_busy():
            return
        if move in self.game.moves():
            self.put_the_eight_back()
            self.make(move, "")
        else:
            self.shell.messages.say("Follow the suit or the rank", CORAL)
            self.shell.sound.play(sound.WRONG)

    def make(self, move: int, news: str) -> None:
        self.shell.play(move)
        self.shell.sound.play(sound.PICK)
        self.waited_ms, self.news = 0, news
        self.cursor = max(0, min(self.cursor, len(self.row()) - 1))

    def is_busy(self) -> bool:
        """The result waits for this too, so that the last card can be seen."""
        if self.game.is_over():
            return bool(self.waited_ms < self.shell.options["pace"])
        return self.game.turn == COMPUTER

    def tick(self, ms: int) -> bool:
        if not self.is_busy():
            return False
        self.waited_ms += ms
        if self.waited_ms >= self.shell.options["pace"] and not self.game.is_over():
            move = self.game.computers_move()
            verb = "played" if move != DRAW else "drew" if self.game.stock else "passed"
            self.make(move, "The computer " + verb)
        return True

    def targets(self) -> list[tuple[int, tuple[int, int, int, int]]]:
        """A long hand shows the cards around the cursor."""
        width, count = self.shell.layout.width, len(self.row())
        shown = min(count, width // PITCH)
        first, left = max(0, min(self.cursor - shown // 2, count - shown)), width - shown * PITCH
        return [
            (first + at, (left // 2 + 1 + at * PITCH, HAND_TOP, self.faces.width, HEIGHT))
            for at in range(shown)
        ]

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        game, designs, middle = self.game, self.faces.designs, scene.width // 2
        if scene.layer(self.piles_layer, (len(self.session.moves), self.eight)):
            counts = f"Computer {len(game.hands[COMPUTER])}, you {len(game.hands[PLAYER])}"
            scene.text(counts, 0, RIVAL_TOP, scene.width, CREAM, CENTRE)
            if game.stock:
                scene.card(designs[FACE_DOWN], 0, middle - PITCH - 4, PILES_TOP)
            scene.card(designs[FREE], game.pile, middle + 6, PILES_TOP)
            scene.text(self.news, 0, NEWS_TOP, scene.width, CREAM, CENTRE)
            wish = "Choose a suit" if self.eight >= 0 else SUITS[game.wanted] + " to play"
            scene.text(wish, 0, NEWS_TOP + 22, scene.width, GOLD, CENTRE)
        if scene.layer(self.row_layer, (tuple(self.row()), self.cursor, game.turn)):
            for place, (x, y, width, height) in self.targets():
                scene.card(designs[FREE], self.row()[place], x, y)
                if place == self.cursor and game.turn == PLAYER:
                    scene.frame(max(0, x - 2), y - 2, width + 4, height + 4, CURSOR)

    def state(self) -> dict[str, object]:
        hand, turn = [name(card) for card in self.game.hands[PLAYER]], self.game.turn
        return {"hand": hand, "pile": name(self.game.pile), "turn": turn}

    def report(self) -> Report:
        lead = self.game.lead()
        verdict = "You win!" if lead > 0 else "Game lost" if lead else "A tie"
        return Report(verdict, f"{abs(lead)} points", [], lead > 0)
