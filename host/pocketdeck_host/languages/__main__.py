import sys
from pathlib import Path

from pocketdeck_host.files.writing import write_whole
from pocketdeck_host.gallery.notes import with_notes
from pocketdeck_host.game_folders.folder import read_games
from pocketdeck_host.languages.template import TEMPLATE, merged, our_template, template, written
from pocketdeck_host.languages.translation import po_text, read_translation
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.places import PACKAGE


def main(folders: list[str]) -> None:
    """Writes the template of each maker's game, or else ours, and brings the .po files up to it."""
    jobs = [
        (game.folder / "languages" / f"{game.name}.pot", template(game.title, game.files))
        for game in read_games([Path(folder) for folder in folders])
    ]
    for path, source in jobs or [(PACKAGE / "languages" / TEMPLATE, with_notes(our_template()))]:
        path.parent.mkdir(exist_ok=True)
        write_whole(path, written(source))
        print(f"{path}: {len(source)} messages")
        for each in sorted(path.parent.glob("*.po")):
            write_whole(each, merged(po_text(each), str(each), source))
            done = read_translation(po_text(each), str(each)).words
            print(f"{each}: {len(source) - len(done)} to translate")


try:
    main(sys.argv[1:])
except UserError as error:
    sys.exit(str(error))
