"""Seeded random play, help, restarts, ways back, power cuts and read faults, against a model.

The model knows a game by its deal, and sees only what a player sees.
"""

import random

import pytest

from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.solitaire.rules import DEAL
from support.faults import Faulty, failing
from support.handheld import Handheld, not_a_set

STEPS = 45


class Model:
    def __init__(self):
        self.begun = set()
        self.results = {}  # "won" or "lost" for each deal, in the order in which they last ended.
        self.helped = set()
        self.fair_scores = {0}
        self.unsaved, self.doubtful = set(), set()  # A cut or a fault may have lost these deals.

    def end(self, deal, result):
        self.results.pop(deal, None)
        self.results[deal] = result
        self.unsaved.add(deal)

    def streaks(self):
        streak = best = 0
        for deal, result in self.results.items():
            streak = streak + 1 if result == "won" and deal not in self.helped else 0
            best = max(best, streak)
        return f"{streak}, best {best}"


class Play:
    """One player. Each move begins and ends at the table."""

    def __init__(self, seed, is_rough):
        self.random, self.model, self.is_rough = random.Random(seed), Model(), is_rough
        self.storage = Faulty(before_write=lambda: self.cuts.append(dict(self.storage.files)))
        self.cuts, self.is_faulty, self.challenge_is_shown = [], False, False
        self.handheld = Handheld("start " + self.start, storage=self.storage, seed=seed)

    def run(self):
        moves = [self.play, self.play, self.win, self.lose, self.restart, self.new_game]
        moves += [self.challenge, self.switch_off, self.check, *self.own_moves()]
        for _ in range(STEPS):
            self.random.choice(moves + [self.cut, self.fault] * self.is_rough)()
            self.back_to_the_table()
        self.heal()
        self.new_game()
        self.new_game()
        self.check()

    def deal(self):
        """None unless the game in play is one that counts."""
        table = self.handheld.player.game()[1]
        return None if not table or table.session.chosen else self.handheld["deal"]

    def moved(self):
        self.model.begun.add(self.deal())
        self.model.unsaved.add(self.deal())
        if self.deal() not in self.model.helped | {None}:
            self.model.fair_scores.add(self.handheld["score"])

    def leave(self):
        if self.deal() in self.model.begun - {None}:
            self.model.end(self.deal(), "lost")

    def start_another(self, *lines):
        self.leave()
        self.handheld.do(*lines)

    def new_game(self):
        self.start_another("start " + self.start)

    def challenge(self):
        self.start_another("start " + self.challenge_start)

    def back_to_the_table(self):
        handheld = self.handheld
        handheld.player.settle()
        while handheld["screen"] != self.game:
            if handheld["screen"] == "result":
                self.read_the_result()
            elif handheld["screen"] == "home" and "Continue" not in handheld["text"]:
                handheld.do("start " + self.start)
            else:
                assert handheld["screen"] in ("home", "paused", "confirm")
                is_lost_from_view = handheld["screen"] == "home" and self.is_faulty
                if handheld.do("press a")["screen"] == "home" and is_lost_from_view:
                    handheld.do("start " + self.start)
            handheld.player.settle()

    def read_the_result(self):
        text, deal = self.handheld["text"], self.deal()
        is_won = any(words.startswith(("You win", "All found", "Deck")) for words in text)
        if deal is not None:
            self.model.begun.add(deal)
            self.model.end(deal, "won" if is_won else "lost")
            assert not (deal in self.model.helped and "New record!" in text)
        elif self.handheld["challenge"] and is_won:
            # After a cut, the win that spent the help may itself be lost.
            is_helped = "Won with help" in text
            assert is_helped == self.challenge_is_shown or (is_helped and self.is_rough)
            self.challenge_is_shown = False
        can_undo = "Undo" in text and self.random.random() < 0.6
        self.handheld.do("choose Undo" if can_undo else "start " + self.start)

    def switch_off(self):
        self.handheld.do("wait 3000")
        self.model.unsaved = self.model.unsaved if self.is_faulty else set()
        self.cuts = []
        self.cut()

    def cut(self):
        """Now, or between any two writes since the player last saw help or a save."""
        self.storage.files = self.random.choice([*self.cuts[-3:], self.storage.files])
        self.model.doubtful |= self.model.unsaved
        self.cuts, seed = [], self.random.randrange(1 << 30)
        self.handheld = Handheld(storage=self.storage, seed=seed)

    def fault(self):
        if self.is_faulty:
            self.heal()
            return
        part = self.random.choice(["records", "records/a", "records/b", "game/a", "game/b"])
        self.switch_off()
        self.back_to_the_table()
        if part.startswith("game"):  # An older copy may stand in, and be given up unseen.
            self.model.doubtful |= {self.deal(), *list(self.model.results)[-2:]}
        self.is_faulty, self.storage.fails = True, failing("read", f"{self.game}-{part}")
        self.switch_off()

    def heal(self):
        self.is_faulty, self.storage.fails = False, lambda kind, name: None

    def check(self):
        if self.is_faulty:
            return
        self.handheld.shell.saves.write_all()
        self.cuts, self.model.unsaved = [], set()
        games, wins, streaks, score = self.statistics()
        results, doubtful = self.model.results, self.model.doubtful
        assert len(results.keys() - doubtful) <= games <= len(self.model.begun - {None})
        assert score in self.model.fair_scores
        won = {deal for deal, result in results.items() if result == "won"}
        assert len(won - doubtful) <= wins <= len(won | doubtful)
        if not self.is_rough:
            assert (games, wins, streaks) == (len(results), len(won), self.model.streaks())


class Golf(Play):
    game = start = "golf"
    title, best, challenge_start = "Golf", "Easy", "golf challenge=1"

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.had_ended = {}  # By deal, at the moment when it was last held away.

    def own_moves(self):
        return [self.hold_y, self.hold_y, self.undo, self.undo, self.watch, self.hint, self.go_back]

    def make(self, moves):
        for move in moves:
            self.handheld.make_moves([move])
            self.moved()

    def play(self):
        game = self.handheld.screen.game
        for _ in range(self.random.randint(1, 6)):
            if not self.handheld["over"]:
                self.make(game.choices()[:1] or [DEAL])

    def win(self):
        self.restart()
        self.make(self.handheld.screen.winning_line())

    def lose(self):
        game = self.handheld.screen.game
        while not self.handheld["over"]:
            self.make([DEAL] if game.can_deal() else game.matches()[:1])

    def restart(self):
        self.handheld.do("press y", "choose Restart deal")

    def hold_y(self):
        self.had_ended[self.deal()] = self.deal() in self.model.results
        self.start_another("hold y 700")

    def undo(self):
        self.come_back_by("press b")

    def go_back(self):
        rows = [item.label for item in self.handheld.do("press y").screen.items]
        self.come_back_by(
            "choose Back to the old game" if "Back to the old game" in rows else "press y"
        )

    def come_back_by(self, line):
        table = self.handheld.player.game()[1]
        before, has_moves = self.deal(), table.game.depth()
        self.handheld.do(line)
        if self.handheld.player.game()[1].session.serial == table.session.serial:
            return
        if not self.had_ended.get(self.deal()):
            self.model.results.pop(self.deal(), None)
        if before and (has_moves or before in self.model.helped):
            self.had_ended[before] = before in self.model.results
            self.model.end(before, "lost")

    def statistics(self):
        shown = self.handheld.figures(self.title, "Statistics")
        best = 0 if shown[self.best] == "-" else int(shown[self.best])
        return int(shown["Games"]), int(shown["Wins"]), shown["Streak"], best

    def helped(self):
        self.model.helped |= {self.deal()} - {None}
        self.model.begun.add(self.deal())
        self.model.unsaved.add(self.deal())
        self.challenge_is_shown |= bool(self.handheld["challenge"])
        self.cuts = []

    def watch(self):
        self.handheld.do("press y", "choose Watch it being won", "press b b")
        self.helped()

    def hint(self):
        self.handheld.do("press y", "choose Hint").player.settle()
        self.helped()


class Pyramid(Golf):
    game, start = "pyramid", "pyramid deals=hard"
    title, best, challenge_start = "Pyramid", "Hard", "pyramid challenge=1"


class Klondike(Golf):
    game = start = "klondike"
    title, challenge_start = "Klondike", "klondike challenge=1"

    def make(self, moves):
        for move in moves:
            self.handheld.do(line_for(move))
            self.moved()

    def lose(self):
        """Dealing never runs out, so the player gives up."""
        self.play()
        self.new_game()


class Set(Play):
    game, start, challenge_start = "set", "set classic features=3", "set puzzle challenge=1"

    def own_moves(self):
        return [self.hint, self.dawdle]

    def play(self):
        self.handheld.take_sets(1, 500)
        self.moved()

    def win(self):
        while not self.handheld["over"]:
            self.play()

    def lose(self):
        self.handheld.pick(not_a_set(self.handheld["cards"]))
        self.moved()

    def dawdle(self):
        self.handheld.do("wait 32000")
        self.model.fair_scores.add(self.handheld["score"])

    def hint(self):
        self.challenge_is_shown |= bool(self.handheld["challenge"])
        self.handheld.do("press x")
        self.moved()
        self.cuts = []

    def restart(self):
        self.start_another("press y", "choose Restart deal")
        if self.handheld["screen"] == "confirm":
            self.handheld.choose("Restart the deal")

    def statistics(self):
        shown = self.handheld.figures("SET", "Statistics")
        wins, games = map(int, shown["Classic wins"].split(" of "))
        return (
            games,
            wins,
            shown["Streak"],
            int(self.handheld.figures("SET", "High scores")["Classic"]),
        )


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("is_rough", [False, True], ids=["sound storage", "cuts and faults"])
@pytest.mark.parametrize("player", [Set, Pyramid, Golf, Klondike])
def test_each_game_counts_once_and_no_helped_deal_sets_a_record(player, is_rough, seed):
    play = player(seed, is_rough)
    play.run()
    assert len(play.model.results) >= 2
