"""Links to deals, such as `set/puzzle/1234`, `pyramid/7` or `pyramid/challenge/12`.

A link to a deal adds what else decides its cards, where that is not the usual:
`set/classic/12/expert/3-features`.
"""

from pocketdeck.language import phrase, tr
from pocketdeck.rng import LAST_DEAL
from pocketdeck.saving.save_format import CHALLENGES
from pocketdeck_host.portable.player import scripting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.game.lifecycle import Lifecycle
    from pocketdeck.shell.loop import Shell

LONGEST_LINK = 100
_AFTER_A_LINK = " .,;:!)]}>'\"*"  # A chat may take these for part of it, or add `?fbclid=...`.


class _LinkOptions:
    """The player's options, but for those that decide the cards. Nothing is saved."""

    def __init__(self, lifecycle: "Lifecycle", words: list[str]) -> None:
        known = _link_words(lifecycle.name)
        self._options = lifecycle.options
        self._fixed = {key: lifecycle.cartridge.options[key][0] for key, _ in known.values()}
        for word in words:
            if word not in known:
                raise ValueError(
                    tr("This link has {word} where it should end.").format(word=repr(word))
                )
            self._fixed[known[word][0]] = known[word][1]

    def __getitem__(self, key: str) -> object:
        return self._fixed[key] if key in self._fixed else self._options[key]


def open_link(shell: "Shell", text: str) -> None:
    """Asks first if there is a game to lose. A bad link raises ValueError and changes nothing."""
    text = text.split("?")[0].split("&")[0].rstrip(_AFTER_A_LINK)
    if len(text) > LONGEST_LINK:
        raise ValueError(
            tr("This link is longer than {number} characters.").format(number=LONGEST_LINK)
        )
    game, *words = text.lower().strip(" /").split("/")
    if game not in dict(shell.games):
        fault = tr("This link names the game {game}, which Pocketdeck does not have.")
        raise ValueError(fault.format(game=repr(game)))
    lifecycle = shell.lifecycle_of(game)
    mode, challenge = _mode(lifecycle, words), words[:1] == ["challenge"]
    if challenge and lifecycle.cartridge.challenges:
        mode, deal, number = (
            lifecycle.cartridge.challenges[0],
            None,
            _number(words[1:], 1, CHALLENGES),
        )
    else:
        deal, number = _number(words, 0, LAST_DEAL), 0
    options: Any = _LinkOptions(lifecycle, words[1 + challenge :])

    def start(for_good: bool) -> None:
        if deal is None:
            lifecycle.starter().start(mode, None, number, for_good)
        else:
            session = lifecycle.code.sessions().new(mode, deal, options, 0)
            session.chosen = True
            lifecycle.starter().replace(session, for_good)

    if shell.asleep:
        shell.wake()
    shell.go_home()
    # Made anew, as going home has saved the game that was open, and unloaded its code.
    lifecycle = shell.lifecycle_of(game)
    lifecycle.open_menu()
    lifecycle.starter().ask(phrase("Open the link"), start)
    shell.draw()


def link_of(shell: "Shell") -> str:
    """For the deal in play, or "" if there is none."""
    for screen in shell.stack:
        session: Any = screen.session
        if isinstance(getattr(session, "deal", None), int):
            game = session.part.split("-")[0]
            if session.challenge:
                return f"{game}/challenge/{session.challenge}"
            known = sorted(_link_words(game).items())
            words = [word for word, (key, value) in known if getattr(session.game, key) == value]
            return "/".join(
                [word for word in [game, session.mode, str(session.deal)] + words if word]
            )
    return ""


def _link_words(game: str) -> "dict[str, tuple[str, object]]":
    """Those that may follow the number, with the option and the value that each sets."""
    return getattr(scripting(game), "LINK_WORDS", {})


def _mode(lifecycle: "Lifecycle", words: list[str]) -> str:
    """Takes it from the front of `words`, where the game has several."""
    modes = [mode.name for mode in lifecycle.cartridge.modes]
    if len(modes) == 1 or words[:1] == ["challenge"]:
        return modes[0]
    if not words or words[0] not in modes:
        fault = tr("This link must name a way to play: {modes}.")
        raise ValueError(fault.format(modes=", ".join(modes)))
    return words.pop(0)


def _number(words: list[str], least: int, most: int) -> int:
    if (
        not (words and words[0])
        or words[0].strip("0123456789")
        or not least <= int(words[0], 10) <= most
    ):
        fault = tr("This link must have a number from {least} to {most}.")
        raise ValueError(fault.format(least=least, most=most))
    return int(words[0], 10)
