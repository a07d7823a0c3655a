"""The `pocketdeck` command. It imports nothing until it is ready for Ctrl-C."""

DESCRIPTION = "SET, Pyramid, Golf, Klondike and FreeCell on a Raspberry Pi Pico."
COMMANDS = {
    "play": "play the handheld in a window",
    "replay": "run a script with no window, in simulated time",
    "new": "write a small game of your own to start from",
    "check": "find what would fail on a board in a game of your own",
    "build": "make a folder that is the root of the board's filesystem",
    "flash": "install or upgrade over USB, keeping the saves",
    "uf2": "make one drag-and-drop file for a first install",
    "backup": "copy the board's saves and crash log to a file",
    "restore": "put a backup's saves on the board",
    "doctor": "find out why a board does not play, and time one that does",
    "web": "make the site that plays and installs in a browser",
    "boards": "list the boards and their wiring",
    "bench": "measure speed and memory on the emulated chip",
    "solve": "say which Pyramid decks can be won, and how",
    "deal": "print Pyramid deals by number",
    "screens": "draw every screen on contact sheets",
}
INTERRUPTED = 130


def main(words: list[str] | None = None) -> int:
    """With no `words`, this is the whole process, and it takes charge of Ctrl-C and the console."""
    try:
        from pocketdeck_host.commands.console import Console

        console = Console(INTERRUPTED)
        if words is None:
            console.take_charge()
        from pocketdeck_host.commands import dispatch

        arguments = dispatch.parse(words, DESCRIPTION, COMMANDS)
        with console.interruptible():
            return dispatch.run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
