"""What the handheld says and plays after a move of SET."""

from pocketdeck.games.set import numbers, rules
from pocketdeck.graphics.colours import CORAL, MINT, SKY
from pocketdeck.shell import sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.shell.loop import Shell

_COMPUTER_TUNE = (784, 90, 659, 90, 523, 140)
_LEVEL_TUNE = (1319, 60, 1568, 60, 2093, 60, 2637, 60, 3136, 140)


def announce(shell: "Shell", game: rules.Game, move: int) -> None:
    """After a move that was right."""
    tune: tuple[int, ...]
    tune, colour, words = sound.MATCH, MINT, ""
    if move == rules.COMPUTER:
        tune, colour = _COMPUTER_TUNE, CORAL
        words = "Computer calls No Match" if game.was_no_match else "Computer takes this SET"
    elif move == rules.HINT:
        tune, colour = sound.HINT, SKY
        penalty = numbers.HINT_PENALTY[game.mode][game.skill]
        cost = {"classic": "-{}", "arcade": "-{} s"}.get(game.mode, "+{} s").format(penalty)
        words = ("No Match. Hint: " if game.was_no_match else "Hint: ") + cost
    elif game.mode == "arcade" and game.score % numbers.ARCADE_SETS_A_LEVEL == 0:
        tune, words = _LEVEL_TUNE, f"Level {rules.level(game)}!"
        if game.bonus_ms:
            words += f"  +{(game.bonus_ms + 500) // 1000} s"
    elif game.was_no_match:
        words = "Right: No Match"
    shell.sound.play(tune)
    shell.messages.say(words, colour)


def complain(shell: "Shell", game: rules.Game, move: int, colours: tuple[str, ...]) -> None:
    if move in game.listed:
        words = "Already found"
    elif move == rules.NO_MATCH:
        words = "There is a SET here"
    else:
        from pocketdeck.games.set.words import why_not_a_set

        words = why_not_a_set([game.dealer.table[slot] for slot in rules.slots_of(move)], colours)
    shell.messages.say(words, CORAL)
    shell.sound.play(sound.WRONG)
