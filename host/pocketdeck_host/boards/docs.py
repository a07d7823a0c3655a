"""`python -m pocketdeck_host.boards.docs` rewrites the build guide's wiring from `boards/`."""

from pathlib import Path

from pocketdeck_host.boards.board import Board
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
    text = GUIDE.read_text(encoding="utf-8")
    before, after = text[: text.index(_START)], text[text.index(_END) :]
    starts = range(0, len(boards), _BOARDS_IN_A_TABLE)
    tables = [_table(boards[start : start + _BOARDS_IN_A_TABLE]) for start in starts]
    sections = "\n".join([*tables, *map(_section, boards)])
    files = {GUIDE: f"{before}{_START}\n{sections}\n{after}"}
    return files | {
        GUIDE.parent / _picture(board): diagram(board) for board in boards if _needs_wires(board)
    }


def _table(boards: list[Board]) -> str:
    columns = [wiring(board) for board in boards]
    rows = [["", *(f"`{board.name}`" for board in boards)], ["---"] * (len(boards) + 1)]
    rows += [[label, *(column[label] for column in columns)] for label in columns[0]]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _section(board: Board) -> str:
    picture = f"\n![Wiring of {board.name}]({_picture(board)})\n" * _needs_wires(board)
    return f"### {board.title}\n\n{advice(board)}\n{picture}"


def _needs_wires(board: Board) -> bool:
    return not board.is_built_in("battery")


def _picture(board: Board) -> str:
    return f"wiring/{board.name}.svg"


def main() -> None:
    for path, text in generated_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
