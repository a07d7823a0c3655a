"""`python -m pocketdeck_host.boards.docs` rewrites the build guide's tables from `boards/`."""

import re
from pathlib import Path

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.buying import for_buyers
from pocketdeck_host.boards.diagram import diagram
from pocketdeck_host.boards.files import shipped_boards
from pocketdeck_host.boards.wiring import advice, wiring
from pocketdeck_host.sources.places import BOARDS

GUIDE = BOARDS.parent / "docs" / "build.md"

_START = "<!-- From here to the end mark: python -m pocketdeck_host.boards.docs -->\n"
_END = "<!-- End of the generated part. -->\n"
_BOARDS_IN_A_TABLE = 4


def generated_files() -> dict[Path, str]:
    boards = shipped_boards()
    starts = range(0, len(boards), _BOARDS_IN_A_TABLE)
    tables = [_pins(boards[start : start + _BOARDS_IN_A_TABLE]) for start in starts]
    parts = iter([_choices(boards), "\n".join([*tables, *map(_section, boards)])])
    text = re.sub(
        f"{re.escape(_START)}.*?{re.escape(_END)}",
        lambda _: f"{_START}\n{next(parts)}\n{_END}",
        GUIDE.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )
    return {GUIDE: text} | {GUIDE.parent / _picture(board): diagram(board) for board in boards}


def _choices(boards: list[Board]) -> str:
    rows = [[f"`{board.name}`", board.title, *for_buyers(board).values()] for board in boards]
    return _table(["Board", "What it is", *for_buyers(boards[0])], rows)


def _pins(boards: list[Board]) -> str:
    columns = [wiring(board) for board in boards]
    rows = [[label, *(column[label] for column in columns)] for label in columns[0]]
    return _table(["", *(f"`{board.name}`" for board in boards)], rows)


def _table(headings: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [headings, ["---"] * len(headings), *rows])


def _section(board: Board) -> str:
    return f"### {board.title}\n\n{advice(board)}\n\n![Wiring of {board.name}]({_picture(board)})\n"


def _picture(board: Board) -> str:
    return f"wiring/{board.name}.svg"


def main() -> None:
    for path, text in generated_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
