from pocketdeck.shell.widgets.pages import Pages

times_opened = 0


class HelpPage(Pages):
    pass


def opened(shell):
    global times_opened
    times_opened += 1
    return HelpPage(shell, "Help", [("Opened", f"{times_opened} times", None)])
