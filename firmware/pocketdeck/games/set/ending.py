"""The end screen of a game of SET."""

from pocketdeck.games.set.session import best_name
from pocketdeck.shell.menu import Item
from pocketdeck.shell.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.set.play import Play


def rank_text(mode: str, rank: list[int]) -> str:
    """A score or a time. No rank at all shows as zero."""
    first = rank[0] if rank else 0
    if mode in ("timed", "puzzle"):
        tenths = -first // 100
        return f"{tenths // 600}:{tenths // 10 % 60:02d}.{tenths % 10}"
    return str(first)


def ending(play: "Play", is_record: bool) -> Result:
    game, shell = play.game, play.shell
    won = True
    score = rank_text(game.mode, game.rank())
    if game.mode == "classic":
        won = game.score > game.computer
        verdict = (
            "You win!" if won else "A draw" if game.score == game.computer else "Computer wins"
        )
        score = f"{game.score} to {game.computer}"
    elif game.mode == "arcade":
        won = game.clock_ms > 0
        verdict = "Deck cleared!" if won else "Time is up"
        score += " SET" if game.score == 1 else " SETs"
    else:
        verdict = "All found!" if game.mode == "puzzle" else "Deck cleared!"
    best = play.records.get(best_name(game.mode, game.endless, game.skill, game.features))
    remark = f"Best: {rank_text(game.mode, best)}"
    if not play.session.serial:
        remark = "A chosen deal sets no record"
    items = [Item("New game", play.play_again), Item("Main menu", shell.go_home)]
    title = f"{play.session.title()}, deal {game.deal}"
    return Result(shell, title, (verdict, score, remark), items, won, is_record)
